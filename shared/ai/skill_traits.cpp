#include "shared/ai/skill_traits.hpp"

#include <algorithm>

#include "shared/sim/effects.hpp"

namespace forestep::ai {
namespace {

bool is_any(const Amount& amount) {
  return amount.of(2, 100, 100) > 0 || amount.health_pct > 0;
}

}  // namespace

SkillTraits::SkillTraits(const SkillRules& skill, const Rules& rules)
    : hastens(skill.haste_pct > 0), leap(std::max(skill.dash, skill.blink)) {
  if (skill.gives) add_gift(*skill.gives, rules);
  if (skill.self) add_aid(*skill.self, rules);
  if (skill.target) add_harm(*skill.target, rules);
  if (skill.missile) add_harm(*skill.missile, rules);
  for (const AreaRules& area : skill.areas) {
    area.for_allies ? add_aid(area, rules) : add_harm(area, rules);
    sweeps |= area.sweeps;
    Fixed& radius = area.for_allies ? aid_radius : harm_radius;
    radius = std::max(radius, area.radius);
    delay = std::max(delay, area.delay);
  }
  if (skill.summon) {
    const UnitRules& summon = rules.creatures[skill.summon->type];
    helper_reach = summon.skills[protocol::attack_slot].range + summon.speed;
  }
}

void SkillTraits::add_harm(const Effects& effects, const Rules& rules) {
  harms = true;
  hinders |= effects.stun > Ticks{0} || effects.slow_pct > 0 || effects.knock_back > Fixed{} ||
             (effects.gives && rules.statuses[effects.gives->status].hinders());
  finishes |= effects.missing_health_pct > 0;
}

void SkillTraits::add_aid(const Effects& effects, const Rules& rules) {
  heals |= is_any(effects.heal);
  shields |= is_any(effects.shield);
  hastens |= effects.haste_pct > 0;
  strengthens |= effects.refund > Ticks{0};
  leap = std::max(leap, effects.knock_back);  // its own pushes it along its aim
  if (effects.gives) add_gift(*effects.gives, rules);
}

void SkillTraits::add_gift(const Gift& gift, const Rules& rules) {
  const StatusRules& status = rules.statuses[gift.status];
  if (status.skill) helper_reach = rules.skills[*status.skill].range;
  protects |= status.has(Condition::hidden) || status.has(Condition::unstoppable);
  hastens |= status.stats[Stat::speed_pct] > 0;
  const auto heals_in_time = [&](const Trigger& trigger) {
    const std::optional<Effects>& self = rules.skills[trigger.skill].self;
    return !has_other(trigger.on) && self && is_any(self->heal);
  };
  const bool is_a_heal = status.stats[Stat::regen] > 0 || std::ranges::any_of(status.triggers, heals_in_time);
  heals |= is_a_heal;
  strengthens |= !is_a_heal && status.conditions.none() && status.stats[Stat::speed_pct] == 0;
}

std::int32_t expected_damage(const SkillRules& skill, int slot, const Hero& caster, const Unit& target) {
  const int rank = slot < protocol::skill_slots ? std::max<int>(1, caster.ranks[slot]) : 1;
  const std::int64_t full = target.stats[Stat::health];
  std::int64_t total = 0;
  const auto add = [&](const Effects& effects, int times) {
    const std::int64_t damage =
        effects.damage.of(rank, caster.stats[Stat::attack], caster.stats[Stat::power]) +
        (full * effects.damage.health_pct + (full - target.health) * effects.missing_health_pct) / 100;
    total += std::int64_t{times} *
             damage_after_defence(static_cast<std::int32_t>(damage), effects.damage_type, target);
  };
  if (skill.target) add(*skill.target, 1);
  if (skill.missile) add(*skill.missile, 1);
  for (const AreaRules& area : skill.areas) {
    if (!area.for_allies) add(area, (area.pulses + 1) / 2);
  }
  return static_cast<std::int32_t>(std::min<std::int64_t>(total, std::numeric_limits<std::int32_t>::max()));
}

}  // namespace forestep::ai
