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
  void (*build)(Rig&, const Livery&);
  Skeleton (*pose)(const Transform&, const scene::Figure&);
  glm::vec3 cloth;
  glm::vec3 trim;
};

/// In the order of `scene::Model`.
constexpr std::array<ModelBuilder, model_specs.size()> model_builders{{
    {build_trainee, pose_biped, leather, brass},
    {build_sentinel, pose_biped, steel, brass},
    {build_courier, pose_beast, {0.74F, 0.56F, 0.38F}, brass},
    {build_knight, pose_biped, steel, brass},
    {build_ranger, pose_biped, {0.2F, 0.42F, 0.22F}, leather},
    {build_mage, pose_biped, {0.36F, 0.18F, 0.45F}, brass},
    {build_rogue, pose_biped, {0.2F, 0.19F, 0.27F}, steel},
    {build_cleric, pose_biped, linen, brass},
    {build_footman, pose_biped, steel, steel * 1.35F},
    {build_archer, pose_biped, leather, timber},
    {build_catapult, pose_catapult, timber, leather},
    {build_tower, pose_structure, marble, brass},
    {build_core, pose_structure, marble, brass},
    {build_wolf, pose_beast, {0.46F, 0.48F, 0.57F}, {0.85F, 0.86F, 0.9F}},
    {build_golem, pose_biped, {0.6F, 0.56F, 0.54F}, {0.45F, 1, 0.8F}},
    {build_dragon, pose_beast, {0.7F, 0.15F, 0.24F}, {0.95F, 0.76F, 0.48F}},  // crimson is neither team's
    {build_brute, pose_biped, {0.62F, 0.68F, 0.5F}, {0.5F, 0.5F, 0.56F}},
    {build_gunner, pose_biped, {0.36F, 0.25F, 0.2F}, brass},
    {build_witch, pose_rider, {0.16F, 0.14F, 0.22F}, {0.55F, 0.95F, 0.25F}},
    {build_monk, pose_biped, {0.95F, 0.9F, 0.78F}, {0.75F, 0.16F, 0.16F}},
    {build_tinker, pose_biped, {0.72F, 0.45F, 0.25F}, {0.45F, 0.95F, 1}},
    {build_turret, pose_turret, {0.72F, 0.45F, 0.25F}, {0.45F, 0.95F, 1}},
    {build_spirit, pose_spirit, {0.7F, 0.95F, 0.62F}, charcoal},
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

std::vector<RigVertex> build_model(scene::Model model, glm::vec3 colour, const scene::OwnColours& own) {
  const ModelBuilder& maker = model_builders[static_cast<std::size_t>(model)];
  Rig rig;
  maker.build(rig, {colour, own[0] ? scene::from_rgb(*own[0]) : maker.cloth,
                    own[1] ? scene::from_rgb(*own[1]) : maker.trim});
  return rig.vertices();
}

Skeleton skeleton_of(const scene::Figure& figure) {
  const ModelBuilder& maker = model_builders[static_cast<std::size_t>(figure.model)];
  const ModelSpec& spec = spec_of(figure.model);
  Transform root = Transform().moved(figure.position + z_axis * figure.lift_m);
  if (spec.model_class != ModelClass::structure) {
    root = root.turned(figure.facing, z_axis);
    if (figure.gesture == scene::Gesture::dead) root = toppled(root, figure, maker.pose == pose_biped);
  }
  return maker.pose(root.scaled(glm::vec3(spec.scale)), figure);
}

Tint tint_of(const scene::Figure& figure) {
  if (figure.opacity < 1) return {{figure.colour, 1}, std::max(figure.opacity, 0.0F)};
  Tint tint{.opacity = figure.hidden ? 0.42F : (figure.in_brush ? 0.62F : 1)};
  if (figure.slowed) tint.dye = {0.65F, 0.9F, 1, 0.15F};
  if (figure.hidden) tint.dye = {0.3F, 0.2F, 0.5F, 0.5F};
  if (figure.unstoppable) tint.dye = {1.2F, 0.95F, 0.3F, 0.22F};
  if (figure.hurt_age_s < hurt_flash_s) {
    // Towers and monsters are struck all the time, and must not strobe; a hero must keep its team's colour.
    const ModelSpec& spec = spec_of(figure.model);
    const float strength = spec.radius_m > 1 || spec.model_class == ModelClass::hero ? 0.2F : 0.55F;
    tint.dye = {1.3F, 1.15F, 1.1F, strength * (1 - figure.hurt_age_s / hurt_flash_s)};
  }
  return tint;
}

}  // namespace forestep::render
