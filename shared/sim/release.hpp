#pragma once

#include "shared/sim/effects.hpp"

namespace forestep::sim {

/// Lets every cast whose wind-up ends now act on the world.
void release_casts(FrameEnd& end);

}  // namespace forestep::sim
