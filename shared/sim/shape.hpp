#pragma once

#include <algorithm>

#include "shared/core/fixed.hpp"

namespace forestep::sim {

/// An area of the map: the box with corners `a` (south-west) and `b`, or all within `radius` of the line from
/// `a` to `b`, which is a disc when they are the same.
struct Shape {
  bool is_box = true;
  Vec2 a;
  Vec2 b;
  Fixed radius;
  Fixed height;  ///< of a wall or a ledge; for water, its depth
};

struct Gap {
  Fixed distance;  ///< to the outline; negative inside
  Vec2 outward;    ///< the unit vector in which the distance grows
};

Gap gap_to(const Shape& shape, Vec2 point);

/// A cheap test that is never false when the line from `from` to `to` comes within `reach` of the shape.
constexpr bool may_touch(const Shape& shape, Vec2 from, Vec2 to, Fixed reach) {
  const Fixed margin = reach + shape.radius;
  const auto overlaps = [margin](Fixed a, Fixed b, Fixed c, Fixed d) {
    return std::min(a, b) - margin <= std::max(c, d) && std::min(c, d) <= std::max(a, b) + margin;
  };
  return overlaps(shape.a.x, shape.b.x, from.x, to.x) && overlaps(shape.a.y, shape.b.y, from.y, to.y);
}

/// How far a disc can go from `from` along the unit vector `way` before it meets the shape, up to `limit`.
/// A disc that only grazes the outline goes on.
Fixed free_run(const Shape& shape, Vec2 from, Vec2 way, Fixed limit, Fixed disc_radius);

/// Whether the disc meets the shape at all. It takes a few steps, however long it runs along the outline.
bool runs_into(const Shape& shape, Vec2 from, Vec2 way, Fixed limit, Fixed disc_radius);

}  // namespace forestep::sim
