#pragma once

// Each model's parts, and the skeletons that move them. `root` is at the feet, with x ahead.

#include "client/render/models/rig.hpp"
#include "client/scene/scene.hpp"

namespace forestep::render {

inline constexpr glm::vec3 skin{0.98F, 0.78F, 0.62F};
inline constexpr glm::vec3 leather{0.42F, 0.27F, 0.17F};
inline constexpr glm::vec3 timber{0.62F, 0.43F, 0.24F};
inline constexpr glm::vec3 linen{0.97F, 0.93F, 0.82F};
inline constexpr glm::vec3 brass{1.0F, 0.79F, 0.28F};
inline constexpr glm::vec3 steel{0.70F, 0.75F, 0.82F};
inline constexpr glm::vec3 charcoal{0.10F, 0.09F, 0.14F};
inline constexpr glm::vec3 marble{0.80F, 0.79F, 0.75F};

struct Livery {
  glm::vec3 team;
  glm::vec3 cloth;  ///< or fur, hide or stone: most of what is not the team's
  glm::vec3 trim;
};

Skeleton pose_biped(const Transform& root, const scene::Figure& figure);
void build_trainee(Rig& rig, const Livery& livery);
void build_sentinel(Rig& rig, const Livery& livery);
void build_knight(Rig& rig, const Livery& livery);
void build_ranger(Rig& rig, const Livery& livery);
void build_mage(Rig& rig, const Livery& livery);
void build_rogue(Rig& rig, const Livery& livery);
void build_cleric(Rig& rig, const Livery& livery);
void build_brute(Rig& rig, const Livery& livery);
void build_gunner(Rig& rig, const Livery& livery);
void build_monk(Rig& rig, const Livery& livery);
void build_tinker(Rig& rig, const Livery& livery);
void build_footman(Rig& rig, const Livery& livery);
void build_archer(Rig& rig, const Livery& livery);
void build_golem(Rig& rig, const Livery& livery);

Skeleton pose_rider(const Transform& root, const scene::Figure& figure);
void build_witch(Rig& rig, const Livery& livery);

Skeleton pose_turret(const Transform& root, const scene::Figure& figure);
void build_turret(Rig& rig, const Livery& livery);

Skeleton pose_spirit(const Transform& root, const scene::Figure& figure);
void build_spirit(Rig& rig, const Livery& livery);

Skeleton pose_catapult(const Transform& root, const scene::Figure& figure);
void build_catapult(Rig& rig, const Livery& livery);

Skeleton pose_beast(const Transform& root, const scene::Figure& figure);
void build_courier(Rig& rig, const Livery& livery);
void build_wolf(Rig& rig, const Livery& livery);
void build_dragon(Rig& rig, const Livery& livery);

Skeleton pose_structure(const Transform& root, const scene::Figure& figure);
void build_tower(Rig& rig, const Livery& livery);
void build_core(Rig& rig, const Livery& livery);

/// The height of the middle of a structure's crystal.
inline float crystal_height_m(scene::Model model) {
  return model == scene::Model::tower ? 4 : 2.45F;
}

}  // namespace forestep::render
