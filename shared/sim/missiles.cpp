#include "shared/sim/missiles.hpp"

#include <algorithm>

namespace forestep::sim {
namespace {

/// A missile flies this far above its caster's feet, so it clears ledges that are lower.
constexpr Fixed flying_height = metres(1);

const MissileRules& missile_rules(const Rules& rules, std::uint8_t slot) {
  return *rules.hero.skills[slot].missile;
}

std::optional<UnitId> first_in_the_way(const World& world, const Missile& missile, Fixed radius) {
  const Vec2 from = missile.flight.at(world.now() - frame_length);
  const Vec2 to = missile.flight.at(world.now());
  std::optional<UnitId> victim;
  Fixed nearest;
  const auto consider = [&](UnitId id, Vec2 position) {
    if (length(position - nearest_on_segment(position, from, to)) > radius + body_radius) return;
    const Fixed distance = length(position - from);
    if (victim && distance >= nearest) return;
    victim = id;
    nearest = distance;
  };
  for (const Hero& hero : world.heroes) {
    if (hero.seat != missile.caster) consider(hero_id(hero.seat), hero.mover.body.position);
  }
  // Couriers are small enough to pass under a missile. Patrols stop it with their armour.
  for (const Walker& walker : world.walkers) {
    if (walker.is_patrol) consider(walker.id, walker.position);
  }
  return victim;
}

void strike(Mover& victim, const Missile& missile, const MissileRules& effect, const Terrain& terrain) {
  if (effect.stun > Ticks{0}) {
    victim.stunned_until = std::max(victim.stunned_until, victim.now + effect.stun);
    victim.cast = {};
    victim.push = {};
    // The push may have been grazing a wall or a ledge.
    victim.body.position = terrain.pushed_out(victim.body.position, victim.body.height);
  }
  if (effect.knock_back > Fixed{}) {
    start_push(victim, missile.direction, effect.knock_back, effect.knock_back_time, terrain);
  }
}

}  // namespace

void resolve_missiles(World& world, const Rules& rules, FrameReport& report) {
  for (auto missile = world.missiles.begin(); missile != world.missiles.end();) {
    const MissileRules& effect = missile_rules(rules, missile->slot);
    const std::optional<UnitId> victim = first_in_the_way(world, *missile, effect.radius);
    if (!victim && missile->flight.end > world.now()) {
      ++missile;
      continue;
    }
    for (Hero& hero : world.heroes) {
      if (hero_id(hero.seat) == victim) strike(hero.mover, *missile, effect, rules.terrain);
    }
    report.impacts.push_back({missile->id, victim, victim ? world.now() : missile->flight.end});
    missile = world.missiles.erase(missile);
  }
}

void release_missiles(World& world, const Rules& rules) {
  for (const Hero& hero : world.heroes) {
    const Cast& cast = hero.mover.cast;
    if (cast.releases_at != world.now()) continue;
    const MissileRules& missile = missile_rules(rules, cast.slot);
    const Body& body = hero.mover.body;
    const Vec2 way = unit_vector(cast.aim);
    const Fixed distance =
        rules.terrain.clear_distance(body.position, way, missile.range, body.height + flying_height, {});
    const Ticks lasts{
        static_cast<std::int32_t>(std::int64_t{distance.raw} * ticks_per_second / missile.speed.raw)};
    world.missiles.push_back(
        {world.new_id(),
         hero.seat,
         cast.slot,
         cast.aim,
         body.height,
         {body.position, body.position + way * distance, world.now(), world.now() + lasts}});
  }
}

}  // namespace forestep::sim
