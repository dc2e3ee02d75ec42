#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>

namespace forestep::render {

/// Looks down at a point from the south, so that north is up on the screen and the point is in the middle.
/// Screen positions are in the units of `viewport_size`, from the viewport's top-left corner.
class Camera {
 public:
  static constexpr float nearest_distance_m = 2;
  static constexpr float default_distance_m = 18;
  static constexpr float farthest_distance_m = 45;

  /// The distance is clamped to its limits. A narrow viewport shows more, so that it keeps a useful width.
  Camera(glm::vec3 focus, float distance_m, glm::vec2 viewport_size);

  const glm::mat4& view_projection() const { return view_projection_; }
  glm::vec3 focus() const { return focus_; }
  glm::vec3 eye() const { return eye_; }

  /// Where a point appears, which may be outside the viewport; nothing if it is behind the camera.
  std::optional<glm::vec2> project(glm::vec3 world) const;

  /// The point of the level plane at `height_m` that is seen at a screen position.
  glm::vec2 ground_point(glm::vec2 screen, float height_m = 0) const;

  /// False only if the box is wholly out of view.
  bool sees(glm::vec3 low, glm::vec3 high) const;

  /// The direction in the world that is up on the screen. East is always to the right.
  static glm::vec3 up();

 private:
  glm::vec3 focus_;
  glm::vec2 viewport_size_;
  glm::vec3 eye_{0};
  glm::vec2 half_extent_{0};  ///< of the view, one metre from the eye
  glm::mat4 view_projection_{1};
};

}  // namespace forestep::render
