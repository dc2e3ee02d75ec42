#pragma once

#include <glm/vec2.hpp>
#include <optional>
#include <span>
#include <vector>

#include "client/render/camera.hpp"
#include "client/render/geometry/mesh.hpp"
#include "client/scene/scene.hpp"

namespace forestep::render {

/// Builds marks and strokes as triangles in normalised device coordinates. Lines are laid out in pixels, so
/// that they are equally wide at any zoom, and have soft edges in place of multisampling.
class DebugLineBuilder {
 public:
  DebugLineBuilder(Mesh& mesh, const Camera& camera, glm::vec2 size_px, float pixel_scale);

  void add(const scene::Mark& mark);
  void add(const scene::Stroke& stroke);

 private:
  /// Pixels from the middle of the viewport in x and y, and depth in z.
  std::optional<glm::vec3> to_pixels(glm::vec3 world) const;
  std::vector<glm::vec3> to_pixels(std::span<const glm::vec3> points, float least_step_px) const;
  Vertex vertex(glm::vec3 pixel, glm::vec2 offset_px, glm::vec4 colour) const;

  void ribbon(std::span<const glm::vec3> pixels, bool closed, float width_px, glm::vec4 colour);
  void fill(glm::vec3 pixel, std::span<const glm::vec2> corners_px, glm::vec4 colour);
  void dot(glm::vec3 world, float radius_px, glm::vec4 colour);

  Mesh& mesh_;
  const Camera& camera_;
  glm::vec2 half_size_px_;
  float pixel_scale_;
};

}  // namespace forestep::render
