#pragma once

// Whole matches between bots, with no relay and no picture.

#include <array>

#include "shared/sim/world.hpp"
#include "tools/lab/common/progress.hpp"
#include "tools/lab/common/report.hpp"

namespace forestep::lab {

/// A match that is still going after this long is given up.
inline constexpr std::chrono::minutes longest_bot_match{40};

struct BotMatch {
  std::uint64_t seed = 0;
  std::optional<sim::Team> winner;  ///< only by a fallen core
  double minutes = 0;
  std::array<int, 2> kills{};  ///< by team
  int towers_fallen = 0;
  int dragons_slain = 0;

  /// The longest that a unit which had somewhere to go stayed within a metre of one place, neither locked nor
  /// attacking. A minion always has somewhere to go; a hero or monster for a second after it tried to walk.
  double stuck_seconds = 0;
  std::string stuck_unit;  ///< what, where and when

  double seconds_taken = 0;
};

/// `levels` are blue's and orange's, from 1 to 3.
BotMatch play_bot_match(const sim::Rules& rules, std::array<int, 2> levels, std::uint64_t seed);

/// A row for each seed, and a summary. Throws BadInput for a map without teams.
Report bots_report(const sim::Rules& rules, std::array<int, 2> levels,
                   const std::vector<std::uint64_t>& seeds, const Progress& progress);

}  // namespace forestep::lab
