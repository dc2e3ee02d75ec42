#pragma once

#include <span>
#include <utility>

#include "client/render/camera.hpp"
#include "client/ui/canvas.hpp"
#include "client/ui/controls_help.hpp"
#include "client/ui/messages.hpp"
#include "client/view/choices.hpp"

namespace forestep::ui {

struct HudState {
  Time now{0};
  const view::Picture& picture;
  const view::Choices& choices;
  const net::LinkSettings& link;  ///< of the picture
  const sim::UnitRules& hero;
  std::span<const std::string> names;  ///< by seat
  std::span<const scene::Label> labels;
  std::string_view caption;  ///< says so when the picture is not the live match
  bool autopilot = false;
  Glyphs glyphs;
};

/// Over the heroes of a map without teams.
void draw_names(const Canvas& canvas, const render::Camera& camera, const HudState& state);

/// Labels of places that are close together stack downward instead of covering each other.
void draw_labels(const Canvas& canvas, const render::Camera& camera, std::span<const scene::Label> labels);

/// All that a player sees over the 3D view, on a map without teams.
class Hud {
 public:
  /// The camera's viewport is the canvas's area. Returns the top of the room below the status line.
  float draw(const Canvas& canvas, const render::Camera& camera, const HudState& state);

  /// How the mouse held the on-screen joystick in the last `draw`.
  [[nodiscard]] glm::vec2 joystick_tilt() const { return joystick_tilt_; }

  /// The slot of a skill button that has been clicked, once.
  std::optional<int> take_clicked_skill() { return std::exchange(clicked_skill_, std::nullopt); }

  Toast toast;
  bool shows_help = false;

 private:
  Attendance attendance_;
  glm::vec2 joystick_tilt_{0};
  std::optional<int> clicked_skill_;
};

}  // namespace forestep::ui
