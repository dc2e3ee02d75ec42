#pragma once

#include "shared/sim/effects.hpp"

namespace forestep::sim {

/// A target that was in range when the wind-up began may have walked this much further by its end.
inline constexpr Fixed range_leniency = millimetres(1500);

/// Lets every cast whose wind-up ends now act on the world.
void release_casts(FrameEnd& end);

}  // namespace forestep::sim
