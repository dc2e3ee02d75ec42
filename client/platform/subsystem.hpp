#pragma once

#include <SDL.h>
#include <cstdint>

namespace forestep::platform {

/// Keeps a part of SDL running, such as SDL_INIT_VIDEO. SDL counts the users of each part.
class Subsystem {
 public:
  explicit Subsystem(std::uint32_t sdl_flag) : sdl_flag_(sdl_flag) {
    // The program handles signals itself, with or without a window.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // Whether a window without the focus obeys a pad is for input::owns_pad to say.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    // Buttons go by position, as keys do.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    // Turning the compositor off suits a full screen, and makes a desktop with two windows flicker.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    started_ = SDL_InitSubSystem(sdl_flag_) == 0;
  }

  ~Subsystem() {
    if (started_) SDL_QuitSubSystem(sdl_flag_);
  }

  Subsystem(const Subsystem&) = delete;
  Subsystem& operator=(const Subsystem&) = delete;

  /// If not, SDL_GetError says why.
  [[nodiscard]] bool started() const { return started_; }

 private:
  std::uint32_t sdl_flag_;
  bool started_ = false;
};

}  // namespace forestep::platform
