#pragma once

// Two equal players with the trainee's bolt. The first hit wins.

#include "tools/lab/common/report.hpp"
#include "tools/lab/duel/player.hpp"

namespace forestep::lab::duel {

struct DuelScore {
  std::size_t wins = 0;
  std::size_t losses = 0;
  std::size_t draws = 0;  ///< both were hit in one frame, or neither for half a minute

  /// A draw counts as half.
  [[nodiscard]] double wins_pct() const;

  /// Between equals, `wins_pct` is this near to 50 in 19 runs of 20.
  [[nodiscard]] double chance_pct() const;
};

/// For `player`. Each seed is a match of that many duels.
DuelScore score_duels(const Conditions& conditions, std::size_t duels_per_seed, const Side& player,
                      const Side& opponent);

struct DuelPlan {
  Conditions conditions;  ///< no shots are measured if `style.seconds` is 0
  std::vector<std::uint16_t> caps_ms;
  std::vector<Side> players;
  Side opponent;
  std::vector<ShotKind> shots;
  std::size_t duels_per_seed = 0;
  Progress progress = ignore_progress;
};

Report duel_report(const DuelPlan& plan);

}  // namespace forestep::lab::duel
