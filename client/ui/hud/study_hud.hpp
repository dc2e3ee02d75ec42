#pragma once

#include <utility>

#include "client/platform/devices.hpp"
#include "client/render/camera.hpp"
#include "client/ui/canvas.hpp"
#include "client/ui/hud/controls/cast_queue.hpp"
#include "client/ui/hud/hud_state.hpp"
#include "client/ui/hud/messages/toast.hpp"

namespace forestep::ui {

/// All that a player sees over the 3D view, on a map without teams.
class StudyHud {
 public:
  /// The intent with its casts kept until the hero is free, and aimed from where they will leave it.
  input::Intent update(const MatchState& state, const platform::Controls& controls);

  /// The camera's viewport is the canvas's area. Returns the top of the room below the status line.
  float draw(const Canvas& canvas, const render::Camera& camera, const HudState& state);

  /// How the mouse held the on-screen joystick in the last `draw`.
  [[nodiscard]] glm::vec2 joystick_tilt() const { return joystick_tilt_; }

  /// The slot of a skill button that has been clicked, once.
  std::optional<int> take_clicked_skill() { return std::exchange(clicked_skill_, std::nullopt); }

  Toast toast;
  bool shows_help = false;

 private:
  CastQueue casts_;
  PresenceWatcher presence_;
  glm::vec2 joystick_tilt_{0};
  std::optional<int> clicked_skill_;
};

}  // namespace forestep::ui
