#include "client/render/effects/effects.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "client/render/camera.hpp"
#include "client/render/effects/glow_shapes.hpp"
#include "client/render/geometry/outline.hpp"

namespace forestep::render {
namespace {

/// How far along an effect is.
struct EffectAge {
  float progress;
  float left = 1 - progress;
  float spread = 1 - left * left;  ///< fast at first
};

void add_hit(Mesh& mesh, const scene::Effect& effect, EffectAge now) {
  const glm::vec3 front = effect.position + towards_camera() * 0.7F;  // not inside the body that was hit
  const glm::vec3 colour = colour_of(effect.look, effect.colour);
  const float flash = now.left * now.left;
  switch (effect.look) {
    case scene::Look::steel:
    case scene::Look::hook:
    case scene::Look::arrow:
      add_disc(mesh, front, 0.42F * flash * flash, {white, 1}, {colour, now.left}, 0.7F);
      add_spray(mesh, front, now.progress, 0.7F, 0.25F, {1, 0.92F, 0.6F, flash});
      return;
    case scene::Look::stone:
      add_glow(mesh, front, 0.5F + 0.5F * now.spread, {colour, now.left});
      add_spray(mesh, front, now.progress, 1, 0.6F, {colour * 0.5F, now.left});
      return;
    case scene::Look::shadow:
      add_glow(mesh, front, 0.8F, {colour * 0.6F, flash});
      for (const float side : {-1.0F, 1.0F}) {
        const glm::vec3 cut = (x_axis * side - Camera::up()) * (0.3F + 0.25F * now.spread);
        add_streak(mesh, front + cut, front - cut, 0.1F * now.left, {whitened(colour), now.left});
      }
      return;
    case scene::Look::poison:
      for (int bubble = 0; bubble < 5; ++bubble)
        add_disc(mesh,
                 front + heading(step_angle(bubble, 5)) * 0.75F * now.spread + z_axis * 0.4F * now.progress,
                 0.16F * now.left, {whitened(colour), 1}, {poison_rim, 1});
      return;
    case scene::Look::wind:
      for (const int side : {0, 1})
        add_ring(mesh, {effect.position, step_angle(side, 2) + 5 * now.progress, 2}, 0.5F + 0.5F * now.spread,
                 0.25F, {colour, now.left});
      return;
    case scene::Look::spark:
      for (int arm = 0; arm < 5; ++arm)
        add_lightning(mesh, front, front + heading(step_angle(arm, 5) + 0.5F) * (0.6F + 0.4F * now.spread),
                      arm + static_cast<int>(8 * now.progress), {whitened(colour), flash});
      return;
    case scene::Look::fire: add_flame(mesh, front - z_axis * 0.4F, 1, 0.3F + 0.7F * now.progress); break;
    default: break;
  }
  add_glow(mesh, front, 0.7F + 0.4F * now.spread, {colour, flash});
  add_disc(mesh, front, 0.6F * flash, {white, 1}, {whitened(colour), now.left}, 0.6F);
  add_spray(mesh, front, now.progress, 1.3F, 0.4F, {whitened(colour), now.left});
}

void add_dust(Mesh& mesh, glm::vec3 floor, float size, EffectAge now, glm::vec3 colour) {
  const glm::vec4 dust{colour, 0.85F * now.left};
  add_ring(mesh, {floor + clearance}, (0.3F + 0.7F * now.spread) * size, 0.3F * size, dust);
  for (int puff = 0; puff < 8; ++puff) {
    const glm::vec3 offset =
        heading(step_angle(puff, 8)) * (0.3F + 0.6F * now.spread) + z_axis * (0.15F + 0.15F * now.spread);
    add_glow(mesh, floor + offset * size, (0.2F + 0.2F * now.spread) * size, dust);
  }
}

/// Calls `add(place, index)` for each of a ring of motes that float up from the floor.
template <class Add>
void for_rising_motes(glm::vec3 floor, EffectAge now, Add add) {
  constexpr int count = 7;
  for (int mote = 0; mote < count; ++mote)
    add(floor + heading(step_angle(mote, count)) * 0.65F +
        z_axis * (0.3F + 0.9F * scatter({mote, 2}) + 1.3F * now.progress));
}

void add_heal(Mesh& mesh, glm::vec3 floor, EffectAge now) {
  const glm::vec4 green{0.5F, 1, 0.5F, std::sqrt(now.left)};
  add_ring(mesh, {floor}, 0.5F + 0.5F * now.spread, 0.45F, green);
  for_rising_motes(floor, now, [&](glm::vec3 place) {
    for (const glm::vec2 half : {glm::vec2(0.14F, 0.045F), glm::vec2(0.045F, 0.14F)}) {
      const glm::vec3 u = x_axis * half.x;
      const glm::vec3 v = Camera::up() * half.y;
      add_quad(mesh, {place - u - v, green}, {place + u - v, green}, {place + u + v, green},
               {place - u + v, green});
    }
  });
}

void add_coins(Mesh& mesh, glm::vec3 origin, EffectAge now) {
  const float opacity = std::min(now.left * 3, 1.0F);
  for (int coin = 0; coin < 4; ++coin) {
    const glm::vec3 place =
        origin + towards_camera() + heading(step_angle(coin, 4) + 0.5F) * 0.5F * now.progress +
        z_axis * (0.5F + (3 + 2 * scatter({coin, 3})) * now.progress * (1.2F - now.progress));
    add_disc(mesh, place, 0.14F, {0.7F, 0.45F, 0.05F, opacity}, {0.7F, 0.45F, 0.05F, opacity});
    add_disc(mesh, place, 0.11F, {1, 1, 0.7F, opacity}, {gold_colour, opacity});
  }
}

}  // namespace

void add_effect(Mesh& mesh, const scene::Effect& effect) {
  const EffectAge now{effect.age_s / scene::effect_lifetime_s};
  if (now.progress < 0 || now.progress >= 1) return;
  const auto [progress, left, spread] = now;
  const glm::vec3 colour = colour_of(effect.look, effect.colour);
  // An arena's ground is level.
  const glm::vec3 floor = glm::vec3(glm::vec2(effect.position), 0) + clearance;
  switch (effect.kind) {
    case scene::EffectKind::hit: add_hit(mesh, effect, now); break;
    case scene::EffectKind::fizzle:
      add_glow(mesh, effect.position, 0.35F + 0.25F * spread, {whitened(colour), left * left});
      add_spray(mesh, effect.position, progress, 0.55F, 0.15F, {colour, left});
      break;
    case scene::EffectKind::splash: {
      const glm::vec3 surface = glm::vec3(glm::vec2(effect.position), water_level_m) + clearance;
      add_ring(mesh, {surface}, 0.35F + spread, 0.25F, {foam, left});
      add_ring(mesh, {surface}, 0.2F + 0.5F * spread, 0.15F, {foam, left});
      add_spray(mesh, surface, progress, 0.9F, 1, {foam, std::sqrt(left)});
      break;
    }
    case scene::EffectKind::landing: add_dust(mesh, effect.position, 1, now, {0.86F, 0.80F, 0.66F}); break;
    case scene::EffectKind::blast: add_blast(mesh, effect); break;
    case scene::EffectKind::heal: add_heal(mesh, floor, now); break;
    case scene::EffectKind::shield:
      for (const float lag : {1.0F, 0.55F})
        add_ring(mesh, {floor + z_axis * 1.9F * spread * lag}, 0.9F, 0.25F, {whitened(gold_colour), left});
      break;
    case scene::EffectKind::blink:
      add_column(mesh, floor, 0.8F * left, 3.2F, {colour, left});
      add_ring(mesh, {floor}, 0.2F + left * left, 0.4F, {whitened(colour), left});
      add_spray(mesh, floor + z_axis, progress, 1, 0.5F, {whitened(colour), left});
      break;
    case scene::EffectKind::death:
      add_dust(mesh, floor, 0.9F, now, {0.75F, 0.73F, 0.72F});
      add_orb(mesh, floor + z_axis * (0.8F + 1.6F * progress), 0.13F * left, effect.colour);
      break;
    case scene::EffectKind::collapse:
      add_dust(mesh, floor, 2.8F, now, {0.8F, 0.76F, 0.68F});
      add_glow(mesh, floor + z_axis * 2.5F + towards_camera() * 2.0F, 1.5F + 1.5F * spread,
               {whitened(effect.colour), left * left});
      add_spray(mesh, floor + z_axis * 2.5F, progress, 4, 1.5F, {effect.colour, left});
      break;
    case scene::EffectKind::level_up:
      add_column(mesh, floor - y_axis * 0.4F, 0.9F, 5, {whitened(gold_colour), left});
      add_ring(mesh, {floor}, 0.5F + spread, 0.4F, {gold_colour, left});
      for_rising_motes(floor, now, [&](glm::vec3 place) {
        add_disc(mesh, place, 0.22F * std::sqrt(now.left), {white, 1}, {gold_colour, 1}, 0.55F);
      });
      break;
    case scene::EffectKind::gold: add_coins(mesh, effect.position, now); break;
  }
}

}  // namespace forestep::render
