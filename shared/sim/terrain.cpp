#include "shared/sim/terrain.hpp"

#include <algorithm>

namespace forestep::sim {
namespace {

/// Wider than any rounding, so that a body pushed out to a face counts neither as inside nor as away from it.
constexpr Fixed skin = millimetres(1);

/// Calls `visit(shape, clearance)` for all that blocks something of this radius at this height.
void for_each_solid(const Terrain& terrain, Fixed height, Fixed radius, auto&& visit) {
  for (const Shape& wall : terrain.walls) visit(wall, radius);
  for (const Shape& ledge : terrain.ledges) {
    if (ledge.height > height) visit(ledge, std::min(radius, ledge_clearance));
  }
}

Vec2 inside_outer_wall(const Terrain& terrain, Vec2 position, Fixed radius) {
  const Vec2 most = terrain.half_size - Vec2{radius, radius};
  return {std::clamp(position.x, -most.x, most.x), std::clamp(position.y, -most.y, most.y)};
}

}  // namespace

Fixed Terrain::ground_height(Vec2 position) const {
  Fixed top;
  for (const Shape& ledge : ledges) {
    if (may_touch(ledge, position, position, ledge_clearance) &&
        gap_to(ledge, position).distance < ledge_clearance - skin) {
      top = std::max(top, ledge.height);
    }
  }
  if (top > Fixed{}) return top;
  Fixed bed;
  for (const Shape& pool : water) {
    if (!may_touch(pool, position, position, {})) continue;
    // The bank sinks by a metre for each metre from the shore.
    bed = std::min(bed, std::max(gap_to(pool, position).distance, -pool.height));
  }
  return bed;
}

Fixed Terrain::overlap(Vec2 position, Fixed height) const {
  Fixed deepest = length(position - inside_outer_wall(*this, position, body_radius));
  for_each_solid(*this, height, body_radius, [&](const Shape& solid, Fixed clearance) {
    if (!may_touch(solid, position, position, clearance)) return;
    deepest = std::max(deepest, clearance - gap_to(solid, position).distance);
  });
  return deepest > skin ? deepest : Fixed{};
}

Vec2 Terrain::pushed_out(Vec2 position, Fixed height) const {
  // Leaving one shape can enter another, in a corner.
  constexpr int max_passes = 4;
  for (int pass = 0; pass < max_passes; ++pass) {
    const Vec2 before = position;
    for_each_solid(*this, height, body_radius, [&](const Shape& solid, Fixed clearance) {
      if (!may_touch(solid, position, position, clearance)) return;
      const Gap gap = gap_to(solid, position);
      if (gap.distance < clearance) position = position + gap.outward * (clearance - gap.distance);
    });
    position = inside_outer_wall(*this, position, body_radius);
    if (position == before) break;
  }
  return position;
}

const Shape* Terrain::face_ahead(Vec2 position, Fixed height, Vec2 way) const {
  constexpr std::int64_t within_sixty_degrees = -std::int64_t{Fixed::one} * Fixed::one / 2;
  const Shape* highest = nullptr;
  for (const Shape& ledge : ledges) {
    if (ledge.height <= height || !may_touch(ledge, position, position, ledge_clearance + skin)) continue;
    const Gap gap = gap_to(ledge, position);
    if (gap.distance > ledge_clearance + skin || wide_dot(gap.outward, way) > within_sixty_degrees) continue;
    if (highest == nullptr || ledge.height > highest->height) highest = &ledge;
  }
  return highest;
}

Fixed Terrain::clear_distance(Vec2 from, Vec2 way, Fixed limit, Fixed height, Fixed radius) const {
  const Vec2 end = from + way * limit;
  const Vec2 allowed = inside_outer_wall(*this, end, radius);
  const Fixed whole = limit;
  for (const auto axis : {&Vec2::x, &Vec2::y}) {
    if (allowed.*axis == end.*axis || end.*axis == from.*axis) continue;
    const Fixed cut = whole.scaled((allowed.*axis - from.*axis).raw, (end.*axis - from.*axis).raw);
    limit = std::clamp(cut, Fixed{}, limit);
  }
  for_each_solid(*this, height, radius, [&](const Shape& solid, Fixed clearance) {
    limit = free_run(solid, from, way, limit, clearance);
  });
  return limit;
}

}  // namespace forestep::sim
