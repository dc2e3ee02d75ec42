#pragma once

#include "shared/sim/versions.hpp"

namespace forestep::sim {

/// How a match begins: who plays what, and where.
void set_up(std::span<const Pick> people, int bot_level, FrameEnd& end);

}  // namespace forestep::sim
