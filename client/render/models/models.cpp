#include "client/render/models/models.hpp"

#include <algorithm>
#include <array>
#include <glm/common.hpp>

#include "client/render/models/builders.hpp"
#include "client/render/models/model_specs.hpp"

namespace forestep::render {
namespace {

constexpr float hurt_flash_s = 0.16F;

struct ModelBuilder {
  void (*build)(Rig&, glm::vec3);
  Skeleton (*pose)(const Transform&, const scene::Figure&);
};

/// In the order of `scene::Model`.
constexpr std::array<ModelBuilder, model_specs.size()> model_builders{{
    {build_trainee, pose_biped},
    {build_sentinel, pose_biped},
    {build_courier, pose_beast},
    {build_knight, pose_biped},
    {build_ranger, pose_biped},
    {build_mage, pose_biped},
    {build_rogue, pose_biped},
    {build_cleric, pose_biped},
    {build_footman, pose_biped},
    {build_archer, pose_biped},
    {build_catapult, pose_catapult},
    {build_tower, pose_structure},
    {build_core, pose_structure},
    {build_wolf, pose_beast},
    {build_golem, pose_biped},
    {build_dragon, pose_beast},
}};

/// What stands on two legs falls on its back, and the rest on its side. Then it sinks away.
Transform toppled(const Transform& root, const scene::Figure& figure, bool on_two_legs) {
  const ModelSpec& spec = spec_of(figure.model);
  const float fall = std::min(figure.gesture_age_s / 0.4F, 1.0F);
  const float sunk = glm::smoothstep(0.7F, dying_s, figure.gesture_age_s);
  return root.moved(z_axis * spec.radius_m * (0.3F * fall - 2.2F * sunk * sunk))
      .turned(-1.5F * fall * fall, on_two_legs ? y_axis : x_axis)
      .scaled(glm::vec3(1 - 0.3F * sunk));
}

}  // namespace

std::vector<RigVertex> build_model(scene::Model model, glm::vec3 colour) {
  Rig rig;
  model_builders[static_cast<std::size_t>(model)].build(rig, colour);
  return rig.vertices();
}

Skeleton skeleton_of(const scene::Figure& figure) {
  const ModelBuilder& maker = model_builders[static_cast<std::size_t>(figure.model)];
  const ModelSpec& spec = spec_of(figure.model);
  Transform root = Transform().moved(figure.position);
  if (spec.model_class != ModelClass::structure) {
    root = root.turned(figure.facing, z_axis);
    if (figure.gesture == scene::Gesture::dead) root = toppled(root, figure, maker.pose == pose_biped);
  }
  return maker.pose(root.scaled(glm::vec3(spec.scale)), figure);
}

Tint tint_of(const scene::Figure& figure) {
  if (figure.opacity < 1) return {{figure.colour, 1}, std::max(figure.opacity, 0.0F)};
  Tint tint{.opacity = figure.in_brush ? 0.62F : 1};
  if (figure.slowed) tint.dye = {0.65F, 0.9F, 1, 0.3F};
  if (figure.hurt_age_s < hurt_flash_s) {
    // Towers and monsters are large and struck all the time, and must not strobe.
    const float strength = spec_of(figure.model).radius_m > 1 ? 0.25F : 0.75F;
    tint.dye = {1.3F, 1.15F, 1.1F, strength * (1 - figure.hurt_age_s / hurt_flash_s)};
  }
  return tint;
}

}  // namespace forestep::render
