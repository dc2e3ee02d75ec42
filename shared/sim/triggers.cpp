#include "shared/sim/triggers.hpp"

#include "shared/sim/effects.hpp"
#include "shared/sim/release.hpp"
#include "shared/sim/statuses.hpp"
#include "shared/sim/targeting.hpp"

namespace forestep::sim {
namespace {

bool is_due(const Trigger& trigger, const Status& status, const Unit& bearer, const Unit* other) {
  return status.stacks >= trigger.spends &&
         (trigger.cooldown == Ticks{0} || bearer.mover.now >= status.ready_at) &&
         (!trigger.only_heroes || (other != nullptr && other->kind == Kind::hero)) &&
         std::int64_t{bearer.health} * 100 <=
             std::int64_t{bearer.stats[Stat::health]} * trigger.below_health_pct;
}

void fire(const Trigger& trigger, Status& status, Unit& bearer, Unit* other, FrameEnd& end) {
  const Unit* const source = end.world.find(status.source);
  if (source == nullptr || bearer.health == 0 || !is_due(trigger, status, bearer, other)) return;
  const Ticks now = end.world.now();
  const SkillRules& skill = end.rules.skills[trigger.skill];
  const Cast cast{
      .slot = trigger_slot,
      .skill = trigger.skill,
      .aim = other != nullptr ? angle_of(other->position() - bearer.position()) : bearer.mover.facing,
      .point = bearer.position(),
      .target = other != nullptr ? std::optional(other->id) : std::nullopt,
      .releases_at = now,
      .from = bearer.mover.body};
  Origin origin = origin_of(*source, cast);
  const bool grows_with_level = end.rules.statuses[status.type].is_innate && source->kind == Kind::hero;
  origin.rank =
      static_cast<std::uint8_t>(grows_with_level ? static_cast<const Hero*>(source)->level : status.rank);
  const int times = trigger.per_stack ? status.stacks : 1;
  if (trigger.cooldown > Ticks{0}) status.ready_at = now + trigger.cooldown;
  if (trigger.spends > 0) spend_stacks(bearer.mover, status.type, trigger.spends, end.rules);

  const bool reaches_other = other != nullptr && can_hurt(origin, *other, end.world, end.rules);
  for (int time = 0; time < times; ++time) {
    if (skill.self) apply_effects(*skill.self, origin, bearer, cast.aim, end);
    if (skill.target && reaches_other) apply_effects(*skill.target, origin, *other, cast.aim, end);
  }
  if (skill.aim != Aim::target) return launch(origin, *source, cast, std::nullopt, end);
  if (!reaches_other) return;
  if (skill.target) end.report.add(EventKind::strike, *other, source->id, 0, skill.look);
  launch(origin, *source, cast, other->position(), end);
}

/// Those that a trigger gives meanwhile come after these, and wait for the next time.
std::span<Status> held_by(Unit& unit) {
  return {unit.mover.statuses.begin(), unit.mover.statuses.end()};
}

}  // namespace

bool has_come(const Trigger& trigger, const Status& status, const StatusRules& type, Ticks now) {
  // One interval may end just as the status does, which the frame's end may be past.
  const auto intervals_by = [&](Ticks time) {
    return std::max(Ticks{0}, std::min(time, status.until) - status.since) / trigger.interval;
  };
  switch (trigger.on) {
    case Moment::time:
      return (status.stacks > 0 || type.is_innate) && intervals_by(now) > intervals_by(now - frame_length);
    case Moment::full: return status.holds_at(now) && status.stacks == type.max_stacks;
    case Moment::end: return status.stacks > 0 && now >= status.until;
    default: return false;
  }
}

void note_moment(Moment moment, const Unit& bearer, UnitId other, FrameEnd& end) {
  if (bearer.mover.statuses.count > 0) end.report.scratch.moments.push_back({moment, bearer.id, other});
}

void run_triggers(FrameEnd& end) {
  std::vector<NotedMoment>& moments = end.report.scratch.moments;
  for (const NotedMoment& noted : moments) {
    Unit& bearer = *end.world.find(noted.bearer);
    for (Status& status : held_by(bearer)) {
      if (!status.holds_at(end.world.now())) continue;
      for (const Trigger& trigger : end.rules.statuses[status.type].triggers) {
        if (trigger.on == noted.moment) fire(trigger, status, bearer, end.world.find(noted.other), end);
      }
    }
  }
  moments.clear();
}

void run_statuses(FrameEnd& end) {
  const Ticks now = end.world.now();
  for_each_living(end.world, [&](Unit& unit) {
    if (unit.mover.statuses.count == 0) return;
    for (Status& status : held_by(unit)) {
      const StatusRules& type = end.rules.statuses[status.type];
      for (const Trigger& trigger : type.triggers) {
        if (has_come(trigger, status, type, now)) fire(trigger, status, unit, nullptr, end);
      }
    }
    remove_statuses(unit.mover, [&](const Status& status) {
      return !status.holds_at(now) && !end.rules.statuses[status.type].is_innate;
    });
  });
}

}  // namespace forestep::sim
