#pragma once

#include <vector>

#include "client/ui/canvas.hpp"
#include "client/ui/hud/key_labels.hpp"

namespace forestep::ui {

/// Those of the bindings in effect that have a row of their own in the table.
std::vector<platform::ActionBinding> listed_controls(const platform::Bindings& bindings, bool is_replay);

/// Every control, in a window of its own. Returns false once its close button is pressed.
bool draw_controls_table(const platform::Gui& gui, const platform::Bindings& bindings, bool is_replay);

/// Likewise, without the tools' keys, and saying which key goes back.
bool draw_match_controls_table(const platform::Gui& gui, const KeyLabels& key_labels);

}  // namespace forestep::ui
