#include "client/render/camera.hpp"

#include <algorithm>
#include <cmath>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/matrix_access.hpp>

namespace forestep::render {
namespace {

constexpr float tilt_rad = glm::radians(52.0F);
constexpr float half_height_per_metre = 0.315F;
constexpr float narrowest_aspect = 1.05F;
// Closer than this the lens zooms instead, so that the eye never enters a hero or a wall.
constexpr float nearest_eye_m = 14;

glm::vec3 line_of_sight() {
  return {0, std::cos(tilt_rad), -std::sin(tilt_rad)};
}

}  // namespace

Camera::Camera(glm::vec3 focus, float distance_m, glm::vec2 viewport_size)
    : focus_(focus), viewport_size_(glm::max(viewport_size, 1.0F)) {
  const float aspect = viewport_size_.x / viewport_size_.y;
  const float widening = std::clamp(narrowest_aspect / aspect, 1.0F, 3.0F);
  const float distance = std::clamp(distance_m, nearest_distance_m, farthest_distance_m) * widening;
  const float eye_distance = std::max(distance, nearest_eye_m);
  eye_ = focus - line_of_sight() * eye_distance;
  half_extent_ = glm::vec2(aspect, 1) * half_height_per_metre * distance / eye_distance;
  view_projection_ =
      glm::perspective(2 * std::atan(half_extent_.y), aspect, eye_distance / 8, eye_distance * 4) *
      glm::lookAt(eye_, focus, up());
}

glm::vec3 Camera::up() {
  static const glm::vec3 way{0, std::sin(tilt_rad), std::cos(tilt_rad)};
  return way;
}

std::optional<glm::vec2> Camera::project(glm::vec3 world) const {
  const glm::vec4 clip = view_projection_ * glm::vec4(world, 1);
  if (clip.w < 0.01F) return std::nullopt;
  return (glm::vec2(clip.x, -clip.y) / clip.w + 1.0F) * 0.5F * viewport_size_;
}

glm::vec2 Camera::ground_point(glm::vec2 screen, float height_m) const {
  const glm::vec2 offset = (screen / viewport_size_ * 2.0F - 1.0F) * half_extent_;
  const glm::vec3 ray = line_of_sight() + glm::vec3(offset.x, 0, 0) - up() * offset.y;
  // A pointer dragged far above the viewport passes the horizon: it then aims far to the north.
  const float descent = std::max(-ray.z, 0.01F);
  return glm::vec2(eye_ + ray * ((eye_.z - height_m) / descent));
}

bool Camera::sees(glm::vec3 low, glm::vec3 high) const {
  const glm::vec3 centre = (low + high) / 2.0F;
  const glm::vec3 half = (high - low) / 2.0F;
  for (const int axis : {0, 1}) {
    for (const float side : {-1.0F, 1.0F}) {
      const glm::vec4 plane = glm::row(view_projection_, 3) + side * glm::row(view_projection_, axis);
      if (glm::dot(plane, glm::vec4(centre, 1)) + glm::dot(glm::abs(glm::vec3(plane)), half) < 0)
        return false;
    }
  }
  return true;
}

}  // namespace forestep::render
