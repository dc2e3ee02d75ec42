#pragma once

#include <vector>

#include "client/platform/bindings.hpp"
#include "client/ui/canvas.hpp"

namespace forestep::ui {

/// Names the controls for the device in use.
struct Glyphs {
  const platform::Bindings& bindings;  ///< those in effect
  bool uses_pad = false;

  std::string operator()(platform::Command command) const { return glyph_of(bindings.of(command), uses_pad); }
};

/// The few controls that are always on the screen.
std::vector<Chip> control_hints(const Glyphs& glyphs);

/// Those of the bindings in effect that have a row of their own in the table.
std::vector<platform::Binding> listed_controls(const platform::Bindings& bindings, bool is_replay);

/// Every control, in a window of its own. Returns false once its close button is pressed.
bool draw_controls_table(const platform::Gui& gui, const platform::Bindings& bindings, bool is_replay);

}  // namespace forestep::ui
