#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/core/time.hpp"

namespace forestep::ui {

/// How a replay stands. Times are on the match's clock.
struct ReplayProgress {
  Time start{0};
  Time position{0};
  Time end{0};
  float speed = 1;
  bool is_paused = false;
  bool is_silent = false;  ///< it goes too fast for sounds to make sense
  std::size_t jumps = 0;   ///< counts the seeks, after each of which the feed is stale
  bool has_players_view = false;
  bool shows_players_view = false;
  bool can_take_over = false;
};

/// What is being watched.
struct WatchStatus {
  Time now{0};  ///< on the watcher's own clock, which no pause stops
  std::string title;
  std::string remark;
  std::vector<std::string> warnings;
  std::optional<ReplayProgress> replay;  ///< none for a live match
  bool is_over_for_good = false;         ///< no other match will follow this live one
};

}  // namespace forestep::ui
