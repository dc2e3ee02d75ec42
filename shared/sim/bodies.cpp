#include "shared/sim/bodies.hpp"

#include <algorithm>

namespace forestep::sim {
namespace {

constexpr Fixed longest_nudge = millimetres(90);

struct Disc {
  UnitId id{};
  Vec2 position;
  Fixed radius;
  bool walks = false;
};

Vec2 nudge_for(const Disc& own, const Disc& other) {
  const Fixed reach = own.radius + other.radius;
  // One that stands and fights keeps its place against one that walks.
  if (own.id == other.id || (other.walks && !own.walks) || !is_within(own.position, other.position, reach))
    return {};
  const Vec2 away = own.position - other.position;
  if (away == Vec2{}) return unit_vector(Angle::wrapped(static_cast<std::int64_t>(own.id) * 1237)) * reach;
  return normalised(away) * (reach - length(away)).scaled(1, 2);
}

Disc disc_of(const Unit& unit, const Rules& rules) {
  return {unit.id, unit.position(), rules_of(unit, rules).radius,
          unit.kind == Kind::minion && unit.mover.stick};
}

void make_room(Unit& unit, std::span<const Disc> others, const Rules& rules) {
  if (unit.dead || unit.mover.now < unit.mover.push.end) return;
  const Disc own = disc_of(unit, rules);
  Vec2 nudge;
  for (const Disc& other : others) nudge = nudge + nudge_for(own, other);
  if (is_within(nudge, {}, millimetres(10))) return;
  if (!is_within(nudge, {}, longest_nudge)) nudge = normalised(nudge) * longest_nudge;
  Body& body = unit.mover.body;
  const Vec2 moved = rules.terrain.pushed_out(body.position + nudge, body.height);
  if (rules.terrain.overlap(moved, body.height) == Fixed{}) body.position = moved;
}

}  // namespace

void resolve_bodies(World& world, const Rules& rules) {
  // From the places that all had before, so that the order does not matter.
  std::vector<Disc> discs;
  world.bodies.clear();
  for_each_living(world, [&](const Unit& unit) {
    if (is_structure(unit.kind)) return;
    const Fixed radius = discs.emplace_back(disc_of(unit, rules)).radius;
    if (unit.kind != Kind::minion && world.now() - unit.moved_at >= settling_time) {
      world.bodies.push_back({unit.id, unit.position(), radius});
    }
  });
  for (Creature& creature : world.creatures) {
    if (creature.kind == Kind::minion) make_room(creature, discs, rules);
  }
  // The heroes come first. A person's is never nudged, because no client could predict it.
  const auto heroes = std::span(discs).first(std::ranges::count(world.heroes, false, &Hero::dead));
  for (Hero& hero : world.heroes) {
    if (hero.bot_level > 0) make_room(hero, heroes, rules);
  }
}

}  // namespace forestep::sim
