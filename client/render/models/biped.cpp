#include "client/render/models/biped.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "client/render/models/animation.hpp"
#include "client/render/models/builders.hpp"

namespace forestep::render {
namespace {

/// The elbow or knee between two bones of one length, bent toward `bend`.
glm::vec3 joint_between(glm::vec3 from, glm::vec3 to, float bone_m, glm::vec3 bend) {
  const glm::vec3 half = (to - from) / 2.0F;
  const float span = glm::dot(half, half);
  const glm::vec3 across = bend - half * (glm::dot(bend, half) / std::max(span, 1e-6F));
  const float rise = std::sqrt(std::max(bone_m * bone_m - span, 0.0F));
  return from + half + across * (rise / std::max(glm::length(across), 1e-3F));
}

}  // namespace

Skeleton pose_biped(const Transform& root, const scene::Figure& figure) {
  namespace bone = biped_bone;
  const BodyPose pose = pose_of(figure);
  const Transform trunk = Transform()
                              .moved(pose.hip)
                              .turned(pose.lean_rad, y_axis)
                              .turned(pose.sway_rad, x_axis)
                              .turned(pose.twist_rad, z_axis);
  Skeleton bones;
  bones[bone::torso] = {root.matrix * trunk.matrix};
  bones[bone::head] = bones[bone::torso]
                          .moved(z_axis * 0.5F)
                          .turned(-pose.twist_rad, z_axis)
                          .turned(pose.nod_rad, y_axis)
                          .moved(z_axis * 0.19F);
  bones[bone::staff] = root.moved(pose.hands[0]).aimed(pose.staff);
  bones[bone::blade] = root.moved(pose.hands[1]).aimed(pose.blade);
  bones[bone::cape] =
      bones[bone::torso].moved({-0.15F, 0, 0.47F}).turned(pose.cape_rad * 0.8F + 0.1F, y_axis);
  bones[bone::cape_hem] = bones[bone::cape].moved(z_axis * -0.36F).turned(pose.cape_rad * 0.35F, y_axis);
  for (const int side : {0, 1}) {
    const float left = side == 0 ? 1.0F : -1.0F;
    const glm::vec3 shoulder = trunk.to_world({0, 0.22F * left, 0.4F});
    const glm::vec3 elbow = joint_between(shoulder, pose.hands[side], arm_bone_m, {-1, 0.6F * left, -0.5F});
    bones[bone::arm + side] = root.spanning(shoulder, elbow, arm_bone_m);
    bones[bone::forearm + side] = root.spanning(elbow, pose.hands[side], arm_bone_m);

    const glm::vec3 hip = pose.hip + y_axis * 0.1F * left;
    const glm::vec3 ankle = pose.feet[side] + z_axis * 0.08F;
    const glm::vec3 knee = joint_between(hip, ankle, leg_bone_m, {1, 0, 0.2F});
    bones[bone::thigh + side] = root.spanning(hip, knee, leg_bone_m);
    bones[bone::shin + side] = root.spanning(knee, ankle, leg_bone_m);
    const float toes_down_rad = std::min(pose.feet[side].z * 3, 1.0F);
    bones[bone::foot + side] = root.moved(ankle).turned(toes_down_rad, y_axis);
  }
  return bones;
}

void add_limbs(Rig& rig, const LimbColours& colours, float girth_m) {
  for (const int side : {0, 1}) {
    const auto limb = [&](int bone, float length_m, float from, float to, glm::vec3 colour) {
      rig.on(bone + side).lathe({{0, -0.03F}, {girth_m * from, 0}, {girth_m * to, length_m}}, 5, colour);
    };
    limb(biped_bone::arm, arm_bone_m, 1.15F, 1, colours.sleeve);
    limb(biped_bone::forearm, arm_bone_m, 0.95F, 0.7F, colours.forearm);
    rig.on(biped_bone::forearm + side).gem(z_axis * arm_bone_m, glm::vec3(girth_m * 1.15F), colours.hand, 5);
    limb(biped_bone::thigh, leg_bone_m, 1.25F, 1, colours.thigh);
    limb(biped_bone::shin, leg_bone_m, 1.15F, 0.85F, colours.boot);
    rig.on(biped_bone::foot + side).box({0.04F, 0, -0.03F}, {0.23F, 0.12F, 0.1F}, colours.boot);
  }
}

void add_cape(Rig& rig, glm::vec3 colour, glm::vec3 hem, float width) {
  const MeshBuilder upper = rig.on(biped_bone::cape).scaled({1, width, 1});
  const MeshBuilder lower = rig.on(biped_bone::cape_hem).scaled({1, width, 1});
  for (const float left : {1.0F, -1.0F}) {
    const glm::vec3 fold{-0.05F, 0, 0};
    const glm::vec3 drop{0, 0, -0.3F};
    upper.sheet({0, 0, 0}, {0.03F, 0.17F * left, 0}, {0, 0.25F * left, -0.36F}, {-0.05F, 0, -0.36F}, colour);
    lower.sheet(fold, y_axis * 0.25F * left, drop + y_axis * 0.28F * left, fold + drop * 1.25F, colour);
    lower.sheet(fold + drop * 1.25F, drop + y_axis * 0.28F * left, drop * 1.2F + y_axis * 0.28F * left,
                fold + drop * 1.45F, hem);
  }
}

void add_bow(const MeshBuilder& hand, float half_length_m, glm::vec3 wood) {
  const MeshBuilder bow = hand.scaled(glm::vec3(half_length_m));
  for (const float end : {1.0F, -1.0F}) {
    const glm::vec3 bend{-0.04F, 0, 0.55F * end};
    bow.rod({0.06F, 0, 0}, bend, 0.06F, 0.085F, wood, 3);
    bow.rod(bend, {-0.36F, 0, end}, 0.085F, 0.03F, wood, 3);
  }
  bow.moved({-0.35F, 0, 0}).lathe({{0.02F, -1}, {0.02F, 1}}, 3, linen);
}

}  // namespace forestep::render
