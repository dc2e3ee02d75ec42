#pragma once

#include <SDL.h>

#include "client/platform/gamepads.hpp"
#include "client/ui/menu/menu.hpp"

namespace forestep::menu {

/// Turns keys, the mouse and gamepads into the menu's moves. These controls cannot be rebound, so nobody can
/// lock themselves out.
class MenuInput {
 public:
  /// `own_pad` is the pad that this window keeps when there are several.
  MenuInput(bool focused, std::optional<std::size_t> own_pad) : pads_(own_pad), focused_(focused) {}
  ~MenuInput() { SDL_StopTextInput(); }
  MenuInput(const MenuInput&) = delete;
  MenuInput& operator=(const MenuInput&) = delete;

  /// `scale` is the window's points for each of the page's.
  void handle(const SDL_Event& event, Menu& menu, float scale);

  /// Once a picture: repeats a direction that is held on a pad.
  void poll(Menu& menu, Time now);

  [[nodiscard]] bool obeys_pad(SDL_JoystickID id) { return pads_.owned(id, focused_) != nullptr; }

 private:
  void on_pad_button(const SDL_ControllerButtonEvent& event, Menu& menu);
  [[nodiscard]] std::optional<MenuKey> stick_move();

  platform::Gamepads pads_;
  bool focused_;
  std::optional<MenuKey> held_button_;
  std::optional<MenuKey> held_stick_;
  bool stick_has_rested_ = false;
  std::optional<Time> next_repeat_;
};

}  // namespace forestep::menu
