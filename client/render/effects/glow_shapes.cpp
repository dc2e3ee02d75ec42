#include "client/render/effects/glow_shapes.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "client/render/camera.hpp"

namespace forestep::render {

glm::vec4 faded_out(glm::vec4 colour) {
  return {glm::vec3(colour), 0};
}

glm::vec3 whitened(glm::vec3 colour) {
  return glm::mix(colour, white, 0.55F);
}

glm::vec3 towards_camera() {
  return glm::cross(x_axis, Camera::up());
}

glm::vec3 colour_of(scene::Look look, glm::vec3 maker) {
  switch (look) {
    case scene::Look::steel:
    case scene::Look::hook: return {0.85F, 0.9F, 1};
    case scene::Look::arrow: return {0.85F, 1, 0.6F};
    case scene::Look::fire: return {1, 0.33F, 0.06F};
    case scene::Look::frost: return {0.55F, 0.9F, 1};
    case scene::Look::light: return {1, 0.93F, 0.5F};
    case scene::Look::shadow: return {0.48F, 0.16F, 0.75F};
    case scene::Look::stone: return {0.72F, 0.62F, 0.48F};
    case scene::Look::poison: return {0.55F, 0.9F, 0.12F};
    case scene::Look::wind: return {0.78F, 1, 0.92F};
    case scene::Look::spark: return {0.45F, 0.9F, 1};
    case scene::Look::energy: break;
  }
  return maker;
}

void add_disc(Mesh& mesh, glm::vec3 centre, float radius, glm::vec4 inner, glm::vec4 outer, float dented) {
  static const glm::vec3 step = heading(step_angle(1, 10));
  const Vertex middle(centre, inner);
  Vertex corner(centre + Camera::up() * radius, outer);
  glm::vec2 way{radius, 0};
  for (int i = 0; i < 10; ++i) {
    const Vertex previous = corner;
    way = {way.x * step.x - way.y * step.y, way.x * step.y + way.y * step.x};
    corner.position = centre + (x_axis * way.y + Camera::up() * way.x) * (i % 2 == 0 ? 1 - dented : 1);
    mesh.insert(mesh.end(), {middle, previous, corner});
  }
}

void add_glow(Mesh& mesh, glm::vec3 centre, float radius, glm::vec4 colour) {
  add_disc(mesh, centre, radius, colour, faded_out(colour));
}

void add_orb(Mesh& mesh, glm::vec3 centre, float radius, glm::vec3 colour) {
  centre += towards_camera() * radius;  // clear of the hand that holds it
  add_glow(mesh, centre, radius * 3, {colour, 0.9F});
  add_disc(mesh, centre, radius, {white, 1}, {whitened(colour), 1});
}

void add_streak(Mesh& mesh, glm::vec3 head, glm::vec3 tail, float half_width, glm::vec4 colour) {
  const glm::vec3 across = glm::cross(tail - head, towards_camera());
  const glm::vec3 side = across * (half_width / std::max(glm::length(across), 1e-4F));
  add_quad(mesh, {head + (head - tail) * 0.08F, colour}, {head + side, colour}, {tail, faded_out(colour)},
           {head - side, colour});
}

void add_lightning(Mesh& mesh, glm::vec3 from, glm::vec3 to, int shape, glm::vec4 colour) {
  constexpr int legs = 4;
  const glm::vec3 across = glm::cross(to - from, towards_camera());
  const glm::vec3 side = across * (0.045F / std::max(glm::length(across), 1e-4F));
  glm::vec3 last = from;
  for (int leg = 1; leg <= legs; ++leg) {
    const float swerve =
        leg == legs ? 0 : (leg % 2 == 0 ? 1.0F : -1.0F) * (0.05F + 0.15F * scatter({leg, shape}));
    const glm::vec3 next = glm::mix(from, to, static_cast<float>(leg) / legs) + across * swerve;
    add_quad(mesh, {last - side, colour}, {next - side, colour}, {next + side, colour},
             {last + side, colour});
    last = next;
  }
}

void add_column(Mesh& mesh, glm::vec3 foot, float radius, float height, glm::vec4 colour) {
  const glm::vec4 clear = faded_out(colour);
  const Vertex heart(foot + z_axis * height * 0.2F, colour);
  const Vertex top(foot + z_axis * height, clear);
  for (const float side : {-radius, radius}) {
    const Vertex low(foot + x_axis * side, clear);
    const Vertex high(foot + x_axis * side + z_axis * height * 0.8F, clear);
    mesh.insert(mesh.end(), {heart, low, high, heart, high, top, heart, Vertex(foot, clear), low});
  }
}

void add_flame(Mesh& mesh, glm::vec3 foot, float size, float life) {
  const float height = size * 4 * life * (1 - life);
  foot += z_axis * size * (0.12F + 0.3F * life);
  const auto tongue = [&](float share, glm::vec4 root, glm::vec4 tip) {
    const glm::vec3 side = x_axis * 0.3F * height * share;
    const glm::vec3 up = Camera::up() * height * share;
    add_quad(mesh, {foot - up * 0.15F, root}, {foot + side + up * 0.2F, root}, {foot + up, tip},
             {foot - side + up * 0.2F, root});
  };
  tongue(1, {1, 0.45F, 0.08F, 0.95F}, {0.9F, 0.15F, 0.05F, 0.7F});
  tongue(0.55F, {1, 0.95F, 0.5F, 1}, {1, 0.7F, 0.15F, 1});
}

void add_spray(Mesh& mesh, glm::vec3 origin, float progress, float reach_m, float rise_m, glm::vec4 colour) {
  constexpr int count = 10;
  for (int i = 0; i < count; ++i) {
    const float vigour = 0.55F + 0.45F * scatter({i, 0});
    const auto at = [&](float t) {
      return origin + heading(step_angle(i, count)) * reach_m * vigour * t * (2 - t) +
             z_axis * rise_m * scatter({i, 1}) * 4.0F * t * (1 - t);
    };
    add_streak(mesh, at(progress), at(std::max(progress - 0.25F, 0.0F)), 0.05F, colour);
  }
}

glm::vec3 Sector::spot(int index, int count, float radius) const {
  constexpr float golden_share = 0.618034F;
  const auto place = static_cast<float>(index) + 0.5F;
  return centre + heading(facing + arc * (glm::fract(place * golden_share) - 0.5F)) * radius *
                      std::sqrt(place / static_cast<float>(count));
}

void add_band(Mesh& mesh, const Sector& sector, float inner_m, float outer_m, glm::vec4 inner,
              glm::vec4 outer) {
  const float arc = std::clamp(sector.arc, 0.0F, turn_rad);
  const int sides = 1 + static_cast<int>(arc * std::min(2 + outer_m * 1.2F, 10.0F));
  const glm::vec3 step = heading(arc / static_cast<float>(sides));
  glm::vec3 way = heading(sector.facing - arc / 2);
  Vertex within(sector.centre + way * inner_m, inner);
  Vertex without(sector.centre + way * outer_m, outer);
  for (int side = 0; side < sides; ++side) {
    const Vertex last_within = within;
    const Vertex last_without = without;
    way = {way.x * step.x - way.y * step.y, way.x * step.y + way.y * step.x, 0};
    within.position = sector.centre + way * inner_m;
    without.position = sector.centre + way * outer_m;
    mesh.insert(mesh.end(), {last_within, last_without, without});
    if (inner_m > 0) mesh.insert(mesh.end(), {last_within, without, within});
  }
}

void add_ring(Mesh& mesh, const Sector& sector, float radius, float width, glm::vec4 colour) {
  add_band(mesh, sector, std::max(radius - width, 0.0F), radius, faded_out(colour), colour);
  // Slivers are dear in software, so only a fine ring, which would else break up, has a soft outer edge.
  if (width < 0.12F) add_band(mesh, sector, radius, radius + 0.04F, colour, faded_out(colour));
}

void add_line(Mesh& mesh, glm::vec3 from, glm::vec3 to, float half_width, glm::vec4 colour) {
  const glm::vec3 across = glm::cross(z_axis, to - from);
  const glm::vec3 left = across * (half_width / std::max(glm::length(across), 1e-4F));
  for (const glm::vec3 side : {left, -left})
    add_quad(mesh, {from, colour}, {to, colour}, {to + side, faded_out(colour)},
             {from + side, faded_out(colour)});
}

}  // namespace forestep::render
