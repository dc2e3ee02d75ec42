#pragma once

#include <SDL.h>

#include <glm/vec2.hpp>

namespace forestep::platform {

/// A gamepad that SDL takes for a real one, plugged in for as long as this lives.
class VirtualPad {
 public:
  VirtualPad()
      : joystick_(SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                             SDL_CONTROLLER_AXIS_MAX,
                                                             SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0))) {
    pull_right_trigger(0);
    set_axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
    SDL_JoystickUpdate();
  }
  ~VirtualPad() {
    for (int device = SDL_NumJoysticks() - 1; device >= 0; --device) {
      if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(joystick_))
        SDL_JoystickDetachVirtual(device);
    }
    SDL_JoystickClose(joystick_);
  }
  VirtualPad(const VirtualPad&) = delete;
  VirtualPad& operator=(const VirtualPad&) = delete;

  /// y is north.
  void tilt_left(glm::vec2 tilt) {
    set_axis(SDL_CONTROLLER_AXIS_LEFTX, tilt.x);
    set_axis(SDL_CONTROLLER_AXIS_LEFTY, -tilt.y);
  }
  void tilt_right(glm::vec2 tilt) {
    set_axis(SDL_CONTROLLER_AXIS_RIGHTX, tilt.x);
    set_axis(SDL_CONTROLLER_AXIS_RIGHTY, -tilt.y);
  }
  void pull_right_trigger(float share) { set_axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, share * 2 - 1); }

  void tap(SDL_GameControllerButton button) {
    for (const int state : {SDL_PRESSED, SDL_RELEASED}) {
      SDL_JoystickSetVirtualButton(joystick_, button, static_cast<Uint8>(state));
      SDL_JoystickUpdate();
    }
  }

 private:
  void set_axis(SDL_GameControllerAxis axis, float share) {
    SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX));
  }

  SDL_Joystick* joystick_;
};

}  // namespace forestep::platform
