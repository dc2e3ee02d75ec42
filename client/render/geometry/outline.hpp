#pragma once

// Convex polygons on the ground, and the shape of the land.

#include <glm/vec2.hpp>
#include <vector>

#include "client/scene/scene.hpp"

namespace forestep::render {

/// A convex polygon, anticlockwise. An empty one covers nothing.
using Outline = std::vector<glm::vec2>;

struct Bounds {
  glm::vec2 low{0};
  glm::vec2 high{0};

  bool overlaps(const Bounds& other) const {
    return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y && other.low.y < high.y;
  }
  /// Bounds that tile the ground share no point.
  bool holds(glm::vec2 p) const { return low.x <= p.x && p.x < high.x && low.y <= p.y && p.y < high.y; }
};

Bounds bounds_of(const Outline& outline);
Outline outline_of(const Bounds& bounds);

/// The area's edge, moved outward by `margin_m`, or inward if that is negative.
Outline outline_of(const scene::GroundShape& area, float margin_m = 0);

/// All that the outline passes over as it slides by `offset`.
Outline swept(const Outline& outline, glm::vec2 offset);

/// Returns the part of `piece` that is within `cutter`, and adds the other parts to `outside`.
Outline cut(const Outline& piece, const Outline& cutter, std::vector<Outline>& outside);

/// How far a point is inside the area's edge; negative outside.
float depth_inside(const scene::GroundShape& area, glm::vec2 point);
float depth_inside(const Outline& outline, glm::vec2 point);

inline constexpr float water_level_m = -0.08F;

/// The height of the highest ground at a point that is not above `ceiling_m`.
float ground_height(const scene::Landscape& landscape, glm::vec2 point, float ceiling_m);

}  // namespace forestep::render
