#pragma once

// Builds triangles from simple shapes. Light is worked out here, once a face, so that shaders stay trivial.

#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <initializer_list>
#include <numbers>
#include <vector>

namespace forestep::render {

inline constexpr float turn_rad = 2 * std::numbers::pi_v<float>;
inline constexpr glm::vec3 x_axis{1, 0, 0};
inline constexpr glm::vec3 y_axis{0, 1, 0};
inline constexpr glm::vec3 z_axis{0, 0, 1};

/// How far a shadow reaches for each metre of height.
inline constexpr glm::vec2 shadow_reach{0.6F, -0.3F};

struct Vertex {
  Vertex(glm::vec3 at, glm::vec4 rgba);
  glm::vec3 position;
  glm::u8vec4 colour;
};

/// Three vertices a triangle, anticlockwise from the front.
using Mesh = std::vector<Vertex>;

void add_quad(Mesh& mesh, const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d);

/// The level unit vector at an angle anticlockwise from east.
glm::vec3 heading(float angle_rad);

/// The angle of one of `count` even steps round a circle.
float step_angle(int step, int count);

/// A number from 0 to 1 that looks random, and is always the same for a place and a salt.
float scatter(glm::vec2 place, int salt = 0);

/// Adds lit shapes to a mesh. It is a cheap value: `moved`, `turned` and `scaled` give a builder for a part.
class MeshBuilder {
 public:
  explicit MeshBuilder(Mesh& mesh) : mesh_(&mesh) {}

  MeshBuilder moved(glm::vec3 offset) const;
  MeshBuilder turned(float angle_rad, glm::vec3 axis) const;
  MeshBuilder scaled(glm::vec3 factors) const;
  /// With its z axis along `direction`.
  MeshBuilder aimed(glm::vec3 direction) const;
  /// Paints every shape in this colour instead of its own.
  MeshBuilder dyed(glm::vec4 colour) const;

  glm::vec3 to_world(glm::vec3 point) const { return glm::vec3(transform_ * glm::vec4(point, 1)); }

  void triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 colour) const;
  void quad(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d, glm::vec3 colour) const;
  /// A quad that is seen from both sides.
  void sheet(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d, glm::vec3 colour) const;
  void box(glm::vec3 centre, glm::vec3 size, glm::vec3 colour) const;
  /// Spins a profile of (radius, height) points, from the bottom up, round the z axis.
  void lathe(std::initializer_list<glm::vec2> profile, int sides, glm::vec3 colour) const;
  void ball(glm::vec3 centre, glm::vec3 radii, glm::vec3 colour, int sides = 6) const;
  void rod(glm::vec3 from, glm::vec3 to, float from_radius, float to_radius, glm::vec3 colour) const;

 private:
  void lit_triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 colour) const;

  Mesh* mesh_;
  glm::mat4 transform_{1};
  glm::vec4 dye_{-1};  ///< none while negative
};

}  // namespace forestep::render
