#include "client/ui/menu/menu_input.hpp"

#include <algorithm>
#include <utility>

namespace forestep::menu {
namespace {

std::optional<MenuKey> menu_key_of_key(SDL_Scancode key, bool is_typing) {
  if (is_typing && key >= SDL_SCANCODE_A && key <= SDL_SCANCODE_Z) return std::nullopt;
  if (key == SDL_SCANCODE_SPACE && !is_typing) return MenuKey::accept;
  if (key == SDL_SCANCODE_TAB) return MenuKey::down;
  if (key == SDL_SCANCODE_BACKSPACE) return MenuKey::erase;
  return platform::menu_key_of({platform::Button::Device::key, key});
}

std::optional<MenuKey> menu_key_of_button(int button) {
  if (button == SDL_CONTROLLER_BUTTON_X) return MenuKey::erase;
  if (button == SDL_CONTROLLER_BUTTON_START) return MenuKey::finish;
  return platform::menu_key_of({platform::Button::Device::pad_button, button});
}

bool repeats_when_held(MenuKey move) {
  return move != MenuKey::accept && move != MenuKey::back && move != MenuKey::finish;
}

void on_menu_key(const SDL_KeyboardEvent& event, Menu& menu) {
  if ((event.keysym.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI)) != 0) return;
  const std::optional<MenuKey> move = menu_key_of_key(event.keysym.scancode, menu.state.entry.has_value());
  if (!move || (event.repeat != 0 && !repeats_when_held(*move))) return;
  // Somebody who opened the on-screen keyboard may still type on the real one.
  const bool ends_typing = move == MenuKey::accept && menu.page().name == "keys";
  menu.press(ends_typing ? MenuKey::finish : *move, Device::keyboard);
}

}  // namespace

void MenuInput::handle(const SDL_Event& event, Menu& menu, float scale) {
  if (menu.edit(event)) return;
  switch (event.type) {
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) focused_ = true;
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) focused_ = false;
      break;
    case SDL_KEYDOWN: on_menu_key(event.key, menu); break;
    case SDL_MOUSEMOTION:
      if (menu.page().name != "entry") menu.point_at(glm::vec2(event.motion.x, event.motion.y) / scale);
      break;
    case SDL_MOUSEBUTTONDOWN:
      if (event.button.button == SDL_BUTTON_LEFT)
        menu.click(glm::vec2(event.button.x, event.button.y) / scale);
      break;
    case SDL_CONTROLLERDEVICEADDED:
    case SDL_CONTROLLERDEVICEREMOVED:
      pads_.rescan();
      held_button_.reset();
      break;
    case SDL_CONTROLLERBUTTONDOWN: on_pad_button(event.cbutton, menu); break;
    case SDL_CONTROLLERBUTTONUP: held_button_.reset(); break;
    default: break;
  }
}

void MenuInput::on_pad_button(const SDL_ControllerButtonEvent& event, Menu& menu) {
  const std::optional<MenuKey> move = menu_key_of_button(event.button);
  const platform::Gamepad* const pad = pads_.owned(event.which, focused_);
  if (!move || pad == nullptr) return;
  menu.state.pad = pad->kind();
  menu.press(*move, Device::pad);
  held_button_ = repeats_when_held(*move) ? move : std::nullopt;
  next_repeat_.reset();
}

void MenuInput::poll(Menu& menu, Time now) {
  constexpr std::chrono::milliseconds first_wait{380};
  constexpr std::chrono::milliseconds interval{110};
  const bool is_typing = menu.state.entry.has_value();
  if (is_typing != (SDL_IsTextInputActive() == SDL_TRUE))
    is_typing ? SDL_StartTextInput() : SDL_StopTextInput();

  const std::vector<platform::Gamepad*> pads = pads_.owned(focused_);
  if (!pads.empty() && std::ranges::count(pads, menu.state.pad, &platform::Gamepad::kind) == 0)
    menu.state.pad = pads.front()->kind();

  const std::optional<MenuKey> stick = stick_move();
  if (std::exchange(held_stick_, stick) != stick && stick) {
    menu.press(*stick, Device::pad);
    next_repeat_.reset();
  }
  const std::optional<MenuKey> held = held_button_ ? held_button_ : held_stick_;
  if (!next_repeat_) next_repeat_ = now + first_wait;
  if (!held || now < *next_repeat_) return;
  next_repeat_ = now + interval;
  menu.press(*held, Device::pad);
}

std::optional<MenuKey> MenuInput::stick_move() {
  constexpr float deliberate_tilt = 0.6F;
  for (platform::Gamepad* pad : pads_.owned(focused_)) {
    const glm::vec2 tilt = pad->left_stick(deliberate_tilt);
    if (tilt == input::centred) continue;
    if (!stick_has_rested_) return std::nullopt;  // it is still held from the match
    if (held_stick_) return held_stick_;          // a thumb that wobbles means one direction
    return platform::menu_key_toward(tilt);
  }
  stick_has_rested_ = true;
  return std::nullopt;
}

}  // namespace forestep::menu
