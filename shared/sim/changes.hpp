#pragma once

#include <cstddef>
#include <cstdint>

#include "shared/core/fields.hpp"

// A replay plays by the rules that it was recorded with. So each change to a released rule has a name here:
//
//   a rule or a number    rules.has(Change::wider_rewards) ? metres(14) : metres(12)
//   a field of the world  visit("mana", self.mana, Change::mana);
//   an array that grows   in `sizes_in`, below
//   what a bot does       a row of shared/ai/bot.cpp, with `since` or `until`
//
// Today's rule comes first, and the old one is the exception. What old content cannot ask for, such as a new
// effect with a new key, needs no name. The released replays in the tests fail if a name is forgotten.

namespace forestep::sim {

/// New matches are played by this one.
inline constexpr std::uint32_t current_rules_version = 2;

/// Each has the value of the rules version that brings it.
enum class Change : std::uint32_t {
  first_release = 1,

  /// A cast leaves at its own tick, and is tested against where its caster saw the victims. Before, both
  /// happened at the end of a frame, among the units as they stood then.
  compensated_hits = 2,
  missiles_need_a_clear_line = 2,  ///< before, one hit behind its caster and through a thin wall
  cones_touch_bodies = 2,          ///< before, only a body's middle counted at a cone's sides
  bots_aim_from_the_release = 2,   ///< before, from where they stood as the wind-up began
  backdating = 2,                  ///< before, a late command moved its hero only from when it came
  statuses = 2,                    ///< with them come summons, and the slots for a spell and an item
  undo = 2,                        ///< of a purchase or a sale
  mixed_teams = 2,                 ///< before, both teams' bots had the same heroes, whatever their roles
  bounded_worlds = 2,              ///< before, content could make a world too large for a snapshot
  walkers_pass_full_gaps = 2,      ///< before, one turned to and fro before a unit that left no room
  bots_play_as_a_team = 2,         ///< before, they also had no reaction time, and used no spell or item
};

/// Of the world's arrays, in its bytes.
struct Sizes {
  std::size_t stats = 10;
  std::size_t skill_slots = 3;
  std::size_t cast_slots = 7;
  std::size_t seats = 10;
};

constexpr Sizes sizes_in(std::uint32_t version) {
  Sizes sizes;
  if (!has_change(version, Change::statuses)) sizes.cast_slots = 5;
  return sizes;
}

}  // namespace forestep::sim
