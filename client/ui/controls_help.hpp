#pragma once

#include <vector>

#include "client/platform/bindings.hpp"
#include "client/ui/canvas.hpp"

namespace forestep::ui {

/// The pad's button if a pad is in use and has one for it, else the first key.
std::string glyph_of(platform::Command command, bool uses_pad);

/// The few controls that are always on the screen.
std::vector<Chip> control_hints(bool uses_pad);

/// Every control, in a window of its own. Returns false once its close button is pressed.
bool draw_controls_table(const platform::Gui& gui);

}  // namespace forestep::ui
