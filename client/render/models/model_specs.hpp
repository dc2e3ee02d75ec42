#pragma once

// The measures of each model, for whatever animates it or is drawn round it.

#include <array>
#include <cstddef>

#include "client/scene/scene.hpp"

namespace forestep::render {

enum class AttackStyle { point, swing, stab, shoot, slam, fire, punch };
enum class ModelClass { extra, hero, minion, structure, monster };

struct ModelSpec {
  ModelClass model_class;
  AttackStyle attack_style;
  float scale;  ///< of the model as it is built
  float radius_m;
  float height_m;
  float speed_mps = 4;     ///< at which its feet do not slip
  float stride_s = 0.56F;  ///< for a step of each foot
  float stride_scale = scale;
};

/// In the order of `scene::Model`.
inline constexpr std::array<ModelSpec, 23> model_specs{{
    {ModelClass::extra, AttackStyle::point, 1, 0.5F, 1.7F},
    {ModelClass::extra, AttackStyle::point, 1, 0.5F, 1.7F, 2.25F, 0.7F},
    {ModelClass::extra, AttackStyle::point, 1, 0.5F, 1.05F, 3, 0.36F, 0.45F},
    {ModelClass::hero, AttackStyle::swing, 1.24F, 0.62F, 2.15F, 4.2F, 0.62F},
    {ModelClass::hero, AttackStyle::shoot, 1.15F, 0.55F, 1.95F, 4.2F},
    {ModelClass::hero, AttackStyle::point, 1.12F, 0.55F, 2.25F, 4.2F},
    {ModelClass::hero, AttackStyle::stab, 1.12F, 0.55F, 1.9F, 4.4F, 0.5F},
    {ModelClass::hero, AttackStyle::swing, 1.15F, 0.55F, 2.1F, 4.2F},
    {ModelClass::minion, AttackStyle::swing, 0.7F, 0.38F, 1.2F, 3, 0.46F},
    {ModelClass::minion, AttackStyle::shoot, 0.66F, 0.36F, 1.2F, 3, 0.44F},
    {ModelClass::minion, AttackStyle::slam, 1, 0.62F, 1.2F, 3},
    {ModelClass::structure, AttackStyle::point, 1, 1.3F, 4.6F},
    {ModelClass::structure, AttackStyle::point, 1, 2.1F, 4},
    {ModelClass::monster, AttackStyle::stab, 1.2F, 0.6F, 1.2F, 4, 0.42F, 0.6F},
    {ModelClass::monster, AttackStyle::slam, 1.45F, 0.9F, 2.2F, 3, 0.9F},
    {ModelClass::monster, AttackStyle::slam, 1, 1.5F, 3, 3, 0.9F},
    {ModelClass::hero, AttackStyle::swing, 1.5F, 0.8F, 2.4F, 4.2F, 0.74F},
    {ModelClass::hero, AttackStyle::fire, 1.17F, 0.55F, 2, 4.2F},
    {ModelClass::hero, AttackStyle::point, 1.1F, 0.55F, 2.4F, 4.2F},
    {ModelClass::hero, AttackStyle::punch, 1.18F, 0.55F, 1.95F, 4.4F, 0.5F},
    {ModelClass::hero, AttackStyle::swing, 0.92F, 0.55F, 1.8F, 4.2F, 0.42F},
    {ModelClass::minion, AttackStyle::point, 1, 0.5F, 1.3F},
    {ModelClass::minion, AttackStyle::point, 1, 0.42F, 1.5F},
}};
static_assert(model_specs.size() == static_cast<std::size_t>(scene::Model::spirit) + 1);

inline const ModelSpec& spec_of(scene::Model model) {
  return model_specs[static_cast<std::size_t>(model)];
}

/// A body has sunk out of sight by then.
inline constexpr float dying_s = 1.5F;

/// A fallen structure stays as rubble.
inline bool is_gone(const scene::Figure& figure) {
  return figure.gesture == scene::Gesture::dead && figure.gesture_age_s >= dying_s &&
         spec_of(figure.model).model_class != ModelClass::structure;
}

}  // namespace forestep::render
