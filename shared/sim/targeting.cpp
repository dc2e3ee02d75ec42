#include "shared/sim/targeting.hpp"

#include <algorithm>

namespace forestep::sim {

bool is_guarded(const Unit& unit, const World& world, const Rules& rules) {
  if (!is_structure(unit.kind)) return false;
  const std::vector<std::uint8_t>& guards =
      rules.battle.sites[static_cast<const Creature&>(unit).place].guards;
  return !guards.empty() &&
         std::ranges::none_of(guards, [&](std::uint8_t site) { return world.creatures[site].dead; });
}

bool can_hurt(const Origin& origin, const Unit& unit, const World& world, const Rules& rules) {
  if (unit.dead || unit.id == origin.caster) return false;
  if (rules.team_size == 0) return true;
  if (unit.team == origin.team) return false;
  return !is_structure(unit.kind) ||
         (origin.slot == protocol::attack_slot && !is_guarded(unit, world, rules));
}

bool can_target(const Unit& caster, int slot, const Unit& unit, const World& world, const Rules& rules) {
  return unit.is_seen_by(caster.team) &&
         can_hurt({caster.id, caster.type, caster.team, static_cast<std::uint8_t>(slot)}, unit, world, rules);
}

bool is_in_range(const Unit& caster, const Unit& unit, Fixed range, const Rules& rules) {
  return is_within(caster.position(), unit.position(), range + rules_of(unit, rules).radius);
}

}  // namespace forestep::sim
