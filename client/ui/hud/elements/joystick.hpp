#pragma once

#include "client/ui/canvas.hpp"

namespace forestep::ui {

/// Shows `stick`, or follows the mouse while it is dragged. Returns the dragged tilt: y north, full length 1.
glm::vec2 draw_joystick(const Canvas& canvas, glm::vec2 centre, float radius, glm::vec2 stick);

}  // namespace forestep::ui
