#pragma once

#include "shared/sim/world.hpp"

namespace forestep::sim {

/// Each missile strikes the first body on the stretch that it flew in this frame, or ends with its flight.
void resolve_missiles(World& world, const Rules& rules, FrameReport& report);

/// Launches the missiles whose wind-up ends now.
void release_missiles(World& world, const Rules& rules);

}  // namespace forestep::sim
