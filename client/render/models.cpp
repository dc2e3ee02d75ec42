#include "client/render/models.hpp"

#include <algorithm>
#include <array>
#include <glm/common.hpp>

#include "client/render/physique.hpp"
#include "client/render/wardrobe.hpp"

namespace forestep::render {
namespace {

constexpr float hurt_flash_s = 0.16F;

struct Maker {
  void (*dress)(Rig&, glm::vec3);
  Skeleton (*pose)(const Frame&, const scene::Figure&);
};

/// In the order of `scene::Model`.
constexpr std::array<Maker, physiques.size()> makers{{
    {dress_trainee, pose_biped},
    {dress_sentinel, pose_biped},
    {dress_courier, pose_beast},
    {dress_knight, pose_biped},
    {dress_ranger, pose_biped},
    {dress_mage, pose_biped},
    {dress_rogue, pose_biped},
    {dress_cleric, pose_biped},
    {dress_footman, pose_biped},
    {dress_archer, pose_biped},
    {dress_catapult, pose_catapult},
    {dress_tower, pose_structure},
    {dress_core, pose_structure},
    {dress_wolf, pose_beast},
    {dress_golem, pose_biped},
    {dress_dragon, pose_beast},
}};

/// What stands on two legs falls on its back, and the rest on its side. Then it sinks away.
Frame toppled(const Frame& root, const scene::Figure& figure, bool on_two_legs) {
  const Physique& physique = physique_of(figure.model);
  const float fall = std::min(figure.gesture_age_s / 0.4F, 1.0F);
  const float sunk = glm::smoothstep(0.7F, dying_s, figure.gesture_age_s);
  return root.moved(z_axis * physique.radius_m * (0.3F * fall - 2.2F * sunk * sunk))
      .turned(-1.5F * fall * fall, on_two_legs ? y_axis : x_axis)
      .scaled(glm::vec3(1 - 0.3F * sunk));
}

}  // namespace

std::vector<RigVertex> build_model(scene::Model model, glm::vec3 colour) {
  Rig rig;
  makers[static_cast<std::size_t>(model)].dress(rig, colour);
  return rig.vertices();
}

Skeleton skeleton_of(const scene::Figure& figure) {
  const Maker& maker = makers[static_cast<std::size_t>(figure.model)];
  const Physique& physique = physique_of(figure.model);
  Frame root = Frame().moved(figure.position);
  if (physique.rank != Rank::structure) {
    root = root.turned(figure.facing, z_axis);
    if (figure.gesture == scene::Gesture::dead) root = toppled(root, figure, maker.pose == pose_biped);
  }
  return maker.pose(root.scaled(glm::vec3(physique.scale)), figure);
}

Tint tint_of(const scene::Figure& figure) {
  if (figure.opacity < 1) return {{figure.colour, 1}, std::max(figure.opacity, 0.0F)};
  Tint tint{.opacity = figure.in_brush ? 0.62F : 1};
  if (figure.slowed) tint.dye = {0.65F, 0.9F, 1, 0.3F};
  if (figure.hurt_age_s < hurt_flash_s) {
    // Towers and monsters are large and struck all the time, and must not strobe.
    const float strength = physique_of(figure.model).radius_m > 1 ? 0.25F : 0.75F;
    tint.dye = {1.3F, 1.15F, 1.1F, strength * (1 - figure.hurt_age_s / hurt_flash_s)};
  }
  return tint;
}

}  // namespace forestep::render
