#include "shared/sim/path_finding.hpp"

#include <algorithm>
#include <limits>

#include "shared/core/angle.hpp"

namespace forestep::sim {
namespace {

/// The corners of a polygon that a body can walk round the shape on.
std::vector<Vec2> corners_around(const Shape& shape) {
  const Fixed berth = shape.radius + body_radius + millimetres(100);
  if (shape.is_box) {
    const Vec2 low = shape.a - Vec2{berth, berth};
    const Vec2 high = shape.b + Vec2{berth, berth};
    return {low, {high.x, low.y}, high, {low.x, high.y}};
  }
  // Half an octagon at each end, whose sides keep the berth: 1 / cos 22.5° is just under 13 / 12.
  constexpr int eighth = Angle::per_turn / 8;
  const int first = angle_of(shape.b - shape.a).steps - eighth * 3 / 2;
  std::vector<Vec2> corners(8);
  for (int corner = 0; corner < 8; ++corner) {
    const Vec2 outward = unit_vector(Angle::wrapped(first + corner * eighth));
    corners[corner] = (corner < 4 ? shape.b : shape.a) + outward * berth.scaled(13, 12);
  }
  return corners;
}

}  // namespace

bool is_dry_and_clear(const Terrain& terrain, Vec2 from, Vec2 to) {
  const Vec2 way = normalised(to - from);
  const Fixed distance = length(to - from);
  const auto passes = [&](const std::vector<Shape>& shapes, Fixed radius) {
    return std::ranges::none_of(
        shapes, [&](const Shape& shape) { return runs_into(shape, from, way, distance, radius); });
  };
  return terrain.overlap(from, {}) == Fixed{} && terrain.ground_height(from) == Fixed{} &&
         terrain.overlap(to, {}) == Fixed{} && passes(terrain.water, {}) &&
         passes(terrain.ledges, ledge_clearance) && passes(terrain.walls, body_radius);
}

PathFinder::PathFinder(const Terrain& terrain) {
  for (const auto* shapes : {&terrain.walls, &terrain.ledges, &terrain.water}) {
    for (const Shape& shape : *shapes) {
      for (const Vec2 corner : corners_around(shape)) {
        if (is_dry_and_clear(terrain, corner, corner)) corners_.push_back({corner});
      }
    }
  }
  for (std::size_t a = 0; a < corners_.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      if (!is_dry_and_clear(terrain, corners_[a].position, corners_[b].position)) continue;
      corners_[a].in_sight.push_back(b);
      corners_[b].in_sight.push_back(a);
    }
  }
}

std::vector<Vec2> PathFinder::find(const Terrain& terrain, Vec2 from, Vec2 to) const {
  if (is_dry_and_clear(terrain, from, to)) return {from, to};

  // A* search, backward from the goal, so that each corner knows the next.
  constexpr std::int64_t unreached = std::numeric_limits<std::int64_t>::max() / 2;
  const std::size_t goal = corners_.size();
  struct Visit {
    std::int64_t cost = unreached;
    std::size_t next = 0;
    bool settled = false;
  };
  std::vector<Visit> visits(corners_.size());
  for (std::size_t corner = 0; corner < goal; ++corner) {
    const Vec2 position = corners_[corner].position;
    if (is_dry_and_clear(terrain, position, to)) visits[corner] = {length(to - position).raw, goal};
  }
  const auto promise = [&](std::size_t corner) {
    return visits[corner].settled ? unreached
                                  : visits[corner].cost + length(from - corners_[corner].position).raw;
  };
  for (std::size_t round = 0; round < goal; ++round) {
    std::size_t best = 0;
    for (std::size_t corner = 1; corner < goal; ++corner) {
      if (promise(corner) < promise(best)) best = corner;
    }
    if (promise(best) >= unreached) break;
    if (is_dry_and_clear(terrain, from, corners_[best].position)) {
      std::vector<Vec2> path{from};
      for (std::size_t corner = best; corner != goal; corner = visits[corner].next) {
        path.push_back(corners_[corner].position);
      }
      path.push_back(to);
      return path;
    }
    visits[best].settled = true;
    for (const std::size_t other : corners_[best].in_sight) {
      const std::int64_t cost =
          visits[best].cost + length(corners_[other].position - corners_[best].position).raw;
      if (cost < visits[other].cost) visits[other] = {cost, best};
    }
  }
  return {};
}

}  // namespace forestep::sim
