#pragma once

#include "shared/sim/frame_end.hpp"

namespace forestep::sim {

/// A team sees its own units, all structures, and what is within sight of one of its living units. What
/// stands in brush is seen only from the same brush. The grid must be filled.
void update_vision(FrameEnd& end);

/// For a world whose units have been placed by hand.
void update_vision(World& world, const Rules& rules);

/// Whether a place in the open is within the team's sight.
bool sees_place(Team team, Vec2 place, const World& world, const Rules& rules);

}  // namespace forestep::sim
