#include "shared/sim/bodies.hpp"

namespace forestep::sim {
namespace {

/// A hero or a monster that has stood for this long is in the way of heroes.
constexpr Ticks settling_time{ticks_per_second / 2};

/// In a frame, of a unit that overlaps others.
constexpr Fixed longest_nudge = millimetres(90);

bool is_marching(const Unit& unit) {
  return unit.kind == Kind::minion && unit.mover.stick;
}

/// From the places that all had when the grid was filled, so that the order does not matter.
Vec2 nudge_for(const Unit& unit, const FrameEnd& end) {
  const Fixed radius = rules_of(unit, end.rules).radius;
  const Vec2 here = unit.position();
  Vec2 nudge;
  end.grid().for_each_near(here, radius + end.grid().widest_radius(), [&](const UnitGrid::Entry& other) {
    const Fixed reach = radius + other.radius;
    if (!is_within(here, other.position, reach) || other.unit == &unit || is_structure(other.kind)) return;
    if (unit.kind == Kind::hero && other.kind != Kind::hero) return;
    // One that stands and fights keeps its place against one that walks.
    if (is_marching(*other.unit) && !is_marching(unit)) return;
    // Only the sum's direction counts by now, and hundreds in a heap would overflow it.
    if (!is_within(nudge, {}, metres(1000))) return;
    const Vec2 away = here - other.position;
    const Fixed apart = length(away);
    nudge = nudge + (apart == Fixed{}
                         ? unit_vector(Angle::wrapped(static_cast<std::int64_t>(unit.id) * 1237)) * reach
                         : Vec2{away.x / apart, away.y / apart} * (reach - apart).scaled(1, 2));
  });
  return nudge;
}

void make_room(Unit& unit, const FrameEnd& end) {
  if (unit.dead || unit.mover.now < unit.mover.push.end) return;
  Vec2 nudge = nudge_for(unit, end);
  if (is_within(nudge, {}, millimetres(10))) return;
  if (!is_within(nudge, {}, longest_nudge)) nudge = normalised(nudge) * longest_nudge;
  Body& body = unit.mover.body;
  const Terrain& terrain = end.rules.terrain;
  const Vec2 moved = terrain.pushed_out(body.position + nudge, body.height);
  if (terrain.overlap(moved, body.height) == Fixed{}) body.position = moved;
}

}  // namespace

void resolve_bodies(FrameEnd& end) {
  World& world = end.world;
  world.bodies.clear();
  for_each_living(world, [&](const Unit& unit) {
    const bool can_block = unit.kind == Kind::hero || unit.kind == Kind::monster;
    if (can_block && world.now() - unit.moved_at >= settling_time)
      world.bodies.push_back({unit.id, unit.position(), rules_of(unit, end.rules).radius});
  });
  for (Creature& creature : world.creatures) {
    if (creature.kind == Kind::minion) make_room(creature, end);
  }
  // A person's hero is never nudged, because no client could predict it.
  for (Hero& hero : world.heroes) {
    if (hero.bot_level > 0) make_room(hero, end);
  }
}

}  // namespace forestep::sim
