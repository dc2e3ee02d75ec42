// Dozens of these are in view at once, so each is about 150 triangles.

#include <cmath>

#include "client/render/models/animation.hpp"
#include "client/render/models/biped.hpp"
#include "client/render/models/builders.hpp"

namespace forestep::render {
namespace {

namespace catapult_bone {
enum : int { cart, arm, shot, front_axle, rear_axle };
}

constexpr float wheel_radius_m = 0.22F;

void add_minion_body(Rig& rig, glm::vec3 tunic) {
  const Biped body(rig);
  body.torso.lathe({{0.33F, -0.3F}, {0.24F, 0.1F}, {0.3F, 0.4F}, {0, 0.55F}}, 5, tunic);
  body.head.lathe({{0.15F, -0.2F}, {0.24F, 0.06F}}, 5, skin);
  for (const int side : {0, 1}) {
    rig.on(biped_bone::forearm + side).lathe({{0.11F, -0.12F}, {0.07F, arm_bone_m}}, 3, tunic * 0.7F);
    rig.on(biped_bone::shin + side).lathe({{0.11F, -0.12F}, {0.13F, leg_bone_m + 0.08F}}, 3, leather * 0.8F);
  }
}

}  // namespace

void build_footman(Rig& rig, const Livery& livery) {
  const Biped body(rig);
  add_minion_body(rig, livery.team * 0.9F);
  body.head.lathe({{0.32F, 0.03F}, {0.21F, 0.11F}}, 6, livery.cloth);
  body.head.lathe({{0.21F, 0.11F}, {0.16F, 0.25F}, {0, 0.33F}}, 6, livery.team);
  const MeshBuilder shield = body.staff.moved({0.1F, 0.04F, 0}).aimed({1, 0.6F, 0.35F});
  shield.lathe({{0, 0}, {0.33F, 0}, {0.24F, 0.05F}}, 6, livery.cloth);
  shield.lathe({{0.24F, 0.05F}, {0, 0.1F}}, 6, livery.team);
  body.blade.lathe({{0.03F, -0.05F}, {0.085F, 0.5F}, {0, 0.72F}}, 3, livery.trim);
}

void build_archer(Rig& rig, const Livery& livery) {
  const Biped body(rig);
  add_minion_body(rig, livery.team * 0.4F + livery.cloth * 0.7F);
  body.torso.lathe({{0.39F, 0.24F}, {0.12F, 0.55F}}, 5, livery.team);
  body.head.moved(x_axis * -0.04F)
      .turned(-0.35F, y_axis)
      .lathe({{0.3F, 0}, {0.2F, 0.22F}, {0, 0.52F}}, 5, livery.team);
  add_bow(body.staff, 0.6F, livery.trim * 1.3F);
}

Skeleton pose_catapult(const Transform& root, const scene::Figure& figure) {
  namespace bone = catapult_bone;
  const AttackPhase attack = attack_phase_of(figure);
  const float roll_rad = figure.gait == scene::Gait::run ? figure.gait_age_s * 3 / wheel_radius_m : 0;
  Skeleton bones;
  bones[bone::cart] = root.moved({-0.1F * attack.struck, 0, 0.3F + 0.012F * std::sin(roll_rad)})
                          .turned(-0.1F * attack.struck, y_axis);
  bones[bone::arm] = bones[bone::cart]
                         .moved({0.1F, 0, 0.08F})
                         .turned(-1.05F - 0.35F * attack.drawn + 1.25F * attack.struck, y_axis);
  const bool thrown = figure.gesture == scene::Gesture::attack && figure.gesture_age_s >= figure.wind_up_s;
  bones[bone::shot] = bones[bone::arm].scaled(glm::vec3(thrown ? 0 : 1));
  bones[bone::front_axle] = root.moved({0.34F, 0, wheel_radius_m}).turned(roll_rad, y_axis);
  bones[bone::rear_axle] = root.moved({-0.34F, 0, wheel_radius_m}).turned(roll_rad, y_axis);
  return bones;
}

void build_catapult(Rig& rig, const Livery& livery) {
  namespace bone = catapult_bone;
  const MeshBuilder cart = rig.on(bone::cart);
  cart.box({0, 0, 0}, {1.05F, 0.56F, 0.14F}, livery.cloth);
  cart.box({0.3F, 0, 0.52F}, {0.14F, 0.7F, 0.12F}, livery.team);
  cart.sheet({0.6F, -0.32F, -0.05F}, {0.6F, 0.32F, -0.05F}, {0.36F, 0.28F, 0.48F}, {0.36F, -0.28F, 0.48F},
             livery.team);
  for (const float left : {1.0F, -1.0F}) {
    cart.sheet({-0.3F, 0.29F * left, 0.05F}, {0.55F, 0.3F * left, 0.05F}, {0.36F, 0.27F * left, 0.48F},
               {0.22F, 0.27F * left, 0.48F}, livery.team * 0.8F);
    for (const int axle : {bone::front_axle, bone::rear_axle})
      rig.on(axle)
          .aimed(y_axis * left)
          .lathe({{0, 0.3F}, {wheel_radius_m, 0.3F}, {wheel_radius_m, 0.4F}, {0, 0.44F}}, 6, livery.trim);
  }
  rig.on(bone::arm).lathe({{0.07F, 0}, {0.05F, 0.8F}}, 4, livery.cloth * 1.25F);
  rig.on(bone::arm).box({0, 0, 0.85F}, {0.08F, 0.3F, 0.3F}, livery.team);
  rig.on(bone::shot).gem({0.13F, 0, 0.85F}, glm::vec3(0.16F), marble * 0.7F, 5);
}

}  // namespace forestep::render
