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

Vec2 nudge_for(const Disc& minion, const Disc& other) {
  const Fixed reach = minion.radius + other.radius;
  // One that stands and fights keeps its place against one that walks.
  if (minion.id == other.id || (other.walks && !minion.walks) || !is_within(minion.position, other.position, reach)) return {};
  const Vec2 away = minion.position - other.position;
  if (away == Vec2{}) return unit_vector(Angle::wrapped(static_cast<std::int64_t>(minion.id) * 1237)) * reach;
  return normalised(away) * (reach - length(away)).scaled(1, 2);
}

}  // namespace

void resolve_bodies(World& world, const Rules& rules) {
  // From the places that all had before, so that the order does not matter.
  std::vector<Disc> discs;
  world.bodies.clear();
  for_each_living(world, [&](const Unit& unit) {
    if (is_structure(unit.kind)) return;
    const Fixed radius = rules_of(unit, rules).radius;
    discs.push_back({unit.id, unit.position(), radius, unit.kind == Kind::minion && unit.mover.stick});
    if (unit.kind != Kind::minion && world.now() - unit.moved_at >= settling_time) {
      world.bodies.push_back({unit.id, unit.position(), radius});
    }
  });
  for (Creature& minion : world.creatures) {
    if (minion.kind != Kind::minion || minion.dead || world.now() < minion.mover.push.end) continue;
    const Disc own{minion.id, minion.position(), rules_of(minion, rules).radius, minion.mover.stick.has_value()};
    Vec2 nudge;
    for (const Disc& other : discs) nudge = nudge + nudge_for(own, other);
    if (is_within(nudge, {}, millimetres(10))) continue;
    if (!is_within(nudge, {}, longest_nudge)) nudge = normalised(nudge) * longest_nudge;
    Body& body = minion.mover.body;
    const Vec2 moved = rules.terrain.pushed_out(body.position + nudge, body.height);
    if (rules.terrain.overlap(moved, body.height) == Fixed{}) body.position = moved;
  }
}

}  // namespace forestep::sim
