#pragma once

#include "shared/sim/effects.hpp"

namespace forestep::sim {

/// Each missile strikes what is on the stretch that it flew in this frame, or ends with its flight.
void resolve_missiles(FrameEnd& end);

/// It homes in on the target, or with none flies along the aim as far as its range or a wall.
void launch_missile(const Origin& origin, const Unit& caster, Angle aim, const Unit* target, FrameEnd& end);

}  // namespace forestep::sim
