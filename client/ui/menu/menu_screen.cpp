#include "client/ui/menu/menu_screen.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "client/ui/draw_page.hpp"
#include "client/ui/menu/saved_bindings.hpp"

namespace forestep::menu {
namespace {

/// Behind the title's words, or everywhere but in a hero's portrait.
void darken_scenery(const ui::Canvas& canvas, const Menu& menu) {
  Rect rest = canvas.bounds();
  if (menu.state.page == PageId::title && canvas.is_wide())
    return canvas.shaded_box(rest.take_left(rest.size.x * 0.7F), palette::dark, {0.88F, 0, 0, 0.88F});
  const auto portrait = std::ranges::find(menu.page().widgets, WidgetKind::portrait, &Widget::kind);
  if (portrait == menu.page().widgets.end()) return canvas.box(rest, ui::faded(palette::dark, 0.45F));
  const Rect hole = portrait->box;
  const glm::vec2 beyond = rest.size - hole.end();
  for (const Rect side : {rest.take_top(hole.corner.y, 0), rest.take_bottom(beyond.y, 0),
                          rest.take_left(hole.corner.x, 0), rest.take_right(beyond.x, 0)})
    canvas.box(side, ui::faded(palette::dark, 0.75F));
}

std::vector<ui::Hint> menu_hints(const Menu& menu) {
  const State& state = menu.state;
  const bool on_pad = state.device == Device::pad;
  if (state.rebinding || state.device == Device::touch) return {};
  const auto button = [&](SDL_GameControllerButton code) {
    return platform::label_of({platform::Button::Device::pad_button, code}, state.pad);
  };
  const std::string accept = on_pad ? button(SDL_CONTROLLER_BUTTON_A) : "Enter";
  const std::string back = on_pad ? button(SDL_CONTROLLER_BUTTON_B) : "Esc";
  const std::string finish = button(SDL_CONTROLLER_BUTTON_START);
  if (state.entry && !state.alert) {
    if (on_pad)
      return {
          {accept, "Type"}, {button(SDL_CONTROLLER_BUTTON_X), "Erase"}, {finish, "Done"}, {back, "Cancel"}};
    return {{accept, "Done"}, {back, "Cancel"}};
  }
  if (menu.page().name == "countdown") return {{back, "Not ready"}};
  std::vector<ui::Hint> hints{{on_pad ? "D-pad" : "Arrows", "Move"}, {accept, "Choose"}};
  if (on_pad && menu.page().find("Ready") != nullptr) hints.push_back({finish, "Ready"});
  if (menu.page().back) hints.push_back({back, "Back"});
  return hints;
}

}  // namespace

MenuScreen::MenuScreen(platform::Window& window, storage::Settings& settings,
                       std::optional<std::size_t> own_pad)
    : menu(settings), window_(window), own_pad_(own_pad) {}

bool MenuScreen::read_input(platform::Gui& gui, MenuData data, Time now) {
  constexpr std::chrono::seconds rebinding_patience{5};
  if (!input_) input_.emplace(window_.has_focus(), own_pad_);
  gui.set_zoom(zoom());
  const glm::vec2 points = window_.size_in_points();
  const glm::vec2 room = points / least_page_size;
  const float scale = std::min({zoom() * window_.interface_scale(), room.x, room.y});  // as the canvas's unit
  if (menu.state.page == PageId::settings || menu.state.page == PageId::controls)
    data.controls = controls_of(menu.state.settings, menu.state.pad);
  if (!menu.state.rebinding) rebinding_ends_at_ = now + rebinding_patience;
  if (now > rebinding_ends_at_) menu.state.rebinding.reset();
  menu.update(std::move(data), points / scale);

  bool is_open = true;
  gui.forget_fingers();
  if (window_.uses_touch()) menu.state.device = Device::touch;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    is_open = is_open && event.type != SDL_QUIT;
    const bool is_press = event.type == SDL_KEYDOWN || event.type == SDL_MOUSEBUTTONDOWN ||
                          event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERAXISMOTION;
    window_.note(event);
    if (event.type == SDL_FINGERDOWN && window_.uses_touch()) {
      if (!std::exchange(menu.state.rebinding, std::nullopt))
        menu.click(glm::vec2(event.tfinger.x, event.tfinger.y) * points / scale, Device::touch);
    } else if (menu.state.rebinding && is_press) {
      rebind(event);
    } else {
      input_->handle(event, menu, scale);
    }
  }
  input_->poll(menu, now);
  return is_open;
}

void MenuScreen::rebind(const SDL_Event& event) {
  const Rebinding rebinding = *menu.state.rebinding;
  if (event.type == SDL_CONTROLLERBUTTONDOWN && !input_->obeys_pad(event.cbutton.which)) return;
  if (event.type == SDL_CONTROLLERAXISMOTION && !input_->obeys_pad(event.caxis.which)) return;
  if (event.type == SDL_KEYDOWN && event.key.repeat != 0) return;
  const bool is_escape = event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_ESCAPE;
  // A press on the other device is somebody who has not got this one.
  const bool is_elsewhere =
      event.type != SDL_CONTROLLERAXISMOTION && rebinding.on_pad != (event.type == SDL_CONTROLLERBUTTONDOWN);
  if (is_escape || is_elsewhere) return menu.state.rebinding.reset();
  const std::optional<platform::Button> input = platform::pressed_input(event);
  if (!input || input->is_on_pad() != rebinding.on_pad) return;
  menu.state.rebinding.reset();
  choose_input(menu.state, rebinding.control, *input);
}

/// It grows with the window and the player's wish, but never until a page would not fit.
float MenuScreen::zoom() const {
  constexpr float comfortable_share = 0.88F;
  constexpr float steps = 20;  // so that a resize does not load the fonts for every picture
  const float wished_share = static_cast<float>(menu.state.settings.ui_scale_pct) / 100;
  if (menu.state.is_over_match()) return wished_share;  // the HUD's, whose fonts it shares
  const glm::vec2 room = glm::vec2(window_.size_in_points()) / window_.interface_scale() / least_page_size;
  const float most = std::min(room.x, room.y);
  const float wanted = std::max(1.0F, comfortable_share * most) * wished_share;
  return std::max(std::floor(std::min(wanted, most) * steps + 0.01F), 8.0F) / steps;
}

void MenuScreen::draw_backdrop(const ui::Canvas& canvas, Time now) {
  if (!first_drawn_at_) first_drawn_at_ = now;
  if (!backdrop_) backdrop_.emplace();
  backdrop_->renderer.set_quality(quality_of(menu.state.settings));
  backdrop_->draw(window_, menu.page(), canvas.unit,
                  std::chrono::duration<double>(now - *first_drawn_at_).count());
  darken_scenery(canvas, menu);
}

void MenuScreen::draw(platform::Gui& gui, Time now) {
  gui.begin_picture();
  {
    const ui::Canvas canvas(gui, {{0, 0}, window_.size_in_points()}, least_page_size);
    if (!menu.state.is_over_match()) draw_backdrop(canvas, now);
    ui::draw_page(canvas, menu.page(), menu.state.focus);
    if (!menu.state.is_over_match()) canvas.hints_at_bottom(menu_hints(menu));  // the HUD is there
  }
  gui.end_picture();
}

}  // namespace forestep::menu
