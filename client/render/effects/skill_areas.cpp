// Shapes on the ground: aims, zones and blasts.

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "client/render/effects/effects.hpp"
#include "client/render/effects/glow_shapes.hpp"

namespace forestep::render {
namespace {

void add_border(Mesh& mesh, const Sector& sector, float radius, float width, glm::vec4 colour) {
  add_ring(mesh, sector, radius, width, colour);
  if (sector.is_whole()) return;
  for (const float side : {-0.5F, 0.5F})
    add_line(mesh, sector.centre, sector.centre + heading(sector.facing + side * sector.arc) * radius, 0.07F,
             colour);
}

/// One of the many things that fill a struck area; `life` runs from 0 to 1.
void add_eruption(Mesh& mesh, scene::Look look, glm::vec3 colour, glm::vec3 foot, float life) {
  const float swell = 4 * life * (1 - life);
  const auto spike = [&](float half_width, float height, glm::vec3 lit, glm::vec3 shaded) {
    const glm::vec3 tip = foot + z_axis * height * std::min(2 * swell, 1.0F);
    const glm::vec3 front = foot - y_axis * half_width * 0.7F;
    const float opacity = std::min(3 * (1 - life), 1.0F);
    mesh.insert(mesh.end(), {{foot - x_axis * half_width, {lit, opacity}},
                             {front, {lit, opacity}},
                             {tip, {lit, opacity}},
                             {front, {shaded, opacity}},
                             {foot + x_axis * half_width, {shaded, opacity}},
                             {tip, {shaded, opacity}}});
  };
  switch (look) {
    case scene::Look::fire: add_flame(mesh, foot, 1.05F, life); break;
    case scene::Look::frost: spike(0.2F, 1.1F, foam, colour * 0.85F); break;
    case scene::Look::stone: spike(0.32F, 0.9F, colour, colour * 0.6F); break;
    case scene::Look::arrow: {
      const glm::vec3 slant{-0.3F, 0, 1};
      const glm::vec3 head = foot + slant * 5.0F * std::max(0.7F - life, 0.0F);
      add_streak(mesh, head, head + slant * 1.2F, 0.06F, {whitened(colour), std::min(4 * (1 - life), 1.0F)});
      break;
    }
    case scene::Look::shadow:
      add_glow(mesh, foot + z_axis * (0.4F + life), 0.3F + 0.2F * life, {colour * 0.45F, swell});
      break;
    case scene::Look::steel:
    case scene::Look::hook: break;
    case scene::Look::light:
    case scene::Look::energy:
      add_streak(mesh, foot + z_axis * (0.4F + 2 * life), foot + z_axis * life, 0.08F,
                 {whitened(colour), swell});
      break;
  }
}

/// Blades that whirl round a circle.
void add_whirl(Mesh& mesh, const Sector& sector, float radius, float turns, glm::vec4 colour) {
  for (int blade = 0; blade < 3; ++blade) {
    const Sector sweep{sector.centre + z_axis * 0.7F, step_angle(blade, 3) + turns * turn_rad, 1.2F};
    add_ring(mesh, sweep, radius * 0.9F, radius * 0.25F, colour);
  }
}

int eruptions_in(const Sector& sector, float radius) {
  return std::clamp(static_cast<int>(0.45F * sector.arc * radius * radius), 6, 26);
}

bool is_bladed(scene::Look look) {
  return look == scene::Look::steel || look == scene::Look::hook || look == scene::Look::shadow;
}

}  // namespace

void add_aim(Mesh& mesh, const scene::AimGuide& aim) {
  const Sector sector{aim.position + clearance, aim.facing, aim.arc};
  const glm::vec4 edge{glm::vec3(aim.colour), std::min(aim.colour.a * 2, 1.0F)};
  const glm::vec4 fill = aim.colour * glm::vec4(1, 1, 1, 0.55F);
  switch (aim.shape) {
    case scene::AimShape::ring: add_ring(mesh, sector, aim.radius, 0.16F, edge); break;
    case scene::AimShape::sector:
      add_band(mesh, sector, 0, aim.radius, fill * glm::vec4(1, 1, 1, 0.4F), fill);
      add_border(mesh, sector, aim.radius, 0.16F, edge);
      break;
    case scene::AimShape::beam: {
      const glm::vec3 ahead = heading(aim.facing);
      const glm::vec3 left = glm::cross(z_axis, ahead) * std::max(aim.width, 0.2F) / 2.0F;
      const glm::vec3 tip = sector.centre + ahead * aim.radius;
      const glm::vec3 neck = tip - ahead * std::min(glm::length(left) * 1.2F, aim.radius);
      mesh.insert(mesh.end(), {{neck - left, fill}, {tip, edge}, {neck + left, fill}});
      add_quad(mesh, {sector.centre - left, faded_out(fill)}, {neck - left, fill}, {neck + left, fill},
               {sector.centre + left, faded_out(fill)});
      for (const glm::vec3 side : {left, -left}) {
        add_line(mesh, sector.centre + side, neck + side, 0.06F, edge);
        add_line(mesh, neck + side, tip, 0.06F, edge);
      }
      break;
    }
  }
}

void add_zone(Mesh& mesh, const scene::Zone& zone, double time_s) {
  const Sector sector{glm::vec3(glm::vec2(zone.position), 0) + clearance, zone.facing, zone.arc};
  const glm::vec3 colour = colour_of(zone.look, zone.colour);
  // The border says whose it is, and the inside what it does.
  const float reached = zone.radius * std::clamp(zone.warning, 0.0F, 1.0F);
  add_band(mesh, sector, 0, reached, {colour, 0.12F}, {colour, 0.42F});
  add_border(mesh, sector, zone.radius, 0.36F, {zone.colour, 1});
  if (zone.warning < 1) {
    add_ring(mesh, sector, reached, 0.15F, {whitened(colour), 0.9F});
    return;
  }
  const auto beat = static_cast<float>(glm::fract(time_s * 1.6));
  if (is_bladed(zone.look) && sector.is_whole())
    add_whirl(mesh, sector, zone.radius, beat, {whitened(colour), 0.7F});
  const int count = eruptions_in(sector, zone.radius);
  for (int i = 0; i < count; ++i)
    add_eruption(mesh, zone.look, colour, sector.spot(i, count, zone.radius * 0.92F),
                 glm::fract(beat + scatter({i, 4})));
}

void add_blast(Mesh& mesh, const scene::Effect& blast) {
  const float progress = blast.age_s / scene::effect_lifetime_s;
  const float left = 1 - progress;
  const Sector sector{glm::vec3(glm::vec2(blast.position), 0) + clearance, blast.facing, blast.arc};
  const glm::vec3 colour = colour_of(blast.look, blast.colour);
  const float front = blast.radius * (1 - 0.5F * left * left * left * left);
  if (progress < 0.6F)
    add_band(mesh, sector, 0, front, {whitened(colour), 0.6F - progress}, {colour, 0.6F - progress});
  add_ring(mesh, sector, front, 0.4F, {glm::mix(colour, white, 0.25F), left});
  if (is_bladed(blast.look)) {
    if (sector.is_whole()) {
      add_whirl(mesh, sector, blast.radius, progress, {white, left * left});
    } else {
      const Sector sweep{sector.centre + z_axis * 0.7F,
                         blast.facing + blast.arc * 0.4F * (0.5F - left * left), blast.arc * 0.7F};
      add_ring(mesh, sweep, front * 0.9F, front * 0.35F, {white, left * left});
    }
  }
  const int count = eruptions_in(sector, blast.radius);
  for (int i = 0; i < count; ++i) {
    const float life = progress * 1.25F + 0.1F - 0.3F * static_cast<float>(i) / static_cast<float>(count);
    if (life > 0 && life < 1)
      add_eruption(mesh, blast.look, colour, sector.spot(i, count, blast.radius * 0.92F), life);
  }
}

}  // namespace forestep::render
