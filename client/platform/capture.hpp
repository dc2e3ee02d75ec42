#pragma once

namespace forestep::platform {

/// What the user interface keeps for itself, and the game must not act on.
struct Capture {
  bool mouse = false;  ///< the pointer is over a panel, or drags a widget
  bool keys = false;   ///< a text field is being edited; no other widget takes keys
};

}  // namespace forestep::platform
