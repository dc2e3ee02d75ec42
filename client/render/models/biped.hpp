#pragma once

// The body that everything on two legs shares.

#include "client/render/models/rig.hpp"

namespace forestep::render {

/// A limb runs up its z axis, away from the trunk. Each is a pair: add 1 for the right one.
namespace biped_bone {
enum : int { torso, head, staff, blade, cape, cape_hem, arm, forearm = 8, thigh = 10, shin = 12, foot = 14 };
}

inline constexpr float arm_bone_m = 0.22F;
inline constexpr float leg_bone_m = 0.305F;

struct Biped {
  explicit Biped(Rig& rig)
      : torso(rig.on(biped_bone::torso)),
        head(rig.on(biped_bone::head)),
        staff(rig.on(biped_bone::staff)),
        blade(rig.on(biped_bone::blade)) {}

  MeshBuilder torso;  ///< from the hips
  MeshBuilder head;   ///< from its middle
  MeshBuilder staff;  ///< from the left hand
  MeshBuilder blade;  ///< from the right hand
};

struct LimbColours {
  glm::vec3 sleeve, forearm, hand, thigh, boot;
};

void add_limbs(Rig& rig, const LimbColours& colours, float girth_m);
void add_cape(Rig& rig, glm::vec3 colour, glm::vec3 hem, float width = 1);

/// Upright, with its belly ahead.
void add_bow(const MeshBuilder& hand, float half_length_m, glm::vec3 wood);

}  // namespace forestep::render
