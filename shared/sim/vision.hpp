#pragma once

#include "shared/sim/world.hpp"

namespace forestep::sim {

/// Brush hides nobody from an enemy this near, or for this long after an attack or a skill.
inline constexpr Fixed brush_sight = metres(2);
inline constexpr Ticks reveal_time{ticks_per_second};

/// A team sees its own units, all structures, and what is within sight of one of its living units. What
/// stands in brush is seen only from the same brush.
void update_vision(World& world, const Rules& rules);

/// Whether a place in the open is within the team's sight.
bool sees_place(Team team, Vec2 place, const World& world, const Rules& rules);

}  // namespace forestep::sim
