#pragma once

#include <algorithm>
#include <limits>
#include "shared/sim/movement.hpp"
#include "shared/sim/rules.hpp"

// A status is all that a unit can have beyond its three skills. It may change stats, put the unit in a
// condition, hold triggers, and put a skill in a slot. So a passive, an item's use and a spell are innate
// statuses; charges are the stacks of one; and a second cast is a short one with a skill.
//
// Statuses are part of the Mover, so prediction sees which skill a slot holds, and whether it can be cast.
namespace forestep::sim {

/// The source of what a skill gives its caster at once: a Mover knows neither its unit nor its ranks. The
/// world fills both in at once.
inline constexpr UnitId own_gift{std::numeric_limits<std::uint32_t>::max()};

/// Null unless it is in force, with at least one stack.
const Status* find_status(const Mover& mover, std::uint8_t type);
bool is_in_condition(const Mover& mover, Condition condition, const Rules& rules);

/// Adds stacks, and starts its time again. A unit that has `max_statuses` takes no other.
void give_status(Mover& mover, const Gift& gift, UnitId source, int rank, const Rules& rules);
void spend_stacks(Mover& mover, std::uint8_t type, int stacks, const Rules& rules);
void remove_statuses(Mover& mover, const auto& is_gone) {
  Statuses& held = mover.statuses;
  const auto gone = std::ranges::remove_if(held, is_gone);
  held.count = static_cast<std::uint8_t>(gone.begin() - held.begin());
  std::ranges::fill(gone, Status{});
}

/// The status whose skill is in this slot now; the latest, of several.
const Status* status_in_slot(const Mover& mover, int slot, const Rules& rules);
/// What casting this slot would do now. Its name is empty if the slot is.
const SkillRules& skill_in(const Mover& mover, int slot, const UnitRules& unit, const Rules& rules);

inline const SkillRules& skill_of(const Cast& cast, const UnitRules& unit, const Rules& rules) {
  return cast.skill ? rules.skills[*cast.skill] : unit.skills[cast.slot];
}

}  // namespace forestep::sim
