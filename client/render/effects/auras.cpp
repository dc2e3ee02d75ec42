// What lies under a figure and shines round it.

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <utility>

#include "client/render/camera.hpp"
#include "client/render/effects/effects.hpp"
#include "client/render/effects/glow_shapes.hpp"
#include "client/render/geometry/outline.hpp"
#include "client/render/models/animation.hpp"
#include "client/render/models/builders.hpp"
#include "client/render/models/model_specs.hpp"

namespace forestep::render {
namespace {

constexpr float recall_s = 4;

/// From 0 to 1, `per_s` times a second.
float cycle(double time_s, double per_s, double offset = 0) {
  return static_cast<float>(glm::fract(time_s * per_s + offset));
}

void add_channel(Mesh& mesh, const scene::Figure& figure) {
  const float progress = std::min(figure.gesture_age_s / cast_duration_s, 1.0F);
  const glm::vec3 floor =
      glm::vec3(glm::vec2(figure.position), std::max(figure.position.z, water_level_m)) + clearance;
  add_ring(mesh, {floor}, 1.05F, 0.5F, {figure.colour, 0.75F});
  add_ring(mesh, {floor}, 1.05F, 0.08F, {whitened(figure.colour), 1});
  add_ring(mesh, {floor}, 0.3F + 0.75F * progress, 0.1F, {white, 0.85F});
  for (int mote = 0; mote < 8; ++mote) {
    const glm::vec3 foot = floor + heading(step_angle(mote, 8) + figure.gesture_age_s * 3.75F) * 1.05F;
    const float height = (0.3F + progress) * (mote % 2 == 0 ? 1 : 0.6F);
    add_streak(mesh, foot + z_axis * height, foot, 0.045F, {whitened(figure.colour), 0.95F});
  }
}

void add_dash_streaks(Mesh& mesh, const scene::Figure& figure) {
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

void add_stars(Mesh& mesh, const scene::Figure& figure) {
  const glm::vec3 centre = figure.position + z_axis * (spec_of(figure.model).height_m + 0.15F);
  add_ring(mesh, {centre}, 0.42F, 0.04F, {1, 0.95F, 0.6F, 0.5F});
  for (int star = 0; star < 3; ++star) {
    const glm::vec3 place = centre + heading(step_angle(star, 3) + figure.gesture_age_s * 6) * 0.42F;
    add_disc(mesh, place, 0.16F, {1, 1, 0.8F, 1}, {1, 0.82F, 0.15F, 1}, 0.55F);
  }
}

void add_recall(Mesh& mesh, const scene::Figure& figure) {
  const float age_s = figure.gesture_age_s;
  const float progress = std::min(age_s / recall_s, 1.0F);
  const glm::vec3 floor = figure.position + clearance;
  const glm::vec3 pale = whitened(figure.colour);
  add_ring(mesh, {floor}, 1.25F, 0.4F, {figure.colour, 0.8F});
  add_ring(mesh, {floor, turn_rad * (0.25F - progress / 2), turn_rad * progress}, 1.25F, 0.2F, {white, 1});
  add_column(mesh, floor + y_axis * 0.3F, 1.1F, 5 + 3 * progress, {pale, 0.8F + 0.2F * progress});
  const float girth = 0.25F + 0.45F * progress;
  add_column(mesh, floor + y_axis * 0.25F, girth, 12, {white, 1});
  add_column(mesh, floor - y_axis * 0.5F, girth, 4, {white, 0.2F + 0.6F * progress});
  for (int mote = 0; mote < 8; ++mote) {
    const float rise = cycle(age_s, 0.9, mote * 0.37);
    const glm::vec3 head =
        floor + heading(step_angle(mote, 8) + age_s) * 0.9F + z_axis * (0.6F + 2.6F * rise);
    add_streak(mesh, head, head - z_axis * 0.6F, 0.05F, {pale, 1 - rise * rise});
  }
}

/// The trail of a weapon, or a flash where a shot leaves it.
void add_strike(Mesh& mesh, const scene::Figure& figure, const ModelSpec& spec) {
  const float progress = (figure.gesture_age_s - figure.wind_up_s + 0.04F) / 0.2F;
  if (progress < 0 || progress > 1) return;
  if (spec.model_class == ModelClass::structure) {
    add_glow(mesh, figure.position + z_axis * crystal_height_m(figure.model) + towards_camera(), 1.1F,
             {white, 1 - progress});
  } else if (spec.attack_style == AttackStyle::fire) {
    const glm::vec3 muzzle = figure.position + (heading(figure.facing) * 1.7F + z_axis * 1.3F) * spec.scale;
    add_disc(mesh, muzzle, 0.45F * (1 - progress), {white, 1}, {gold_colour, 1}, 0.6F);
  } else if (spec.attack_style == AttackStyle::swing || spec.attack_style == AttackStyle::stab) {
    const Sector sweep{figure.position + z_axis * 0.8F * spec.scale, figure.facing + 0.6F * progress - 0.3F,
                       1.7F};
    add_ring(mesh, sweep, 1.35F * spec.scale, 0.5F * spec.scale, {white, 0.8F * (1 - progress)});
  }
}

void add_gesture(Mesh& mesh, const scene::Figure& figure, const ModelSpec& spec) {
  switch (figure.gesture) {
    case scene::Gesture::channel: add_channel(mesh, figure); break;
    case scene::Gesture::dash: add_dash_streaks(mesh, figure); break;
    case scene::Gesture::stunned:
      if (!figure.airborne) add_stars(mesh, figure);
      break;
    case scene::Gesture::recall: add_recall(mesh, figure); break;
    case scene::Gesture::attack: add_strike(mesh, figure, spec); break;
    case scene::Gesture::throw_missile: {
      const Transform root = Transform().moved(figure.position).turned(figure.facing, z_axis);
      const float growth = std::min(figure.gesture_age_s / wind_up_s, 1.0F);
      add_orb(mesh, root.to_world(pose_of(figure).hands[1] * spec.scale), 0.08F + 0.06F * growth,
              figure.colour);
      break;
    }
    case scene::Gesture::dead:
    case scene::Gesture::none: break;
  }
}

void add_bubble(Mesh& mesh, glm::vec3 centre, float radius, glm::vec4 colour) {
  constexpr int sides = 20;
  centre += towards_camera() * radius * 0.8F;
  const auto at = [&](int side, float share, glm::vec4 paint) {
    const glm::vec3 way = heading(step_angle(side, sides)) * radius * share;
    return Vertex(centre + x_axis * way.x + glm::cross(towards_camera(), x_axis) * way.y, paint);
  };
  for (int side = 0; side < sides; ++side)
    add_quad(mesh, at(side, 0.8F, faded_out(colour)), at(side, 1, colour), at(side + 1, 1, colour),
             at(side + 1, 0.8F, faded_out(colour)));
}

void add_conditions(Mesh& mesh, const scene::Figure& figure, const ModelSpec& spec, double time_s) {
  const glm::vec3 floor = figure.position + clearance;
  const float radius = spec.radius_m;
  if (figure.airborne) {
    for (const float share : {0.25F, 0.6F, 0.95F})
      add_ring(mesh, {floor + z_axis * figure.lift_m * share, turn_rad * cycle(time_s, 2.5, share), 4.2F},
               radius * (0.5F + share), 0.2F, {white, 0.85F});
  }
  if (figure.rooted) {  // a ring of thorns
    const glm::vec4 bark{0.24F, 0.12F, 0.05F, 1};
    add_band(mesh, {floor}, radius * 0.9F, radius + 0.15F, bark, bark);
    for (int thorn = 0; thorn < 9; ++thorn) {
      const glm::vec3 foot = floor + heading(step_angle(thorn, 9)) * (radius + 0.1F);
      mesh.insert(mesh.end(), {{foot - x_axis * 0.14F, bark},
                               {foot + x_axis * 0.14F, bark},
                               {foot + z_axis * 0.9F, {0.85F, 0.7F, 0.3F, 1}}});
    }
  }
  if (figure.silenced) {  // a crossed seal beside its head
    const glm::vec3 seal = floor + z_axis * (spec.height_m * 0.8F + figure.lift_m) +
                           x_axis * (radius + 0.15F) + towards_camera();
    add_disc(mesh, seal, 0.24F, {0.45F, 0.15F, 0.7F, 1}, {0.45F, 0.15F, 0.7F, 1});
    for (const float side : {-1.0F, 1.0F}) {
      const glm::vec3 arm = (x_axis * side + Camera::up()) * 0.17F;
      for (const glm::vec3 end : {arm, -arm}) add_streak(mesh, seal, seal + end * 1.4F, 0.055F, {white, 1});
    }
  }
  if (figure.unstoppable) {
    for (int plate = 0; plate < 3; ++plate)
      add_ring(mesh, {floor + z_axis * 0.7F, step_angle(plate, 3) + turn_rad * cycle(time_s, 0.8), 1.3F},
               radius + 0.4F, 0.25F, {gold_colour, 1});
  }
  if (!figure.afflicted) return;
  const glm::vec3 colour = colour_of(*figure.afflicted, figure.colour);
  for (int mote = 0; mote < 3; ++mote) {
    const float life = cycle(time_s, 1.3, mote * 0.37);
    const glm::vec3 place =
        floor + heading(step_angle(mote, 3)) * radius + z_axis * spec.height_m * (0.2F + 0.6F * life);
    add_disc(mesh, place, 0.13F * std::sqrt(1 - life), {whitened(colour), 1}, {colour, 1});
  }
}

/// A bold ring, with a point where the hero faces.
void add_own_ring(Mesh& mesh, const scene::Figure& figure, float radius) {
  const Sector floor{figure.position + clearance};
  const glm::vec4 dark{charcoal, 0.7F};
  const glm::vec4 bright{scene::own_colour, 1};
  add_band(mesh, floor, radius - 0.2F, radius + 0.06F, dark, dark);
  add_band(mesh, floor, radius - 0.15F, radius, bright, bright);
  mesh.insert(mesh.end(), {{floor.centre + heading(figure.facing - 0.35F) * radius * 0.95F, bright},
                           {floor.centre + heading(figure.facing) * (radius + 0.38F), bright},
                           {floor.centre + heading(figure.facing + 0.35F) * radius * 0.95F, bright}});
}

void add_states(Mesh& mesh, const scene::Figure& figure, const ModelSpec& spec, double time_s) {
  const glm::vec3 floor = figure.position + clearance;
  const float radius = spec.radius_m;
  if (figure.slowed) {
    const glm::vec4 ice{colour_of(scene::Look::frost, white), 0.9F};
    for (int spike = 0; spike < 7; ++spike) {
      const glm::vec3 way = heading(step_angle(spike, 7));
      const glm::vec3 foot = floor + way * radius * 0.8F;
      mesh.insert(mesh.end(), {{foot - x_axis * 0.1F, ice},
                               {foot + x_axis * 0.1F, ice},
                               {foot + way * 0.15F + z_axis * 0.5F, {white, 1}}});
    }
  }
  if (figure.hasted) {
    const glm::vec3 ahead = heading(figure.facing);
    for (int gust = 0; gust < 4; ++gust) {
      const float blown = cycle(time_s, 2.5, gust * 0.37);
      const glm::vec3 head = floor +
                             glm::cross(z_axis, ahead) * radius * (static_cast<float>(gust) - 1.5F) * 0.5F +
                             z_axis * (gust % 2 == 0 ? 0.25F : 0.6F) - ahead * blown * 0.8F;
      add_streak(mesh, head, head - ahead * 1.1F, 0.05F, {0.75F, 1, 0.85F, 0.6F * (1 - blown)});
    }
  }
  if (figure.empowered) {
    const glm::vec3 power{1, 0.3F, 0.75F};
    add_ring(mesh, {floor}, radius + 0.4F, 0.3F, {power, 0.7F});
    for (int mote = 0; mote < 3; ++mote) {
      const glm::vec3 place =
          floor + heading(step_angle(mote, 3) + turn_rad * cycle(time_s, 0.5)) * (radius + 0.3F);
      add_disc(mesh, place + z_axis * 0.6F, 0.2F, {white, 1}, {power, 1}, 0.5F);
    }
  }
  if (figure.shielded)
    add_bubble(mesh, figure.position + z_axis * (spec.height_m * 0.48F + figure.lift_m),
               spec.height_m * 0.52F, {1, 0.97F, 0.75F, 0.45F});
}

}  // namespace

void add_shadow(Mesh& mesh, const scene::Figure& figure, const scene::Landscape& landscape) {
  const ModelSpec& spec = spec_of(figure.model);
  const float presence = figure.gesture == scene::Gesture::dead ? 1 - figure.gesture_age_s / dying_s : 1;
  if (figure.opacity < 1 || presence <= 0) return;
  const int sides = spec.model_class == ModelClass::minion ? 7 : 12;
  const auto on_ground = [&](glm::vec2 point, float ceiling_m) {
    return glm::vec3(point, ground_height(landscape, point, ceiling_m)) + clearance * 0.8F;
  };
  const glm::vec3 centre = on_ground(figure.position, figure.position.z + 0.3F);
  const float size = 1 / (1 + 0.2F * std::max(figure.position.z - centre.z, 0.0F));
  const float stretch =
      spec.model_class == ModelClass::structure ? 0.6F * spec.height_m / spec.radius_m : 0.9F;
  const auto rim = [&](int side, float share, glm::vec4 colour) {
    const glm::vec2 way = heading(step_angle(side, sides));
    glm::vec2 offset = (way + shadow_reach * (0.4F + stretch * std::max(glm::dot(way, shadow_reach), 0.0F))) *
                       spec.radius_m * share * size;
    // The shadow stops at a drop, and does not hang in the air beyond it.
    for (int tries = 0; tries < 8; ++tries, offset *= 0.7F) {
      const glm::vec3 point = on_ground(glm::vec2(centre) + offset, centre.z + 0.3F);
      if (std::abs(point.z - centre.z) < 0.05F || (point.z < clearance.z && centre.z < clearance.z))
        return Vertex(point, colour);
    }
    return Vertex(centre, colour);
  };
  const glm::vec4 dark{0.03F, 0.06F, 0.12F, 0.36F * size * presence};
  if (spec.model_class == ModelClass::minion) {  // a plain blot, for there are so many
    for (int side = 0; side < sides; ++side)
      mesh.insert(mesh.end(), {Vertex(centre, dark), rim(side, 0.8F, dark), rim(side + 1, 0.8F, dark)});
    return;
  }
  Vertex inner = rim(0, 0.68F, dark);
  Vertex outer = rim(0, 1, faded_out(dark));
  for (int side = 1; side <= sides; ++side) {
    const Vertex last_inner = std::exchange(inner, rim(side, 0.68F, dark));
    const Vertex last_outer = std::exchange(outer, rim(side, 1, faded_out(dark)));
    mesh.insert(mesh.end(), {Vertex(centre, dark), last_inner, inner});
    add_quad(mesh, last_inner, last_outer, outer, inner);
  }
}

void add_ripples(Mesh& mesh, glm::vec3 surface, double time_s) {
  for (const double offset : {0.0, 0.5}) {
    const float spread = cycle(time_s, 0.9, offset);
    add_ring(mesh, {surface + clearance}, 0.3F + 0.6F * spread, 0.14F, {foam, 0.7F * (1 - spread)});
  }
}

void add_aura(Mesh& mesh, const scene::Figure& figure, double time_s) {
  if (figure.opacity < 1 || figure.gesture == scene::Gesture::dead) return;
  const ModelSpec& spec = spec_of(figure.model);
  if (figure.position.z < water_level_m - 0.1F)
    add_ripples(mesh, {glm::vec2(figure.position), water_level_m}, time_s);
  if (figure.is_own) {
    add_own_ring(mesh, figure, spec.radius_m + 0.42F);
  } else if (spec.model_class == ModelClass::hero) {
    const Sector floor{figure.position + clearance};
    add_ring(mesh, floor, spec.radius_m + 0.14F, 0.26F, {figure.colour, 1});
  }
  if (spec.model_class == ModelClass::structure) {
    add_glow(mesh, figure.position + z_axis * crystal_height_m(figure.model), spec.radius_m * 0.8F,
             {whitened(figure.colour), 0.6F});
  }
  add_gesture(mesh, figure, spec);
  add_states(mesh, figure, spec, time_s);
  add_conditions(mesh, figure, spec, time_s);
}

}  // namespace forestep::render
