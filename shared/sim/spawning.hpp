#pragma once

#include "shared/sim/frame_end.hpp"

namespace forestep::sim {

/// No minion or monster appears while there are this many creatures.
inline constexpr std::size_t max_creatures = 2000;

/// Its stats have grown with the minutes of the match, and its health and attack by `bonus_pct` more.
Creature& spawn(World& world, const Rules& rules, std::uint8_t type, Team team, Vec2 position,
                std::size_t place, int bonus_pct = 0);

void raise_structures(World& world, const Rules& rules);

/// Sends out the minions that are due, one after another, and brings back the camps that are.
void spawn_waves_and_camps(FrameEnd& end);

}  // namespace forestep::sim
