#pragma once

#include "shared/sim/frame_end.hpp"

namespace forestep::sim {

/// Spreads out minions and bots that overlap, and lists the bodies that block heroes in the next frame. One
/// that moves does not block: nobody could predict where it will be. The grid must be filled.
void resolve_bodies(FrameEnd& end);

}  // namespace forestep::sim
