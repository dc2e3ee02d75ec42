#pragma once

// Each model's parts, and the skeletons that move them. `root` is at the feet, with x ahead.

#include "client/render/rig.hpp"
#include "client/scene/scene.hpp"

namespace forestep::render {

inline constexpr glm::vec3 skin{0.98F, 0.78F, 0.62F};
inline constexpr glm::vec3 leather{0.42F, 0.27F, 0.17F};
inline constexpr glm::vec3 timber{0.62F, 0.43F, 0.24F};
inline constexpr glm::vec3 linen{0.97F, 0.93F, 0.82F};
inline constexpr glm::vec3 brass{1.0F, 0.79F, 0.28F};
inline constexpr glm::vec3 steel{0.70F, 0.75F, 0.82F};
inline constexpr glm::vec3 ink{0.10F, 0.09F, 0.14F};
inline constexpr glm::vec3 marble{0.80F, 0.79F, 0.75F};

Skeleton pose_biped(const Frame& root, const scene::Figure& figure);
void dress_trainee(Rig& rig, glm::vec3 colour);
void dress_sentinel(Rig& rig, glm::vec3 colour);
void dress_knight(Rig& rig, glm::vec3 colour);
void dress_ranger(Rig& rig, glm::vec3 colour);
void dress_mage(Rig& rig, glm::vec3 colour);
void dress_rogue(Rig& rig, glm::vec3 colour);
void dress_cleric(Rig& rig, glm::vec3 colour);
void dress_footman(Rig& rig, glm::vec3 colour);
void dress_archer(Rig& rig, glm::vec3 colour);
void dress_golem(Rig& rig, glm::vec3 colour);

Skeleton pose_catapult(const Frame& root, const scene::Figure& figure);
void dress_catapult(Rig& rig, glm::vec3 colour);

Skeleton pose_beast(const Frame& root, const scene::Figure& figure);
void dress_courier(Rig& rig, glm::vec3 colour);
void dress_wolf(Rig& rig, glm::vec3 colour);
void dress_dragon(Rig& rig, glm::vec3 colour);

Skeleton pose_structure(const Frame& root, const scene::Figure& figure);
void dress_tower(Rig& rig, glm::vec3 colour);
void dress_core(Rig& rig, glm::vec3 colour);

/// The height of the middle of a structure's crystal.
inline float crystal_height_m(scene::Model model) {
  return model == scene::Model::tower ? 4 : 2.45F;
}

}  // namespace forestep::render
