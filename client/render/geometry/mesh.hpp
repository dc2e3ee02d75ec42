#pragma once

// Builds triangles from simple shapes. Scenery is lit here, once a face, so that its shaders stay trivial.

#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <initializer_list>
#include <numbers>
#include <vector>

#include "client/render/geometry/transform.hpp"

namespace forestep::render {

inline constexpr float turn_rad = 2 * std::numbers::pi_v<float>;

/// How far a shadow reaches for each metre of height.
inline constexpr glm::vec2 shadow_reach{0.6F, -0.3F};

struct DirectionalLight {
  glm::vec3 towards;
  glm::vec3 colour;
};

// A cool sky, a warm sun, and a fill from the camera's side, so that the faces we see are never murky.
inline constexpr glm::vec3 sky_light{0.52F, 0.55F, 0.64F};
inline constexpr DirectionalLight sun_light{glm::vec3(-shadow_reach, 1) * 0.8305F, {0.52F, 0.48F, 0.36F}};
inline constexpr DirectionalLight fill_light{{-0.35F, -0.88F, 0.3F}, {0.27F, 0.24F, 0.18F}};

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
  /// What moves is lit later, by a shader; its alpha then says how much it heeds the light.
  enum class Lit { now, later };

  explicit MeshBuilder(Mesh& mesh, Lit lit = Lit::now) : mesh_(&mesh), lit_(lit) {}

  MeshBuilder moved(glm::vec3 offset) const { return within(transform_.moved(offset)); }
  MeshBuilder turned(float angle_rad, glm::vec3 axis) const {
    return within(transform_.turned(angle_rad, axis));
  }
  MeshBuilder scaled(glm::vec3 factors) const { return within(transform_.scaled(factors)); }
  /// With its z axis along `direction`.
  MeshBuilder aimed(glm::vec3 direction) const { return within(transform_.aimed(direction)); }
  /// For flames and crystals, which are hardly shaded.
  MeshBuilder glowing() const;

  glm::vec3 to_world(glm::vec3 point) const { return transform_.to_world(point); }

  void triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 colour) const;
  void quad(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d, glm::vec3 colour) const;
  /// A quad that is seen from both sides.
  void sheet(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d, glm::vec3 colour) const;
  void box(glm::vec3 centre, glm::vec3 size, glm::vec3 colour) const;
  /// Spins a profile of (radius, height) points, from the bottom up, round the z axis.
  void lathe(std::initializer_list<glm::vec2> profile, int sides, glm::vec3 colour) const;
  void ball(glm::vec3 centre, glm::vec3 radii, glm::vec3 colour, int sides = 6) const;
  void rod(glm::vec3 from, glm::vec3 to, float from_radius, float to_radius, glm::vec3 colour,
           int sides = 5) const;
  /// Two pyramids, base to base: the cheapest closed shape.
  void gem(glm::vec3 centre, glm::vec3 radii, glm::vec3 colour, int sides = 4) const;

 private:
  MeshBuilder within(const Transform& transform) const;
  void lit_triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 colour) const;

  Mesh* mesh_;
  Lit lit_;
  Transform transform_;
  float shading_ = 1;
};

}  // namespace forestep::render
