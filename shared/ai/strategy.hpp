#pragma once

// Where on the map a bot should be. Allies reach the same plan from the same facts, so they need not talk.

#include "shared/ai/perception.hpp"

namespace forestep::ai {

struct Objective {
  Vec2 post;                        ///< where it goes when there is nothing to hit
  std::size_t lane = 0;             ///< that it falls back along
  std::optional<std::size_t> camp;  ///< whose monsters it is to slay
  bool is_pushing = false;          ///< it hits minions at once, rather than wait for the last hit
  bool is_urgent = false;           ///< it defends, or answers a call: nothing on the way may keep it
};

/// Enemies this near a structure beset it.
inline constexpr Fixed siege_radius = metres(12);

// The plans that bot.cpp chooses among, in plans.cpp. With none, a bot holds its own lane or clears the
// jungle.
std::optional<BotPlan> win_the_race(const Perception& seen);
std::optional<BotPlan> defend_core(const Perception& seen);
std::optional<BotPlan> finish_tower(const Perception& seen);
std::optional<BotPlan> defend_tower(const Perception& seen);
std::optional<BotPlan> press_advantage(const Perception& seen);
std::optional<BotPlan> hunt_large_camp(const Perception& seen);
std::optional<BotPlan> keep_side_lane(const Perception& seen);
std::optional<BotPlan> keep_jungle(const Perception& seen);
std::optional<BotPlan> push_together(const Perception& seen);

BotPlan plan_for(BotPlan::Task task, std::size_t place);

/// Its own, if that can be hurt and enemy heroes are near it.
const Creature* core_under_siege(const Perception& seen);

/// Whether the time for staying in its own lane is over.
bool plays_grouped(const Perception& seen);

/// A team with heroes to spare sends its fastest to the jungle. The others share the lanes in the order of
/// their seats, so that a person, who comes first, has a partner.
std::optional<std::size_t> own_lane(const Perception& seen);

/// The one whose towers have the least health left; the middle has a head start, being shortest.
std::size_t weakest_lane(const Perception& seen);

/// Where the team gathers: against the enemy's group, in a lane where it has no tower left, or in the
/// weakest.
std::size_t main_lane(const Perception& seen);

std::size_t lane_nearest_to(Vec2 place, const Perception& seen);
std::optional<std::uint8_t> lane_of(const Creature& structure, const Rules& rules);
bool is_large(const Camp& camp, const Rules& rules);

/// Where the minions of that lane meet.
Vec2 front_of(std::size_t lane, const Perception& seen);

/// How far the hero would walk in the time that it takes to recall and walk there.
Fixed way_by_recall(Vec2 place, const Hero& hero, const Rules& rules);

/// The shorter of that and the straight way.
Fixed way_to(Vec2 place, const Hero& hero, const Rules& rules);

/// What the plan in its memory asks of it now.
Objective objective_of(const Perception& seen, BotMemory& memory);

/// The place in the lane just out of an enemy structure's reach.
Vec2 short_of(const Creature& structure, std::size_t lane, const Perception& seen);

}  // namespace forestep::ai
