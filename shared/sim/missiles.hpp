#pragma once

#include "shared/sim/effects.hpp"

namespace forestep::sim {

/// Each missile strikes what is on the stretch that it flew in this frame, or ends with its flight.
void resolve_missiles(FrameEnd& end);

}  // namespace forestep::sim
