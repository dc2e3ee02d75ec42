#include "client/platform/subsystem.hpp"

#include <SDL.h>

namespace forestep::platform {

Subsystem::Subsystem(std::uint32_t sdl_flag) : sdl_flag_(sdl_flag) {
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

Subsystem::~Subsystem() {
  if (started_) SDL_QuitSubSystem(sdl_flag_);
}

}  // namespace forestep::platform
