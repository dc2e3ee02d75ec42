#include "client/render/geometry/outline.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <limits>

#include "client/render/geometry/mesh.hpp"

namespace forestep::render {
namespace {

float leftness(glm::vec2 direction, glm::vec2 offset) {
  return direction.x * offset.y - direction.y * offset.x;
}

/// The part of a piece to the left of the line through two points; nothing if that is a mere sliver.
Outline left_part(const Outline& piece, glm::vec2 from, glm::vec2 to) {
  Outline part;
  float farthest = 0;
  for (std::size_t i = 0; i < piece.size(); ++i) {
    const glm::vec2 here = piece[i];
    const glm::vec2 next = piece[(i + 1) % piece.size()];
    const float here_left = leftness(to - from, here - from);
    const float next_left = leftness(to - from, next - from);
    farthest = std::max(farthest, here_left);
    if (here_left >= 0) part.push_back(here);
    if (here_left * next_left < 0)
      part.push_back(here + (next - here) * (here_left / (here_left - next_left)));
  }
  if (farthest <= 1e-4F * glm::distance(from, to)) part.clear();
  return part;
}

}  // namespace

Bounds bounds_of(const Outline& outline) {
  if (outline.empty()) return {};
  Bounds bounds{outline.front(), outline.front()};
  for (const glm::vec2 point : outline) bounds = {glm::min(bounds.low, point), glm::max(bounds.high, point)};
  return bounds;
}

Outline outline_of(const Bounds& bounds) {
  if (bounds.low.x >= bounds.high.x || bounds.low.y >= bounds.high.y) return {};
  return {bounds.low, {bounds.high.x, bounds.low.y}, bounds.high, {bounds.low.x, bounds.high.y}};
}

Outline outline_of(const scene::GroundShape& area, float margin_m) {
  if (area.is_box) return outline_of(Bounds{area.a - margin_m, area.b + margin_m});
  const float radius = area.radius + margin_m;
  if (radius <= 0) return {};
  const glm::vec2 along = area.b - area.a;
  const int sides = area.radius > 1.5F ? 24 : 12;
  Outline disc;
  for (int side = 0; side < sides; ++side) {
    const float angle = std::atan2(along.y, along.x) + step_angle(side, sides);
    disc.push_back(area.a + glm::vec2(heading(angle)) * radius);
  }
  return swept(disc, along);
}

Outline swept(const Outline& outline, glm::vec2 offset) {
  if (glm::length(offset) < 1e-4F) return outline;
  Outline result;
  const std::size_t count = outline.size();
  // Edges that face the way of the slide move with it, and the others stay.
  const auto shift_of_edge = [&](std::size_t edge) {
    return leftness(outline[(edge + 1) % count] - outline[edge], offset) < 0 ? offset : glm::vec2(0);
  };
  for (std::size_t i = 0; i < count; ++i) {
    const glm::vec2 before = shift_of_edge((i + count - 1) % count);
    const glm::vec2 after = shift_of_edge(i);
    result.push_back(outline[i] + before);
    if (after != before) result.push_back(outline[i] + after);
  }
  return result;
}

Outline cut(const Outline& piece, const Outline& cutter, std::vector<Outline>& outside) {
  const std::size_t first_part = outside.size();
  Outline inside = cutter.empty() ? Outline{} : piece;
  for (std::size_t i = 0; i < cutter.size() && !inside.empty(); ++i) {
    const glm::vec2 next = cutter[(i + 1) % cutter.size()];
    Outline beyond = left_part(inside, next, cutter[i]);
    if (beyond.empty()) continue;
    outside.push_back(std::move(beyond));
    inside = left_part(inside, cutter[i], next);
  }
  if (inside.empty()) {  // a miss leaves the piece whole
    outside.resize(first_part);
    outside.push_back(piece);
  }
  return inside;
}

float depth_inside(const scene::GroundShape& area, glm::vec2 point) {
  if (area.is_box) {
    const glm::vec2 depth = glm::min(point - area.a, area.b - point);
    return std::min(depth.x, depth.y);
  }
  const glm::vec2 along = area.b - area.a;
  const float share = glm::dot(point - area.a, along) / std::max(glm::dot(along, along), 1e-6F);
  return area.radius - glm::distance(point, area.a + along * std::clamp(share, 0.0F, 1.0F));
}

float depth_inside(const Outline& outline, glm::vec2 point) {
  if (outline.empty()) return -1;
  float depth = std::numeric_limits<float>::max();
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const glm::vec2 edge = outline[(i + 1) % outline.size()] - outline[i];
    depth = std::min(depth, leftness(glm::normalize(edge), point - outline[i]));
  }
  return depth;
}

float ground_height(const scene::Landscape& landscape, glm::vec2 point, float ceiling_m) {
  float height = 0;
  for (const scene::GroundShape& pool : landscape.water) {
    height = std::min(height, -std::min(depth_inside(pool, point), pool.height));
  }
  for (const scene::GroundShape& ledge : landscape.ledges) {
    if (ledge.height <= ceiling_m && depth_inside(ledge, point) >= 0) height = std::max(height, ledge.height);
  }
  return height;
}

}  // namespace forestep::render
