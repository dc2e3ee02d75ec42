#pragma once

#include "shared/sim/frame_end.hpp"

namespace forestep::sim {

/// What is left of the damage after the unit's armor or resist.
std::int32_t damage_after_defence(std::int32_t damage, DamageType type, const Unit& unit);

/// Does to one unit all that the effects say. A knock-back goes along `away`.
void apply_effects(const Effects& effects, const Origin& origin, Unit& unit, Angle away, FrameEnd& end);

/// To the shield first. A unit with no health dies only at the frame's end, so both duellists strike.
void hurt(Unit& unit, std::int32_t damage, DamageType type, UnitId by, FrameEnd& end);

/// Returns how much it took.
std::int32_t heal(Unit& unit, std::int32_t amount);

}  // namespace forestep::sim
