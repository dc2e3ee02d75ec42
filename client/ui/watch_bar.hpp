#pragma once

#include "client/ui/controls_help.hpp"
#include "client/ui/pen.hpp"
#include "client/ui/programme.hpp"
#include "client/ui/watch_controls.hpp"

namespace forestep::ui {

/// Along the bottom of a watcher's view: what is watched, a replay's timeline, and a button for each key.
class WatchBar {
 public:
  /// Returns its top. A click on a button adds its command to `clicks`.
  float draw(const Pen& pen, const MatchState& state, const Programme& programme,
             const WatchControls& controls, const Glyphs& glyphs, std::vector<platform::Command>& clicks);

  /// Where the mouse held the timeline in the last `draw`.
  [[nodiscard]] std::optional<Time> held_at() const { return held_at_; }

 private:
  void draw_timeline(const Pen& pen, const Reel& reel, Rect row);

  std::optional<Time> held_at_;
};

}  // namespace forestep::ui
