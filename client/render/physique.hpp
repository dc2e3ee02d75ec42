#pragma once

// The measures of each model, for whatever animates it or is drawn round it.

#include <array>
#include <cstddef>

#include "client/scene/scene.hpp"

namespace forestep::render {

enum class Strike { point, swing, stab, shoot, slam };
enum class Rank { extra, hero, minion, structure, monster };

struct Physique {
  Rank rank;
  Strike strike;
  float scale;  ///< of the model as it is built
  float radius_m;
  float height_m;
  float speed_mps = 4;     ///< at which its feet do not slip
  float stride_s = 0.56F;  ///< for a step of each foot
  float stride_scale = scale;
};

/// In the order of `scene::Model`.
inline constexpr std::array<Physique, 16> physiques{{
    {Rank::extra, Strike::point, 1, 0.5F, 1.7F},
    {Rank::extra, Strike::point, 1, 0.5F, 1.7F, 2.25F, 0.7F},
    {Rank::extra, Strike::point, 1, 0.5F, 1.05F, 3, 0.36F, 0.45F},
    {Rank::hero, Strike::swing, 1.24F, 0.62F, 2.15F, 4.2F, 0.62F},
    {Rank::hero, Strike::shoot, 1.15F, 0.55F, 1.95F, 4.2F},
    {Rank::hero, Strike::point, 1.12F, 0.55F, 2.25F, 4.2F},
    {Rank::hero, Strike::stab, 1.12F, 0.55F, 1.9F, 4.4F, 0.5F},
    {Rank::hero, Strike::swing, 1.15F, 0.55F, 2.1F, 4.2F},
    {Rank::minion, Strike::swing, 0.7F, 0.38F, 1.2F, 3, 0.46F},
    {Rank::minion, Strike::shoot, 0.66F, 0.36F, 1.2F, 3, 0.44F},
    {Rank::minion, Strike::slam, 1, 0.62F, 1.2F, 3},
    {Rank::structure, Strike::point, 1, 1.3F, 4.6F},
    {Rank::structure, Strike::point, 1, 2.1F, 4},
    {Rank::monster, Strike::stab, 1.2F, 0.6F, 1.2F, 4, 0.42F, 0.6F},
    {Rank::monster, Strike::slam, 1.45F, 0.9F, 2.2F, 3, 0.9F},
    {Rank::monster, Strike::slam, 1, 1.5F, 3, 3, 0.9F},
}};
static_assert(physiques.size() == static_cast<std::size_t>(scene::Model::dragon) + 1);

inline const Physique& physique_of(scene::Model model) {
  return physiques[static_cast<std::size_t>(model)];
}

/// A body has sunk out of sight by then.
inline constexpr float dying_s = 1.5F;

/// A fallen structure stays as rubble.
inline bool is_gone(const scene::Figure& figure) {
  return figure.gesture == scene::Gesture::dead && figure.gesture_age_s >= dying_s &&
         physique_of(figure.model).rank != Rank::structure;
}

}  // namespace forestep::render
