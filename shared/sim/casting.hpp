#pragma once

#include "shared/protocol/command.hpp"
#include "shared/sim/movement.hpp"
#include "shared/sim/rules.hpp"
#include "shared/sim/statuses.hpp"
#include "shared/sim/unit_rules.hpp"

namespace forestep::sim {

/// False while the slot is empty, unlearnt, cooling down or out of charges, the unit is locked or winding up,
/// or a condition forbids it. A basic attack gives way to a skill, and a recall to anything.
bool can_cast(const Mover& mover, int slot, const UnitRules& unit, const Rules& rules);
/// From when neither a cooldown nor a lack of charges is in the way; `never` if that is not known.
Ticks slot_ready_at(const Mover& mover, int slot, const UnitRules& unit, const Rules& rules);

/// Gives a unit a stick or a cast at its present moment; other orders do not move it. False if it is a cast
/// that must be refused. The stick is always taken, and acts when it may.
bool obey(Mover& mover, const protocol::Order& order, const UnitRules& unit, const Rules& rules,
          const Terrain& terrain);

/// Ends the cast, and any dash or recall with it.
void interrupt(Mover& mover, const Terrain& terrain);

bool is_recalling(const Mover& mover);

}  // namespace forestep::sim
