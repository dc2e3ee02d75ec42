#include "client/render/debug_lines.hpp"

#include <algorithm>
#include <array>
#include <glm/geometric.hpp>

namespace forestep::render {
namespace {

constexpr float feather_px = 1.3F;
constexpr float mark_width_px = 2.5F;
constexpr float box_height_m = 0.16F;

/// Edges fade through a darker shade, which sets a line off from ground of its own brightness.
glm::vec4 edge_of(glm::vec4 colour) {
  return {glm::vec3(colour) * 0.25F, 0};
}

/// The unit vector to the left of the way from one pixel to another.
glm::vec2 left_of(glm::vec2 from, glm::vec2 to) {
  return glm::vec2(from.y - to.y, to.x - from.x) / std::max(glm::distance(from, to), 1e-6F);
}

/// The offset that keeps a corner one unit from both its edges, cut short where the corner is sharp.
glm::vec2 mitre(glm::vec2 left_before, glm::vec2 left_after) {
  return (left_before + left_after) / std::max(1 + glm::dot(left_before, left_after), 0.4F);
}

}  // namespace

DebugLineBuilder::DebugLineBuilder(Mesh& mesh, const Camera& camera, glm::vec2 size_px, float pixel_scale)
    : mesh_(mesh), camera_(camera), half_size_px_(size_px / 2.0F), pixel_scale_(pixel_scale) {}

std::optional<glm::vec3> DebugLineBuilder::to_pixels(glm::vec3 world) const {
  // Sliding toward the eye changes only the depth, and keeps a line out of the ground that it lies on.
  const glm::vec4 clip = camera_.view_projection() * glm::vec4(glm::mix(world, camera_.eye(), 0.005F), 1);
  if (clip.w < 0.1F) return std::nullopt;
  return glm::vec3(clip) / clip.w * glm::vec3(half_size_px_, 1);
}

std::vector<glm::vec3> DebugLineBuilder::to_pixels(std::span<const glm::vec3> points,
                                                   float least_step_px) const {
  std::vector<glm::vec3> pixels;
  for (const glm::vec3& point : points) {
    const std::optional<glm::vec3> pixel = to_pixels(point);
    if (!pixel) continue;
    const float least_px = &point == &points.back() ? 0.01F : least_step_px;
    if (pixels.empty() || glm::length(glm::vec2(*pixel - pixels.back())) >= least_px)
      pixels.push_back(*pixel);
  }
  return pixels;
}

Vertex DebugLineBuilder::vertex(glm::vec3 pixel, glm::vec2 offset_px, glm::vec4 colour) const {
  return {{(glm::vec2(pixel) + offset_px) / half_size_px_, pixel.z}, colour};
}

void DebugLineBuilder::ribbon(std::span<const glm::vec3> pixels, bool closed, float width_px,
                              glm::vec4 colour) {
  const std::size_t count = pixels.size();
  if (count < 2) return;
  const std::size_t segments = closed ? count : count - 1;
  const float core_px = std::max(width_px * pixel_scale_ / 2 - 0.35F, 0.1F);
  const auto left_of_segment = [&](std::size_t i) { return left_of(pixels[i], pixels[(i + 1) % count]); };
  const auto section = [&](std::size_t i) {
    const std::size_t before = i > 0 ? i - 1 : (closed ? segments - 1 : 0);
    const glm::vec2 side = mitre(left_of_segment(before), left_of_segment(std::min(i, segments - 1)));
    return std::array{vertex(pixels[i], side * (core_px + feather_px), edge_of(colour)),
                      vertex(pixels[i], side * core_px, colour), vertex(pixels[i], -side * core_px, colour),
                      vertex(pixels[i], -side * (core_px + feather_px), edge_of(colour))};
  };
  std::array from = section(0);
  for (std::size_t i = 1; i <= segments; ++i) {
    const std::array to = section(i % count);
    for (std::size_t band = 0; band < 3; ++band)
      add_quad(mesh_, from[band], from[band + 1], to[band + 1], to[band]);
    from = to;
  }
}

void DebugLineBuilder::fill(glm::vec3 pixel, std::span<const glm::vec2> corners_px, glm::vec4 colour) {
  const std::size_t count = corners_px.size();
  const auto corner = [&](std::size_t i) { return corners_px[i % count]; };
  const auto fringe = [&](std::size_t i) {
    const glm::vec2 inward =
        mitre(left_of(corner(i + count - 1), corner(i)), left_of(corner(i), corner(i + 1)));
    return vertex(pixel, corner(i) - inward * feather_px, edge_of(colour));
  };
  for (std::size_t i = 0; i < count; ++i) {
    const Vertex a = vertex(pixel, corner(i), colour);
    const Vertex b = vertex(pixel, corner(i + 1), colour);
    mesh_.insert(mesh_.end(), {vertex(pixel, corner(0), colour), a, b});
    add_quad(mesh_, a, fringe(i), fringe(i + 1), b);
  }
}

void DebugLineBuilder::dot(glm::vec3 world, float radius_px, glm::vec4 colour) {
  constexpr int sides = 10;
  std::array<glm::vec2, sides> corners{};
  for (int i = 0; i < sides; ++i) corners[i] = heading(step_angle(i, sides)) * radius_px * pixel_scale_;
  if (const std::optional<glm::vec3> pixel = to_pixels(world)) fill(*pixel, corners, colour);
}

void DebugLineBuilder::add(const scene::Mark& mark) {
  const auto polygon = [&](int sides, float radius, float first_rad, float height_m) {
    std::vector<glm::vec3> points(sides);
    for (int i = 0; i < sides; ++i) {
      points[i] = mark.position + heading(first_rad + step_angle(i, sides)) * radius + z_axis * height_m;
    }
    return points;
  };
  const auto loop = [&](const std::vector<glm::vec3>& points, float width_px) {
    ribbon(to_pixels(points, 0.01F), true, width_px, mark.colour);
  };
  const auto line = [&](glm::vec3 from, glm::vec3 to, float width_px) {
    ribbon(to_pixels(std::array{from, to}, 0.01F), false, width_px, mark.colour);
  };
  switch (mark.shape) {
    case scene::MarkShape::box: {
      const float to_corner = mark.radius * std::numbers::sqrt2_v<float>;
      const std::vector<glm::vec3> base = polygon(4, to_corner, turn_rad / 8, 0);
      loop(base, mark_width_px);
      loop(polygon(4, to_corner, turn_rad / 8, box_height_m), mark_width_px / 2);
      for (const glm::vec3 corner : base) line(corner, corner + z_axis * box_height_m, mark_width_px / 2);
      break;
    }
    case scene::MarkShape::diamond: loop(polygon(4, mark.radius, 0, 0), mark_width_px); break;
    case scene::MarkShape::ring: loop(polygon(48, mark.radius, 0, 0), mark_width_px); break;
    case scene::MarkShape::cross: {
      const std::vector<glm::vec3> tips = polygon(4, mark.radius, turn_rad / 8, 0);
      line(tips[0], tips[2], mark_width_px);
      line(tips[1], tips[3], mark_width_px);
      break;
    }
    case scene::MarkShape::dot: break;
  }
  dot(mark.position, mark.shape == scene::MarkShape::dot ? 3.5F : 2.5F, mark.colour);
}

void DebugLineBuilder::add(const scene::Stroke& stroke) {
  // A trail has a point for every picture, and most are too close together to matter.
  std::vector<glm::vec3> pixels = to_pixels(stroke.points, 4 * pixel_scale_);
  if (pixels.size() < 2) return;
  if (stroke.arrowhead) {
    const glm::vec3 tip = pixels.back();
    const auto from_tip = [&](glm::vec3 pixel) { return glm::length(glm::vec2(pixel - tip)); };
    const float full_px = (7 + 2.5F * stroke.width_px) * pixel_scale_;
    while (pixels.size() > 1 && from_tip(pixels.back()) < full_px) pixels.pop_back();
    const glm::vec3 shaft = pixels.back();
    const float length_px = std::min(full_px, from_tip(shaft));
    if (length_px < 1) return;
    const glm::vec3 base = glm::mix(tip, shaft, length_px / from_tip(shaft));
    const glm::vec2 wing = left_of(shaft, tip) * length_px * 0.45F;
    fill(base, std::array{glm::vec2(tip - base), wing, -wing}, stroke.colour);
    if (length_px < from_tip(shaft)) pixels.push_back(base);
  }
  ribbon(pixels, false, stroke.width_px, stroke.colour);
}

}  // namespace forestep::render
