#pragma once

#include <map>
#include <span>

#include "client/platform/devices.hpp"

namespace forestep::platform {

/// A part of the window that a finger works, as the last picture drew it. Places are in points.
struct TouchZone {
  enum class Kind {
    button,
    aimed_button,  ///< dragging from it aims, and sliding far away calls it off
    stick,         ///< a joystick appears under the finger
    mouse,         ///< a hole in what lies under it
  };

  glm::vec2 corner{0};
  glm::vec2 end{0};
  Kind kind = Kind::stick;
  Action action{};
};

/// Turns the fingers on a touch screen into a joystick and buttons. One that is on neither is the mouse.
class Fingers {
 public:
  static constexpr std::size_t max_fingers = 10;
  static constexpr float stick_radius = 44;
  static constexpr float aim_radius = 60;
  static constexpr float cancel_radius = 135;

  struct Drag {
    TouchZone zone;
    glm::vec2 from{0};
    glm::vec2 to{0};

    [[nodiscard]] bool cancels() const;
    /// With y north, and 1 at full length.
    [[nodiscard]] glm::vec2 tilt() const;
  };

  /// `is_on_panel`: it is over something that takes the mouse. False if the finger is not for the controls.
  bool press(SDL_FingerID finger, glm::vec2 at, bool is_on_panel);
  void move(SDL_FingerID finger, glm::vec2 at);
  void release(SDL_FingerID finger);

  /// Nothing is cast.
  void release_all();

  /// Adds what has happened since the last call.
  void add_to(Controls& controls, const Bindings& bindings);

  /// Null unless a finger holds one of that kind.
  [[nodiscard]] const Drag* held(TouchZone::Kind kind) const;

  std::vector<TouchZone> zones;  ///< the later lie on top, but all lie on a stick

 private:
  struct Change {
    Drag drag;
    bool is_press = false;
  };

  std::map<SDL_FingerID, Drag> held_;
  std::vector<Change> changes_;
};

}  // namespace forestep::platform
