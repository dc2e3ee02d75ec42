#pragma once

#include "shared/sim/world.hpp"

namespace forestep::sim {

/// A hero or a monster that has stood for this long is in the way of heroes. One that moves is not: nobody
/// could predict where it will be.
inline constexpr Ticks settling_time{ticks_per_second / 2};

/// Spreads out minions and bots that overlap, and lists the bodies that block heroes in the next frame.
void resolve_bodies(World& world, const Rules& rules);

}  // namespace forestep::sim
