#pragma once

#include "shared/sim/effects.hpp"

namespace forestep::sim {

Blast next_blast(const Area& area, const Rules& rules);

/// Applies the effects to every enemy, or every allied hero, whose body touches the disc or sector.
void blast(const Blast& where, const Effects& effects, bool for_allies, FrameEnd& end);

/// Strikes with each area that is due. One that is not aimed at a place goes with its caster.
void pulse_areas(FrameEnd& end);

}  // namespace forestep::sim
