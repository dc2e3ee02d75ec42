#include "shared/sim/missiles.hpp"

#include <algorithm>

#include "shared/sim/areas.hpp"
#include "shared/sim/hits.hpp"

namespace forestep::sim {
namespace {

void strike(const Missile& missile, const Touch& touch, FrameEnd& end) {
  const SkillRules& skill = missile.origin.skill(end.rules);
  Unit* unit = end.world.find(touch.victim);
  if (unit == nullptr) return;
  if (missile.area) {
    apply_effects(skill.areas[*missile.area], missile.origin, *unit, missile.direction, end);
  } else if (skill.missile->burst > Fixed{} && !is_structure(unit->kind)) {
    blast({missile.origin, touch.position, missile.direction, skill.missile->burst, Angle::per_turn,
           touch.time},
          *skill.missile, false, end);
  } else {
    apply_effects(*skill.missile, missile.origin, *unit, missile.direction, end);
  }
}

void keep_as_spare(std::vector<UnitId>& pierced, Scratch& scratch) {
  // Worlds that were loaded bring lists of their own, which must not pile up here.
  constexpr std::size_t max_spares = 16;
  if (!pierced.empty() && scratch.spare_pierced.size() < max_spares)
    scratch.spare_pierced.push_back(std::move(pierced));
}

/// The list takes over the memory of one whose missile has ended.
void note_pierced(Missile& missile, UnitId victim, Scratch& scratch) {
  if (missile.pierced.empty() && !scratch.spare_pierced.empty()) {
    missile.pierced = std::move(scratch.spare_pierced.back());
    missile.pierced.clear();
    scratch.spare_pierced.pop_back();
  }
  constexpr std::size_t usually_enough = 32;
  missile.pierced.reserve(usually_enough);
  missile.pierced.push_back(victim);
}

/// Whether the dash that a sweep goes with was cut short in an earlier frame.
bool was_stopped(const Missile& sweep, const World& world) {
  const Unit* caster = world.find(sweep.origin.caster);
  return sweep.origin.released_at <= world.now() - frame_length &&
         (caster == nullptr ||
          std::max(caster->mover.cast.started, caster->mover.cast.locks_until) == Ticks{0});
}

/// Returns its end, if it ends in this frame.
std::optional<Impact> fly(Missile& missile, FrameEnd& end) {
  const Ticks now = end.world.now();
  const SkillRules& skill = missile.origin.skill(end.rules);
  if (missile.target) {
    const Unit* target = end.world.find(*missile.target);
    // One that has died or gone home is not followed.
    if (target != nullptr && !target->dead && is_within(target->position(), missile.flight.to, metres(20))) {
      missile.flight.to = target->position();
      if (now < missile.flight.end) return std::nullopt;
      strike(missile, {target->id, now, target->position()}, end);
      return Impact{missile.id, target->id, missile.flight.end, target->position()};
    }
  } else if (missile.area && was_stopped(missile, end.world)) {
    return Impact{missile.id, std::nullopt, now - frame_length};
  } else {
    while (const std::optional<Touch> touch = first_touch(missile, end.world, end.rules)) {
      strike(missile, *touch, end);
      if (!missile.pierces(end.rules)) return Impact{missile.id, touch->victim, touch->time, touch->position};
      note_pierced(missile, touch->victim, end.report.scratch);
      if (const Unit* unit = end.world.find(touch->victim)) {
        end.report.add(EventKind::strike, *unit, missile.origin.caster, 0, skill.look);
      }
    }
  }
  return now < missile.flight.end ? std::nullopt
                                  : std::optional(Impact{missile.id, std::nullopt, missile.flight.end});
}

}  // namespace

void resolve_missiles(FrameEnd& end) {
  std::vector<Missile>& missiles = end.world.missiles;
  auto flying_on = missiles.begin();
  for (Missile& missile : missiles) {
    if (const std::optional<Impact> impact = fly(missile, end)) {
      end.report.impacts.push_back(*impact);
      keep_as_spare(missile.pierced, end.report.scratch);
    } else {
      std::swap(*flying_on++, missile);
    }
  }
  missiles.erase(flying_on, missiles.end());
}

}  // namespace forestep::sim
