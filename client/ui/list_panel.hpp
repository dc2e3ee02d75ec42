#pragma once

// A few buttons on a panel, of which one has the focus.

#include "client/platform/devices.hpp"
#include "client/ui/pen.hpp"

namespace forestep::ui {

/// Where the first button goes, and how far it is to each next one.
struct ButtonRun {
  Rect first;
  glm::vec2 pitch{0};
};

struct ButtonFace {
  std::string words;
  bool is_enabled = true;
};

/// In the middle of the view, with room for a column of buttons.
ButtonRun draw_list_frame(const Pen& pen, std::string_view title, std::string_view note, std::size_t count);

ButtonRun side_by_side(Rect room, std::size_t count);

/// The mouse moves the focus. True if it clicks the button that then has it.
bool draw_buttons(const Pen& pen, ButtonRun run, std::span<const ButtonFace> faces, int& focus);

/// Down and right go to the next, round and round.
int stepped_focus(int focus, platform::Step step, std::size_t count);

}  // namespace forestep::ui
