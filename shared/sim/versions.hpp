#pragma once

#include <span>

#include "shared/sim/world.hpp"

namespace forestep::sim {

struct RulesVersion;

/// What the rules work on while one frame ends.
struct FrameEnd {
  World& world;
  const Rules& rules;
  const RulesVersion& version;
  FrameReport& report;

  [[nodiscard]] UnitGrid& grid() const { return report.scratch.census.grid; }
};

/// One rule that runs at the end of a frame.
struct Step {
  void (*run)(FrameEnd& end) = nullptr;
  bool needs_teams = false;
  bool ends_with_match = false;
};

/// All of the rules that is code, as one release had it. The table of them is in versions.cpp, and no rule
/// asks for a version's number.
struct RulesVersion {
  /// Fills an empty world, whose random numbers are seeded.
  void (*set_up)(std::span<const Pick> people, int bot_level, FrameEnd& end) = nullptr;
  /// Runs the commands, and takes the world's time to the frame's end.
  void (*move_units)(const protocol::Frame& frame, FrameEnd& end) = nullptr;
  std::span<const Step> steps;

  // Fighting
  Fixed range_leniency;          ///< how much further a target may have walked by the end of a wind-up
  Fixed flying_height;           ///< of a missile over its caster's feet, so it clears ledges that are lower
  int empowered_damage_pct = 0;  ///< more, from the heroes of a team that has slain the large monster
  int backdoor_damage_pct = 0;   ///< of a hero's damage, that a structure takes while...
  Fixed escort_range;            ///< ...none of that hero's minions is this near it

  // Deaths
  Fixed reward_range;          ///< enemy heroes this near a death share its experience...
  int bystander_gold_pct = 0;  ///< ...and have this much of a minion's gold without the last hit
  Ticks assist_time{0};        ///< a hero who hurt the victim this recently has the kill or an assist
  Ticks corpse_time{0};

  // Recovery
  int fountain_heal_pct = 0;    ///< of a hero's full health, each second, from its own fountain...
  int fountain_damage_pct = 0;  ///< ...and from the enemy's
  Ticks monster_calm_time{0};   ///< one that has been left alone for this long recovers quickly

  // Bodies and sight
  Ticks settling_time{0};  ///< a hero or a monster that has stood for this long is in the way of heroes
  Fixed longest_nudge;     ///< in a frame, of a unit that overlaps others
  Fixed brush_sight;       ///< brush hides nobody from an enemy this near...
  Ticks reveal_time{0};    ///< ...or for this long after an attack or a skill

  // Orders
  Ticks surrender_vote_time{0};
  Ticks ping_interval{0};
};

/// The row for `rules.version`, which shared/content has checked.
const RulesVersion& version_of(const Rules& rules);

/// By a row that need not be in the table, to try a change beside the rules as they are.
void run_frame(World& world, const Rules& rules, const RulesVersion& version, const protocol::Frame& frame,
               FrameReport& report);

}  // namespace forestep::sim
