#pragma once

#include <vector>

#include "client/platform/bindings.hpp"
#include "client/ui/canvas.hpp"

namespace forestep::ui {

/// Those of the bindings in effect that have a row of their own in the table.
std::vector<platform::ActionBinding> listed_controls(const platform::Bindings& bindings, bool is_replay);

/// Every control, in a window of its own. Returns false once its close button is pressed.
bool draw_controls_table(const platform::Gui& gui, const platform::Bindings& bindings, bool is_replay);

/// The pause menu's list, which leaves out the tools' keys.
void draw_match_controls(const Canvas& canvas, Rect room, const platform::Bindings& bindings);

}  // namespace forestep::ui
