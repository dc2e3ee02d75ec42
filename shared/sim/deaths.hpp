#pragma once

#include "shared/sim/effects.hpp"

namespace forestep::sim {

/// Units with no health die and are paid for, heroes come back when due, and a fallen core ends the match.
void resolve_deaths(FrameEnd& end);

void end_match(World& world, Team winner);

}  // namespace forestep::sim
