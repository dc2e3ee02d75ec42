#include "shared/sim/release.hpp"

#include "shared/sim/missiles.hpp"
#include "shared/sim/targeting.hpp"

namespace forestep::sim {
namespace {

/// How much further a target may have walked by the end of a wind-up.
constexpr Fixed range_leniency = millimetres(1500);

Unit* target_of(const Unit& caster, const Cast& cast, const SkillRules& skill, FrameEnd& end) {
  Unit* named = cast.target ? end.world.find(*cast.target) : nullptr;
  if (named != nullptr && can_target(caster, cast.slot, *named, end.world, end.rules) &&
      is_in_range(caster, *named, skill.range + range_leniency, end.rules)) {
    return named;
  }
  // A creature has its own priorities, so only a hero is given another target.
  if (caster.kind != Kind::hero) return nullptr;
  const Kind preferred = named != nullptr ? named->kind : Kind::hero;
  const Unit* chosen = choose_target(caster, cast.slot, skill.range, preferred, end.world, end.rules);
  return chosen != nullptr ? end.world.find(chosen->id) : nullptr;
}

void release(Unit& caster, const Cast& cast, FrameEnd& end) {
  const bool has_ranks = caster.kind == Kind::hero && cast.slot < protocol::skill_slots;
  const std::uint8_t rank = has_ranks ? static_cast<const Hero&>(caster).ranks[cast.slot] : 1;
  const Origin origin{caster.id,
                      caster.type,
                      caster.team,
                      cast.slot,
                      rank,
                      caster.stats[Stat::attack],
                      caster.stats[Stat::power]};
  const SkillRules& skill = origin.skill(end.rules);
  if (skill.self) apply_effects(*skill.self, origin, caster, cast.aim, end);

  Unit* target = skill.aim == Aim::target ? target_of(caster, cast, skill, end) : nullptr;
  if (skill.aim == Aim::target && target == nullptr) return;
  if (skill.target && target != nullptr) {
    end.report.add(EventKind::strike, *target, caster.id, 0, skill.look);
    apply_effects(*skill.target, origin, *target, angle_of(target->position() - caster.position()), end);
  }
  if (skill.missile) launch_missile(origin, caster, cast.aim, target, end);
  for (std::size_t index = 0; index < skill.areas.size(); ++index) {
    end.world.areas.push_back({origin, static_cast<std::uint8_t>(index),
                               target != nullptr ? target->position() : cast.point, cast.aim,
                               end.world.now() + skill.areas[index].delay});
  }
}

}  // namespace

void release_casts(FrameEnd& end) {
  // Gathered first: if a stun could cancel a cast that is due now too, the order of seats would matter.
  auto& due = end.report.scratch.due_casts;
  due.clear();
  for_each_living(end.world, [&](Unit& unit) {
    if (unit.mover.cast.releases_at == end.world.now()) due.emplace_back(&unit, unit.mover.cast);
  });
  for (const auto& [caster, cast] : due) release(*caster, cast, end);
}

}  // namespace forestep::sim
