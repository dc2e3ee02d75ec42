#include "shared/sim/areas.hpp"

#include <cstdlib>

#include "shared/sim/targeting.hpp"

namespace forestep::sim {
namespace {

/// False when the area is over.
bool pulse(Area& area, FrameEnd& end) {
  const SkillRules& skill = area.origin.skill(end.rules);
  const AreaRules& rules = skill.areas[area.index];
  const Unit* caster = end.world.find(area.origin.caster);
  const bool follows = skill.areas_follow();
  if ((follows || skill.channel) && (caster == nullptr || caster->dead)) return false;
  if (skill.channel) {
    const Cast& cast = caster->mover.cast;
    if (cast.slot != area.origin.slot || cast.locks_until < end.world.now()) return false;
  }
  if (follows) area.position = caster->position();
  if (end.world.now() < area.next_pulse) return true;
  blast({area.origin, area.position, area.direction, rules.radius, rules.arc_steps}, rules, rules.for_allies,
        end);
  area.next_pulse += rules.interval;
  return ++area.pulses_done < rules.pulses;
}

}  // namespace

void blast(const Blast& where, const Effects& effects, bool for_allies, FrameEnd& end) {
  end.report.blasts.push_back(where);
  const Origin& origin = where.origin;
  for_each_living(end.world, [&](Unit& unit) {
    const Fixed body = rules_of(unit, end.rules).radius;
    if (!is_within(unit.position(), where.position, where.radius + body)) return;
    const bool is_ally =
        unit.kind == Kind::hero &&
        (unit.id == origin.caster || (unit.team == origin.team && unit.team != Team::neutral));
    if (!(for_allies ? is_ally : can_hurt(origin, unit, end.world, end.rules))) return;
    const bool is_on_top = is_within(unit.position(), where.position, body);
    const Angle away = is_on_top ? where.direction : angle_of(unit.position() - where.position);
    if (2 * std::abs(shortest_arc(where.direction, away)) <= where.arc_steps)
      apply_effects(effects, origin, unit, away, end);
  });
}

void pulse_areas(FrameEnd& end) {
  std::vector<Area>& areas = end.world.areas;
  for (auto area = areas.begin(); area != areas.end();)
    area = pulse(*area, end) ? area + 1 : areas.erase(area);
}

}  // namespace forestep::sim
