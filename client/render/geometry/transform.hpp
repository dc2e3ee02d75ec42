#pragma once

#include <cmath>
#include <glm/ext/matrix_transform.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

namespace forestep::render {

inline constexpr glm::vec3 x_axis{1, 0, 0};
inline constexpr glm::vec3 y_axis{0, 1, 0};
inline constexpr glm::vec3 z_axis{0, 0, 1};

/// Where a part is, how it is turned and how large. Each method gives a transform within this one.
struct Transform {
  glm::mat4 matrix{1};

  Transform moved(glm::vec3 offset) const { return {glm::translate(matrix, offset)}; }
  Transform turned(float angle_rad, glm::vec3 axis) const { return {glm::rotate(matrix, angle_rad, axis)}; }
  Transform scaled(glm::vec3 factors) const { return {glm::scale(matrix, factors)}; }
  /// With its z axis along `direction`.
  Transform aimed(glm::vec3 direction) const {
    const glm::vec3 axis = glm::cross(z_axis, direction);
    const float sine = glm::length(axis);
    return turned(std::atan2(sine, direction.z), sine > 1e-6F ? axis : x_axis);
  }
  /// Stretches a part that is `length_m` long, up its z axis, between two points.
  Transform spanning(glm::vec3 from, glm::vec3 to, float length_m) const {
    return moved(from).aimed(to - from).scaled({1, 1, glm::distance(from, to) / length_m});
  }

  glm::vec3 to_world(glm::vec3 point) const { return glm::vec3(matrix * glm::vec4(point, 1)); }
};

}  // namespace forestep::render
