#include "shared/sim/areas.hpp"

#include "shared/sim/hits.hpp"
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

  const Ticks now = end.world.now();
  // One that goes with its caster cannot run ahead of it. It strikes in the caster's time, at the victims'
  // past.
  const Ticks wait = follows ? area.origin.compensation(end.rules) : Ticks{0};
  while (area.next_pulse + wait <= now) {
    Blast where = next_blast(area, end.rules);
    if (!end.rules.has(Change::compensated_hits)) where.time = now;
    if (follows) where.position = position_at(*caster, where.time + wait);
    blast(where, rules, rules.for_allies, end);
    area.next_pulse += rules.interval;
    if (++area.pulses_done == rules.pulses) return false;
  }
  return true;
}

}  // namespace

Blast next_blast(const Area& area, const Rules& rules) {
  const AreaRules& shape = area.origin.skill(rules).areas[area.index];
  return {area.origin,     area.position,   area.direction, shape.radius,
          shape.arc_steps, area.next_pulse, area.index,     area.pulses_done};
}

void blast(const Blast& where, const Effects& effects, bool for_allies, FrameEnd& end) {
  end.report.blasts.push_back(where);
  const Origin& origin = where.origin;
  for_each_living(end.world, [&](Unit& unit) {
    const bool is_ally =
        unit.kind == Kind::hero &&
        (unit.id == origin.caster || (unit.team == origin.team && unit.team != Team::neutral));
    if (!(for_allies ? is_ally : can_hurt(origin, unit, end.world, end.rules))) return;

    // The caster saw itself without delay.
    const Ticks time = where.time + (unit.id == origin.caster ? origin.compensation(end.rules) : Ticks{0});
    const Fixed body = rules_of(unit, end.rules).radius;
    if (!passes_at(unit, time, [&](Vec2 position) { return is_covered(position, body, where, end.rules); }))
      return;
    const Vec2 position = position_at(unit, time);
    const bool is_on_top = is_within(position, where.position, body);
    apply_effects(effects, origin, unit, is_on_top ? where.direction : angle_of(position - where.position),
                  end);
  });
}

void pulse_areas(FrameEnd& end) {
  std::vector<Area>& areas = end.world.areas;
  for (auto area = areas.begin(); area != areas.end();)
    area = pulse(*area, end) ? area + 1 : areas.erase(area);
}

}  // namespace forestep::sim
