#pragma once

#include "client/ui/canvas.hpp"
#include "client/ui/hud/controls/watch_controls.hpp"
#include "client/ui/hud/key_labels.hpp"
#include "client/ui/hud/watch_status.hpp"

namespace forestep::ui {

/// Along the bottom of a watcher's view: what is watched, a replay's timeline, and a button for each key.
class WatchBar {
 public:
  /// Returns its top. A click on a button adds its action to `clicks`.
  float draw(const Canvas& canvas, const MatchState& state, const WatchStatus& watch_status,
             const WatchControls& controls, const KeyLabels& key_labels,
             std::vector<platform::Action>& clicks);

  /// Where the mouse held the timeline in the last `draw`.
  [[nodiscard]] std::optional<Time> held_at() const { return held_at_; }

 private:
  void draw_timeline(const Canvas& canvas, const ReplayProgress& replay, Rect row);

  std::optional<Time> held_at_;
};

}  // namespace forestep::ui
