#include "client/render/geometry/mesh.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace forestep::render {
namespace {

glm::vec3 light_on(glm::vec3 normal) {
  return sky_light + sun_light.colour * std::max(glm::dot(normal, sun_light.towards), 0.0F) +
         fill_light.colour * std::max(glm::dot(normal, fill_light.towards), 0.0F);
}

std::uint8_t to_byte(float share) {
  return static_cast<std::uint8_t>(std::clamp(static_cast<int>(share * 510) + 1, 0, 510) / 2);
}

}  // namespace

Vertex::Vertex(glm::vec3 at, glm::vec4 rgba)
    : position(at), colour(to_byte(rgba.r), to_byte(rgba.g), to_byte(rgba.b), to_byte(rgba.a)) {}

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

MeshBuilder MeshBuilder::within(const Transform& transform) const {
  MeshBuilder part = *this;
  part.transform_ = transform;
  return part;
}

MeshBuilder MeshBuilder::glowing() const {
  MeshBuilder part = *this;
  part.shading_ = 0.45F;
  return part;
}

void MeshBuilder::lit_triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 colour) const {
  const glm::vec3 normal = glm::cross(b - a, c - a);
  const float length = glm::length(normal);
  if (length < 1e-8F) return;
  Vertex vertex(a, lit_ == Lit::later
                       ? glm::vec4(colour, shading_)
                       : glm::vec4(colour * glm::mix(glm::vec3(1), light_on(normal / length), shading_), 1));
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

void MeshBuilder::rod(glm::vec3 from, glm::vec3 to, float from_radius, float to_radius, glm::vec3 colour,
                      int sides) const {
  const float length = glm::distance(from, to);
  moved(from).aimed(to - from).lathe({{0, 0}, {from_radius, 0}, {to_radius, length}, {0, length}}, sides,
                                     colour);
}

void MeshBuilder::gem(glm::vec3 centre, glm::vec3 radii, glm::vec3 colour, int sides) const {
  moved(centre).scaled(radii).lathe({{0, -1}, {1, 0}, {0, 1}}, sides, colour);
}

}  // namespace forestep::render
