#pragma once

#include "shared/sim/effects.hpp"

namespace forestep::sim {

/// Those with no health left die and are paid for, heroes whose time is up come back, and a fallen core ends
/// the match.
void resolve_deaths(FrameEnd& end);

void end_match(World& world, Team winner);

}  // namespace forestep::sim
