#include "client/app/menu_screen.hpp"

#include <algorithm>
#include <cmath>

#include "client/app/menu_painter.hpp"
#include "client/app/saved_bindings.hpp"

namespace forestep::app {

MenuScreen::MenuScreen(platform::Window& window, settings::Settings& settings,
                       std::optional<std::size_t> own_pad)
    : menu(settings), window_(window), own_pad_(own_pad) {}

bool MenuScreen::read_input(platform::Gui& gui, menu::Situation situation, Time now) {
  constexpr std::chrono::seconds rebinding_patience{5};
  if (!input_) input_.emplace(window_.has_focus(), own_pad_);
  gui.set_zoom(zoom());
  const float scale = zoom() * window_.interface_scale();
  if (menu.state.screen == menu::Screen::settings || menu.state.screen == menu::Screen::controls)
    situation.controls = controls_of(menu.state.settings);
  if (!menu.state.rebinding) rebinding_ends_at_ = now + rebinding_patience;
  if (now > rebinding_ends_at_) menu.state.rebinding.reset();
  menu.update(std::move(situation), glm::vec2(window_.size_in_points()) / scale);

  bool is_open = true;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    is_open = is_open && event.type != SDL_QUIT;
    const bool is_press = event.type == SDL_KEYDOWN || event.type == SDL_MOUSEBUTTONDOWN ||
                          event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERAXISMOTION;
    if (menu.state.rebinding && is_press) {
      rebind(event);
    } else {
      input_->handle(event, menu, scale);
    }
  }
  input_->poll(menu, now);
  return is_open;
}

void MenuScreen::rebind(const SDL_Event& event) {
  const menu::Rebinding rebinding = *menu.state.rebinding;
  if (event.type == SDL_CONTROLLERBUTTONDOWN && !input_->obeys_pad(event.cbutton.which)) return;
  if (event.type == SDL_CONTROLLERAXISMOTION && !input_->obeys_pad(event.caxis.which)) return;
  if (event.type == SDL_KEYDOWN && event.key.repeat != 0) return;
  const bool is_escape = event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_ESCAPE;
  // A press on the other device is somebody who has not got this one.
  const bool is_elsewhere =
      event.type != SDL_CONTROLLERAXISMOTION && rebinding.on_pad != (event.type == SDL_CONTROLLERBUTTONDOWN);
  if (is_escape || is_elsewhere || bind_to_event(menu.state.settings, rebinding, event))
    menu.state.rebinding.reset();
}

/// It grows with the window and the player's wish, but never until a page would not fit.
float MenuScreen::zoom() const {
  constexpr float comfortable_share = 0.88F;
  constexpr float steps = 20;  // so that a resize does not load the fonts for every picture
  const glm::vec2 room =
      glm::vec2(window_.size_in_points()) / window_.interface_scale() / menu::least_page_size;
  const float most = std::min(room.x, room.y);
  const float wanted =
      std::max(1.0F, comfortable_share * most) * static_cast<float>(menu.state.settings.ui_scale_pct) / 100;
  return std::max(std::floor(std::min(wanted, most) * steps + 0.01F), 8.0F) / steps;
}

void MenuScreen::draw(platform::Gui& gui, Time now) {
  if (!first_drawn_at_) first_drawn_at_ = now;
  if (!backdrop_) backdrop_.emplace();
  const double time_s = std::chrono::duration<double>(now - *first_drawn_at_).count();
  backdrop_->renderer.set_quality(quality_of(menu.state.settings));
  gui.begin_picture();
  backdrop_->draw(window_, menu.page(), gui.scale(), time_s);
  paint_menu(ui::Canvas(gui, {{0, 0}, window_.size_in_points()}), menu, time_s);
  gui.end_picture();
}

}  // namespace forestep::app
