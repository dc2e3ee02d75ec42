#include "client/render/mesh.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <glm/ext/matrix_transform.hpp>

namespace forestep::render {
namespace {

/// A warm sun, a cool sky, and a fill from the camera's side, so that the faces we see are never murky.
glm::vec3 light_on(glm::vec3 normal) {
  static const glm::vec3 to_sun = glm::normalize(glm::vec3(-shadow_reach, 1));
  const float sun = std::max(glm::dot(normal, to_sun), 0.0F);
  const float fill = std::max(glm::dot(normal, glm::vec3(-0.35F, -0.88F, 0.3F)), 0.0F);
  return glm::vec3(0.52F, 0.55F, 0.64F) + glm::vec3(0.52F, 0.48F, 0.36F) * sun +
         glm::vec3(0.27F, 0.24F, 0.18F) * fill;
}

}  // namespace

Vertex::Vertex(glm::vec3 at, glm::vec4 rgba)
    : position(at), colour(glm::round(glm::clamp(rgba, 0.0F, 1.0F) * 255.0F)) {}

void add_quad(Mesh& mesh, const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) {
  mesh.insert(mesh.end(), {a, b, c, a, c, d});
}

glm::vec3 heading(float angle_rad) {
  return {std::cos(angle_rad), std::sin(angle_rad), 0};
}

float step_angle(int step, int count) {
  return turn_rad * static_cast<float>(step) / static_cast<float>(count);
}

float scatter(glm::vec2 place, int salt) {
  const auto cell = [](float metres) { return static_cast<std::uint32_t>(std::lround(metres * 64)); };
  std::uint32_t bits = cell(place.x) * 0x9E3779B1U + cell(place.y) * 0x85EBCA77U +
                       static_cast<std::uint32_t>(salt + 1) * 0xC2B2AE3DU;
  for (int round = 0; round < 2; ++round) bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
  return static_cast<float>(bits >> 8U) / (1U << 24U);
}

MeshBuilder MeshBuilder::moved(glm::vec3 offset) const {
  MeshBuilder part = *this;
  part.transform_ = glm::translate(transform_, offset);
  return part;
}

MeshBuilder MeshBuilder::turned(float angle_rad, glm::vec3 axis) const {
  MeshBuilder part = *this;
  part.transform_ = glm::rotate(transform_, angle_rad, axis);
  return part;
}

MeshBuilder MeshBuilder::scaled(glm::vec3 factors) const {
  MeshBuilder part = *this;
  part.transform_ = glm::scale(transform_, factors);
  return part;
}

MeshBuilder MeshBuilder::aimed(glm::vec3 direction) const {
  const glm::vec3 axis = glm::cross(z_axis, direction);
  const float sine = glm::length(axis);
  return turned(std::atan2(sine, direction.z), sine > 1e-6F ? axis : x_axis);
}

MeshBuilder MeshBuilder::dyed(glm::vec4 colour) const {
  MeshBuilder part = *this;
  part.dye_ = colour;
  return part;
}

void MeshBuilder::lit_triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 colour) const {
  const glm::vec3 normal = glm::cross(b - a, c - a);
  const float length = glm::length(normal);
  if (length < 1e-8F) return;
  const glm::vec4 paint = dye_.a < 0 ? glm::vec4(colour, 1) : dye_;
  Vertex vertex(a, paint * glm::vec4(light_on(normal / length), 1));
  for (const glm::vec3 corner : {a, b, c}) {
    vertex.position = corner;
    mesh_->push_back(vertex);
  }
}

void MeshBuilder::triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 colour) const {
  lit_triangle(to_world(a), to_world(b), to_world(c), colour);
}

void MeshBuilder::quad(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d, glm::vec3 colour) const {
  const glm::vec3 first = to_world(a);
  const glm::vec3 opposite = to_world(c);
  lit_triangle(first, to_world(b), opposite, colour);
  lit_triangle(first, opposite, to_world(d), colour);
}

void MeshBuilder::sheet(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d, glm::vec3 colour) const {
  quad(a, b, c, d, colour);
  quad(a, d, c, b, colour);
}

void MeshBuilder::box(glm::vec3 centre, glm::vec3 size, glm::vec3 colour) const {
  for (int axis = 0; axis < 3; ++axis) {
    for (const float side : {-0.5F, 0.5F}) {
      glm::vec3 middle = centre;
      glm::vec3 u{0};
      glm::vec3 v{0};
      middle[axis] += size[axis] * side;
      u[(axis + 1) % 3] = size[(axis + 1) % 3] * side;
      v[(axis + 2) % 3] = size[(axis + 2) % 3] / 2;
      quad(middle - u - v, middle + u - v, middle + u + v, middle - u + v, colour);
    }
  }
}

void MeshBuilder::lathe(std::initializer_list<glm::vec2> profile, int sides, glm::vec3 colour) const {
  const auto at = [](glm::vec3 outward, glm::vec2 point) { return outward * point.x + z_axis * point.y; };
  for (int side = 0; side < sides; ++side) {
    // Half a step round, so that a face and not an edge looks along x.
    const glm::vec3 from = heading(step_angle(2 * side - 1, 2 * sides));
    const glm::vec3 to = heading(step_angle(2 * side + 1, 2 * sides));
    for (const glm::vec2* low = profile.begin(); low + 1 < profile.end(); ++low) {
      quad(at(from, low[0]), at(to, low[0]), at(to, low[1]), at(from, low[1]), colour);
    }
  }
}

void MeshBuilder::ball(glm::vec3 centre, glm::vec3 radii, glm::vec3 colour, int sides) const {
  moved(centre).scaled(radii).lathe({{0, -1}, {0.85F, -0.6F}, {1.05F, 0.1F}, {0.7F, 0.75F}, {0, 1}}, sides,
                                    colour);
}

void MeshBuilder::rod(glm::vec3 from, glm::vec3 to, float from_radius, float to_radius,
                      glm::vec3 colour) const {
  const float length = glm::distance(from, to);
  moved(from).aimed(to - from).lathe({{0, 0}, {from_radius, 0}, {to_radius, length}, {0, length}}, 5, colour);
}

}  // namespace forestep::render
