#pragma once

#include "shared/sim/world.hpp"

namespace forestep::sim {

/// Whether a tower or a core cannot be hurt yet, because those in front of it stand.
bool is_guarded(const Unit& unit, const World& world, const Rules& rules);

/// Whether the cast can hurt the unit. Only basic attacks hurt structures.
bool can_hurt(const Origin& origin, const Unit& unit, const World& world, const Rules& rules);

/// Whether the caster may aim this slot at the unit, at any distance: it can hurt it, and its team sees it.
bool can_target(const Unit& caster, int slot, const Unit& unit, const World& world, const Rules& rules);

/// From the caster's middle to the unit's edge.
bool is_in_range(const Unit& caster, const Unit& unit, Fixed range, const Rules& rules);

}  // namespace forestep::sim
