#pragma once

#include "shared/sim/world.hpp"

namespace forestep::sim {

void place_walkers(World& world, const Rules& rules);

/// Puts each walker where its path has it now. A courier that has arrived and rested picks its next stop.
void move_walkers(World& world, const Rules& rules);

Fixed speed_of(const Walker& walker, const Rules& rules);

}  // namespace forestep::sim
