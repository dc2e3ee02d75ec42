#pragma once

#include "shared/sim/effects.hpp"

namespace forestep::sim {

/// Of a hero's full health, each second: what its own fountain gives, and the enemy's takes.
inline constexpr int fountain_heal_pct = 20;
inline constexpr int fountain_damage_pct = 40;

/// A monster that has been left alone for this long recovers quickly.
inline constexpr Ticks monster_calm_time{5 * ticks_per_second};

/// What time alone does: shields end, and each second brings health, gold and experience.
void run_upkeep(FrameEnd& end);

}  // namespace forestep::sim
