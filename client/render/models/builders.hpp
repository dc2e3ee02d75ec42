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

Skeleton pose_biped(const Transform& root, const scene::Figure& figure);
void build_trainee(Rig& rig, glm::vec3 colour);
void build_sentinel(Rig& rig, glm::vec3 colour);
void build_knight(Rig& rig, glm::vec3 colour);
void build_ranger(Rig& rig, glm::vec3 colour);
void build_mage(Rig& rig, glm::vec3 colour);
void build_rogue(Rig& rig, glm::vec3 colour);
void build_cleric(Rig& rig, glm::vec3 colour);
void build_footman(Rig& rig, glm::vec3 colour);
void build_archer(Rig& rig, glm::vec3 colour);
void build_golem(Rig& rig, glm::vec3 colour);

Skeleton pose_catapult(const Transform& root, const scene::Figure& figure);
void build_catapult(Rig& rig, glm::vec3 colour);

Skeleton pose_beast(const Transform& root, const scene::Figure& figure);
void build_courier(Rig& rig, glm::vec3 colour);
void build_wolf(Rig& rig, glm::vec3 colour);
void build_dragon(Rig& rig, glm::vec3 colour);

Skeleton pose_structure(const Transform& root, const scene::Figure& figure);
void build_tower(Rig& rig, glm::vec3 colour);
void build_core(Rig& rig, glm::vec3 colour);

/// The height of the middle of a structure's crystal.
inline float crystal_height_m(scene::Model model) {
  return model == scene::Model::tower ? 4 : 2.45F;
}

}  // namespace forestep::render
