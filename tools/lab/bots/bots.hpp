#pragma once

// Whole matches between bots, with no relay and no picture.

#include <array>
#include <map>

#include "shared/sim/world.hpp"
#include "tools/lab/common/progress.hpp"
#include "tools/lab/common/report.hpp"

namespace forestep::lab {

/// A match that is still going after this long is given up.
inline constexpr std::chrono::minutes longest_bot_match{40};

/// Who plays.
struct BotTeams {
  std::array<int, 2> levels{2, 2};  ///< blue's and orange's, from 1 to 3

  /// One team thinks as the bots of the first release did: orange for an odd seed, and blue for an even one.
  /// Both then have the same heroes, spells and builds.
  bool against_released = false;
};

/// As it was when the match ended.
struct PlayedHero {
  sim::Team team = sim::Team::blue;
  std::uint8_t type = 0;
  std::uint8_t build = 0;
  std::uint8_t spell = 0;
  std::vector<std::uint8_t> items;
  sim::Score score;
};

struct BotMatch {
  std::uint64_t seed = 0;
  std::optional<sim::Team> winner;  ///< only by a fallen core
  double minutes = 0;
  std::array<int, 2> kills{};  ///< by team
  int towers_fallen = 0;
  int dragons_slain = 0;
  int pings = 0;
  std::optional<sim::Team> released;  ///< the team of released bots
  std::vector<PlayedHero> heroes;
  std::map<const sim::SkillRules*, int> casts;  ///< it points into the rules

  /// The longest that a unit which had somewhere to go stayed within a metre of one place, neither locked nor
  /// attacking. A minion always has somewhere to go; a hero, monster or summon for a second after it tried to
  /// walk.
  double stuck_seconds = 0;
  std::string stuck_unit;  ///< what, where and when

  double seconds_taken = 0;
};

BotMatch play_bot_match(const sim::Rules& rules, BotTeams teams, std::uint64_t seed);

/// A row for each seed, a summary, and then the score against the released bots or the `balance_tables`.
/// Throws BadInput for a map without teams.
Report bots_report(const sim::Rules& rules, BotTeams teams, const std::vector<std::uint64_t>& seeds,
                   const Progress& progress);

}  // namespace forestep::lab
