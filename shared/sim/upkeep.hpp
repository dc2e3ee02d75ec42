#pragma once

#include "shared/sim/effects.hpp"

namespace forestep::sim {

/// What time alone does: shields end, and each second brings health, gold and experience.
void run_upkeep(FrameEnd& end);

}  // namespace forestep::sim
