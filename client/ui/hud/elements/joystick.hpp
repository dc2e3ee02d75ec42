#pragma once

#include "client/ui/canvas.hpp"

namespace forestep::ui {

/// Shows `stick`, or follows the mouse while it is dragged. Returns the dragged tilt: y north, full length 1.
glm::vec2 draw_joystick(const Canvas& canvas, glm::vec2 centre, float radius, glm::vec2 stick);

/// For a touch screen: a joystick under whichever finger comes down on the left, and at `rest` when none has.
/// It also shows how far the finger on a skill's button has been dragged.
void draw_thumb_controls(const Canvas& canvas, glm::vec2 rest);

}  // namespace forestep::ui
