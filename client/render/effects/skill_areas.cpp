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

constexpr glm::vec3 danger_colour{1, 0.13F, 0.15F};

/// From the straight line between two points, toward `inward`.
void add_tooth(Mesh& mesh, glm::vec3 from, glm::vec3 to, glm::vec3 inward, glm::vec4 colour) {
  mesh.insert(mesh.end(), {{from, colour}, {to, colour}, {(from + to) / 2.0F + inward * 0.4F, colour}});
}

void add_straight_teeth(Mesh& mesh, glm::vec3 from, glm::vec3 to, glm::vec3 inward, glm::vec4 colour) {
  const int count = std::clamp(static_cast<int>(glm::distance(from, to) / 0.6F), 1, 200);
  const glm::vec3 step = (to - from) / static_cast<float>(count);
  for (int tooth = 0; tooth < count; ++tooth, from += step)
    add_tooth(mesh, from, from + step, inward, colour);
}

/// What can hurt the player has teeth, so that it is told from a friend's without its colour.
void add_hostile_border(Mesh& mesh, const Sector& sector, float radius, float opacity) {
  const glm::vec4 colour{danger_colour, opacity};
  add_band(mesh, sector, std::max(radius - 0.08F, 0.0F), radius + 0.02F, colour, colour);
  const int count = std::clamp(static_cast<int>(sector.arc * radius / 0.6F), 3, 80);
  const float step_rad = sector.arc / static_cast<float>(count);
  glm::vec3 way = heading(sector.facing - sector.arc / 2);
  for (int tooth = 1; tooth <= count; ++tooth) {
    const glm::vec3 next = heading(sector.facing - sector.arc / 2 + step_rad * static_cast<float>(tooth));
    add_tooth(mesh, sector.centre + way * radius, sector.centre + next * radius, -(way + next) / 2.0F,
              colour);
    way = next;
  }
  if (sector.is_whole()) return;
  for (const float side : {-1.0F, 1.0F}) {
    const glm::vec3 edge = heading(sector.facing + side * sector.arc / 2);
    add_straight_teeth(mesh, sector.centre, sector.centre + edge * radius,
                       glm::cross(edge, z_axis) * side * 0.7F, colour);
  }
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
    case scene::Look::fire: add_flame(mesh, foot, 0.7F, life); break;
    case scene::Look::frost: spike(0.17F, 0.75F, foam, colour * 0.85F); break;
    case scene::Look::stone: spike(0.26F, 0.6F, colour, colour * 0.6F); break;
    case scene::Look::arrow: {
      const glm::vec3 slant{-0.3F, 0, 1};
      const glm::vec3 head = foot + slant * 3.0F * std::max(0.7F - life, 0.0F);
      add_streak(mesh, head, head + slant * 1.2F, 0.06F, {whitened(colour), std::min(4 * (1 - life), 1.0F)});
      break;
    }
    case scene::Look::shadow:
      add_glow(mesh, foot + z_axis * (0.4F + life), 0.3F + 0.2F * life, {colour * 0.45F, swell});
      break;
    case scene::Look::poison:
      add_disc(mesh, foot + z_axis * (0.2F + 0.5F * life), 0.2F * std::sqrt(life), {whitened(colour), swell},
               {poison_rim, swell});
      break;
    case scene::Look::spark:
      add_lightning(mesh, foot, foot + z_axis * 1.1F, static_cast<int>(6 * life), {whitened(colour), swell});
      break;
    case scene::Look::wind:
      add_ring(mesh, {foot + z_axis * life, 9 * life, 3.5F}, 0.2F + 0.25F * life, 0.15F, {colour, swell});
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
  return std::clamp(static_cast<int>(0.18F * sector.arc * radius * radius), 4, 11);
}

bool is_bladed(scene::Look look) {
  return look == scene::Look::steel || look == scene::Look::hook || look == scene::Look::shadow ||
         look == scene::Look::wind;
}

}  // namespace

void add_aim(Mesh& mesh, const scene::AimGuide& aim) {
  const Sector sector{aim.position + clearance, aim.facing, aim.arc};
  const glm::vec4 edge{aim.is_hostile ? danger_colour : glm::vec3(aim.colour),
                       std::min(aim.colour.a * 2, 1.0F)};
  const glm::vec4 fill =
      aim.is_hostile ? glm::vec4(danger_colour, 0.25F) : aim.colour * glm::vec4(1, 1, 1, 0.55F);
  switch (aim.shape) {
    case scene::AimShape::ring: add_ring(mesh, sector, aim.radius, 0.16F, edge); break;
    case scene::AimShape::sector:
      add_band(mesh, sector, 0, aim.radius, fill * glm::vec4(1, 1, 1, 0.4F), fill);
      if (aim.is_hostile) return add_hostile_border(mesh, sector, aim.radius, 0.9F);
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
        if (aim.is_hostile)
          add_straight_teeth(mesh, sector.centre + side, neck + side,
                             -side * std::min(1.5F, 1 / glm::length(side)), edge);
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
  if (zone.is_hostile) {
    const glm::vec3 fill = glm::mix(colour, danger_colour, 0.6F);
    add_band(mesh, sector, 0, reached, {fill, 0.12F}, {fill, 0.3F});
    add_hostile_border(mesh, sector, zone.radius, 0.95F);
  } else {
    add_ring(mesh, sector, reached, 0.8F, {colour, 0.25F});
    add_border(mesh, sector, zone.radius, 0.14F, {glm::mix(zone.colour, white, 0.25F), 1});
  }
  if (zone.warning < 1) {
    add_ring(mesh, sector, reached, 0.15F, {whitened(colour), 0.9F});
    return;
  }
  const auto beat = static_cast<float>(glm::fract(time_s * 1.6));
  if (is_bladed(zone.look) && sector.is_whole())
    add_whirl(mesh, sector, zone.radius, beat, {whitened(colour), 0.45F});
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
  if (progress < 0.22F)
    add_band(mesh, sector, 0, front, {colour, 0.22F - progress}, {colour, 0.22F - progress});
  if (blast.is_hostile) {
    add_hostile_border(mesh, sector, blast.radius, 0.8F * left * left * left);
  } else {
    add_ring(mesh, sector, front, 0.2F, {colour, 0.7F * left * left});
  }
  if (is_bladed(blast.look)) {
    if (sector.is_whole()) {
      add_whirl(mesh, sector, blast.radius, progress, {white, 0.6F * left * left});
    } else {
      const Sector sweep{sector.centre + z_axis * 0.7F,
                         blast.facing + blast.arc * 0.4F * (0.5F - left * left), blast.arc * 0.7F};
      add_ring(mesh, sweep, front * 0.9F, front * 0.35F, {white, 0.6F * left * left});
    }
  }
  const int count = eruptions_in(sector, blast.radius) * 2 / 3;
  for (int i = 0; i < count; ++i) {
    const float life = progress * 1.25F + 0.1F - 0.3F * static_cast<float>(i) / static_cast<float>(count);
    if (life > 0 && life < 1)
      add_eruption(mesh, blast.look, colour, sector.spot(i, count, blast.radius * 0.92F), life);
  }
}

}  // namespace forestep::render
