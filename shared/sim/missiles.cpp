#include "shared/sim/missiles.hpp"

#include <algorithm>

#include "shared/sim/areas.hpp"
#include "shared/sim/targeting.hpp"

namespace forestep::sim {
namespace {

/// Over its caster's feet, so a missile clears ledges that are lower.
constexpr Fixed flying_height = metres(1);

std::optional<UnitId> first_in_the_way(const Missile& missile, const World& world, const Rules& rules) {
  const Vec2 from = missile.flight.at(world.now() - frame_length);
  const Vec2 to = missile.flight.at(world.now());
  const Fixed radius = missile.origin.skill(rules).missile->radius;
  std::optional<UnitId> victim;
  Fixed nearest;
  const auto consider = [&](UnitId id, Vec2 position, Fixed body) {
    if (!may_touch({.is_box = false, .a = from, .b = to}, position, position, radius + body)) return;
    if (!is_within(position, nearest_on_segment(position, from, to), radius + body)) return;
    const Fixed distance = length(position - from);
    if ((victim && distance >= nearest) || std::ranges::count(missile.pierced, id) > 0) return;
    victim = id;
    nearest = distance;
  };
  for_each_living(world, [&](const Unit& unit) {
    if (can_hurt(missile.origin, unit, world, rules))
      consider(unit.id, unit.position(), rules_of(unit, rules).radius);
  });
  // Couriers are small enough to pass under a missile. Patrols stop it with their armour.
  for (const Walker& walker : world.walkers) {
    if (walker.is_patrol) consider(walker.id, walker.position, body_radius);
  }
  return victim;
}

void strike(const Missile& missile, UnitId victim, FrameEnd& end) {
  const MissileRules& effects = *missile.origin.skill(end.rules).missile;
  Unit* unit = end.world.find(victim);
  if (unit == nullptr) return;
  if (effects.burst > Fixed{} && !is_structure(unit->kind)) {
    blast({missile.origin, unit->position(), missile.direction, effects.burst}, effects, false, end);
  } else {
    apply_effects(effects, missile.origin, *unit, missile.direction, end);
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
      strike(missile, target->id, end);
      return Impact{missile.id, target->id, now};
    }
  } else {
    while (const std::optional<UnitId> victim = first_in_the_way(missile, end.world, end.rules)) {
      strike(missile, *victim, end);
      if (!skill.missile->pierces) return Impact{missile.id, victim, now};
      note_pierced(missile, *victim, end.report.scratch);
      if (const Unit* unit = end.world.find(*victim)) {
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

void launch_missile(const Origin& origin, const Unit& caster, Angle aim, const Unit* target, FrameEnd& end) {
  const SkillRules& skill = origin.skill(end.rules);
  const Body& body = caster.mover.body;
  Vec2 to;
  if (target != nullptr) {
    to = target->position();
    aim = angle_of(to - body.position);
  } else {
    const Vec2 way = unit_vector(aim);
    to = body.position + way * end.rules.terrain.clear_distance(body.position, way, skill.range,
                                                                body.height + flying_height, {});
  }
  Ticks lasts{static_cast<std::int32_t>(std::int64_t{length(to - body.position).raw} * ticks_per_second /
                                        skill.missile->speed.raw)};
  if (target != nullptr) lasts = (lasts / frame_length + 1) * frame_length;
  const Ticks now = end.world.now();
  end.world.missiles.push_back({end.world.new_id(),
                                origin,
                                aim,
                                body.height,
                                {body.position, to, now, now + lasts},
                                target != nullptr ? std::optional(target->id) : std::nullopt});
}

}  // namespace forestep::sim
