#pragma once

#include "shared/sim/frame_end.hpp"

namespace forestep::sim {

/// A team sends no minion into a lane in which it has this many, counting the dead.
inline constexpr int max_minions_in_a_lane = 24;
/// Under the first rules there was only this limit, on all creatures.
inline constexpr std::size_t max_creatures = 2000;

/// Its stats have grown with the minutes of the match, and its health and attack by `bonus_pct` more.
Creature& spawn(World& world, const Rules& rules, std::uint8_t type, Team team, Vec2 position,
                std::size_t place, int bonus_pct = 0);

void raise_structures(World& world, const Rules& rules);

/// Sends out the minions that are due, one after another, and brings back the camps that are.
void spawn_waves_and_camps(FrameEnd& end);

}  // namespace forestep::sim
