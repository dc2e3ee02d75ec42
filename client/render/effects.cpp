#include "client/render/effects.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "client/render/camera.hpp"
#include "client/render/outline.hpp"
#include "client/render/pose.hpp"

namespace forestep::render {
namespace {

constexpr glm::vec3 white{1};
constexpr glm::vec3 foam{0.88F, 0.96F, 1};
constexpr glm::vec3 clearance{0, 0, 0.025F};

glm::vec4 faded_out(glm::vec4 colour) {
  return {glm::vec3(colour), 0};
}

glm::vec3 whitened(glm::vec3 colour) {
  return glm::mix(colour, white, 0.55F);
}

glm::vec3 towards_camera() {
  return glm::cross(x_axis, Camera::up());
}

/// A disc that faces the camera, or a star if every second corner is `dented` toward its centre.
void add_disc(Mesh& mesh, glm::vec3 centre, float radius, glm::vec4 inner, glm::vec4 outer,
              float dented = 0) {
  constexpr int corners = 10;
  const auto corner = [&](int i) {
    const glm::vec3 way = heading(step_angle(i, corners)) * radius * (i % 2 == 0 ? 1 : 1 - dented);
    return Vertex(centre + x_axis * way.y + Camera::up() * way.x, outer);
  };
  for (int i = 0; i < corners; ++i)
    mesh.insert(mesh.end(), {Vertex(centre, inner), corner(i), corner(i + 1)});
}

void add_glow(Mesh& mesh, glm::vec3 centre, float radius, glm::vec4 colour) {
  add_disc(mesh, centre, radius, colour, faded_out(colour));
}

void add_orb(Mesh& mesh, glm::vec3 centre, float radius, glm::vec3 colour) {
  centre += towards_camera() * radius;  // clear of the hand that holds it
  add_glow(mesh, centre, radius * 3, {colour, 0.9F});
  add_disc(mesh, centre, radius, {white, 1}, {whitened(colour), 1});
}

/// A level ring that is brightest at its radius and fades inward over `width`.
void add_ring(Mesh& mesh, glm::vec3 centre, float radius, float width, glm::vec4 colour) {
  constexpr int sides = 28;
  const float inner = std::max(radius - width, 0.0F);
  for (int side = 0; side < sides; ++side) {
    const glm::vec3 a = heading(step_angle(side, sides));
    const glm::vec3 b = heading(step_angle(side + 1, sides));
    for (const float edge : {inner, radius + 0.04F}) {
      add_quad(mesh, {centre + a * edge, faded_out(colour)}, {centre + a * radius, colour},
               {centre + b * radius, colour}, {centre + b * edge, faded_out(colour)});
    }
  }
}

/// A ribbon that faces the camera, and thins and fades from head to tail.
void add_streak(Mesh& mesh, glm::vec3 head, glm::vec3 tail, float half_width, glm::vec4 colour) {
  const glm::vec3 across = glm::cross(tail - head, towards_camera());
  const glm::vec3 side = across * (half_width / std::max(glm::length(across), 1e-4F));
  add_quad(mesh, {head + (head - tail) * 0.08F, colour}, {head + side, colour}, {tail, faded_out(colour)},
           {head - side, colour});
}

void add_channel(Mesh& mesh, const view::Figure& figure) {
  const float progress = std::min(figure.gesture_age_s / cast_duration_s, 1.0F);
  const glm::vec3 floor =
      glm::vec3(glm::vec2(figure.position), std::max(figure.position.z, water_level_m)) + clearance;
  add_ring(mesh, floor, 1.05F, 0.5F, {figure.colour, 0.75F});
  add_ring(mesh, floor, 1.05F, 0.08F, {whitened(figure.colour), 1});
  add_ring(mesh, floor, 0.3F + 0.75F * progress, 0.1F, {white, 0.85F});
  for (int mote = 0; mote < 8; ++mote) {
    const glm::vec3 foot = floor + heading(step_angle(mote, 8) + progress * 1.5F) * 1.05F;
    const float height = (0.3F + progress) * (mote % 2 == 0 ? 1 : 0.6F);
    add_streak(mesh, foot + z_axis * height, foot, 0.045F, {whitened(figure.colour), 0.95F});
  }
}

void add_dash_streaks(Mesh& mesh, const view::Figure& figure) {
  const glm::vec3 ahead = heading(figure.facing);
  const glm::vec3 left = glm::cross(z_axis, ahead);
  const float length = std::min(0.6F + figure.gesture_age_s * 9, 2.0F);
  const float strength = 0.8F - 0.6F * glm::smoothstep(0.3F, cast_duration_s, figure.gesture_age_s);
  for (int i = 0; i < 6; ++i) {
    const glm::vec3 way = heading(step_angle(i, 6));
    const glm::vec3 head =
        figure.position + left * way.x * 0.36F + z_axis * (0.65F + way.y * 0.45F) - ahead * 0.25F;
    add_streak(mesh, head, head - ahead * length * (i % 2 == 0 ? 1 : 0.7F), 0.05F,
               {i % 2 == 0 ? white : whitened(figure.colour), strength});
  }
}

void add_stars(Mesh& mesh, const view::Figure& figure) {
  const glm::vec3 centre = figure.position + z_axis * (figure.model == view::Model::courier ? 1.2F : 1.85F);
  add_ring(mesh, centre, 0.42F, 0.04F, {1, 0.95F, 0.6F, 0.5F});
  for (int star = 0; star < 3; ++star) {
    const glm::vec3 place = centre + heading(step_angle(star, 3) + figure.gesture_age_s * 6) * 0.42F;
    add_disc(mesh, place, 0.16F, {1, 1, 0.8F, 1}, {1, 0.82F, 0.15F, 1}, 0.55F);
  }
}

/// Drops or sparks thrown out from a point; they fly `reach_m` and arc `rise_m` high.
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

}  // namespace

void add_shadow(Mesh& mesh, const view::Figure& figure, const view::Landscape& landscape) {
  if (figure.opacity < 1) return;
  constexpr int sides = 14;
  const auto on_ground = [&](glm::vec2 point, float ceiling_m) {
    return glm::vec3(point, ground_height(landscape, point, ceiling_m)) + clearance / 2.0F;
  };
  const glm::vec3 centre = on_ground(figure.position, figure.position.z + 0.3F);
  const float size = 1 / (1 + 0.2F * std::max(figure.position.z - centre.z, 0.0F));
  const auto rim = [&](int side, float radius) {
    const glm::vec2 way = heading(step_angle(side, sides));
    glm::vec2 offset =
        (way + shadow_reach * (0.4F + 0.9F * std::max(glm::dot(way, shadow_reach), 0.0F))) * radius * size;
    // The shadow stops at a drop, and does not hang in the air beyond it.
    for (int tries = 0; tries < 8; ++tries, offset *= 0.7F) {
      const glm::vec3 point = on_ground(glm::vec2(centre) + offset, centre.z + 0.3F);
      if (std::abs(point.z - centre.z) < 0.05F || (point.z < clearance.z && centre.z < clearance.z))
        return point;
    }
    return centre;
  };
  const glm::vec4 dark{0.03F, 0.06F, 0.12F, 0.36F * size};
  for (int side = 0; side < sides; ++side) {
    const Vertex a(rim(side, 0.34F), dark);
    const Vertex b(rim(side + 1, 0.34F), dark);
    mesh.insert(mesh.end(), {Vertex(centre, dark), a, b});
    add_quad(mesh, a, {rim(side, 0.5F), faded_out(dark)}, {rim(side + 1, 0.5F), faded_out(dark)}, b);
  }
}

void add_aura(Mesh& mesh, const view::Figure& figure, double time_s) {
  if (figure.opacity < 1) return;
  if (figure.position.z < water_level_m - 0.1F) {
    const glm::vec3 surface = glm::vec3(glm::vec2(figure.position), water_level_m) + clearance;
    for (const double offset : {0.0, 0.5}) {
      const auto spread = static_cast<float>(glm::fract(time_s * 0.9 + offset));
      add_ring(mesh, surface, 0.3F + 0.6F * spread, 0.1F, {foam, 0.7F * (1 - spread)});
    }
  }
  switch (figure.gesture) {
    case view::Gesture::channel: add_channel(mesh, figure); break;
    case view::Gesture::dash: add_dash_streaks(mesh, figure); break;
    case view::Gesture::stunned: add_stars(mesh, figure); break;
    case view::Gesture::throw_missile: {
      const MeshBuilder root = MeshBuilder(mesh).moved(figure.position).turned(figure.facing, z_axis);
      const float growth = std::min(figure.gesture_age_s / wind_up_s, 1.0F);
      add_orb(mesh, root.to_world(pose_of(figure).hands[1]), 0.08F + 0.06F * growth, figure.colour);
      break;
    }
    default: break;
  }
}

void add_bolt(Mesh& mesh, const view::Bolt& bolt) {
  add_streak(mesh, bolt.position, bolt.position - bolt.direction * 1.5F, 0.19F, {bolt.colour, 0.9F});
  add_streak(mesh, bolt.position, bolt.position - bolt.direction * 0.9F, 0.08F, {white, 0.95F});
  add_orb(mesh, bolt.position, 0.14F, bolt.colour);
}

void add_effect(Mesh& mesh, const view::Effect& effect) {
  const float progress = effect.age_s / view::effect_lifetime_s;
  if (progress < 0 || progress >= 1) return;
  const float left = 1 - progress;
  const float spread = 1 - left * left;
  switch (effect.kind) {
    case view::EffectKind::hit: {
      const glm::vec3 front = effect.position + towards_camera() * 0.7F;  // not inside the body that was hit
      add_glow(mesh, front, 0.7F + 0.4F * spread, {effect.colour, left * left});
      add_disc(mesh, front, 0.6F * left * left, {white, 1}, {whitened(effect.colour), left}, 0.6F);
      add_spray(mesh, front, progress, 1.3F, 0.4F, {whitened(effect.colour), left});
      break;
    }
    default:
      add_glow(mesh, effect.position, 0.35F + 0.25F * spread, {whitened(effect.colour), left * left});
      add_spray(mesh, effect.position, progress, 0.55F, 0.15F, {effect.colour, left});
      break;
    case view::EffectKind::splash: {
      const glm::vec3 surface = glm::vec3(glm::vec2(effect.position), water_level_m) + clearance;
      add_ring(mesh, surface, 0.35F + spread, 0.25F, {foam, left});
      add_ring(mesh, surface, 0.2F + 0.5F * spread, 0.15F, {foam, left});
      add_spray(mesh, surface, progress, 0.9F, 1, {foam, std::sqrt(left)});
      break;
    }
    case view::EffectKind::landing: {
      const glm::vec4 dust{0.86F, 0.80F, 0.66F, 0.85F * left};
      add_ring(mesh, effect.position + clearance, 0.3F + 0.7F * spread, 0.3F, dust);
      for (int puff = 0; puff < 8; ++puff) {
        const glm::vec3 offset =
            heading(step_angle(puff, 8)) * (0.3F + 0.6F * spread) + z_axis * (0.15F + 0.15F * spread);
        add_glow(mesh, effect.position + offset, 0.2F + 0.2F * spread, dust);
      }
      break;
    }
  }
}

}  // namespace forestep::render
