#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/ui/canvas.hpp"

namespace forestep::ui {

/// A whole screen that says one thing, before the match or in place of it.
struct Notice {
  std::string heading;
  std::vector<std::string> lines;
  std::string footer;
  bool is_failure = false;
  std::optional<float> progress;  ///< from 0 to 1
};

void draw_notice(const Canvas& canvas, const Notice& notice);

/// The same words on a small plate near the top, over a match that goes on.
void draw_banner(const Canvas& canvas, const Notice& notice);

}  // namespace forestep::ui
