// The courier and the monsters of the jungle.

#include <cmath>

#include "client/render/models/animation.hpp"
#include "client/render/models/biped.hpp"
#include "client/render/models/builders.hpp"
#include "client/render/models/model_specs.hpp"

namespace forestep::render {
namespace {

namespace beast_bone {
enum : int { body, head, jaw, tail, tail_tip, wing, leg = 7 };  // two wings and four legs
}

/// Where the parts join the body, from its middle.
struct Anatomy {
  float back_m;
  glm::vec3 head, tail, shoulder;
  float tail_m;  ///< to the bend in it

  float leg_m() const { return back_m + shoulder.z; }
};

constexpr Anatomy donkey{0.48F, {0.41F, 0, 0.31F}, {-0.33F, 0, 0.06F}, {0.22F, 0.1F, -0.05F}, 0.1F};
constexpr Anatomy wolf{0.52F, {0.46F, 0, 0.17F}, {-0.4F, 0, 0.06F}, {0.27F, 0.12F, -0.04F}, 0.22F};
constexpr Anatomy dragon{1.05F, {1.3F, 0, 1.25F}, {-0.85F, 0, 0}, {0.55F, 0.55F, -0.15F}, 0.95F};

void add_beast_legs(Rig& rig, const Anatomy& anatomy, float girth_m, glm::vec3 hide, glm::vec3 foot) {
  const float length_m = anatomy.leg_m();
  for (int leg = 0; leg < 4; ++leg) {
    const MeshBuilder limb = rig.on(beast_bone::leg + leg);
    limb.lathe({{0, -girth_m}, {girth_m, 0}, {girth_m * 0.55F, length_m * 0.8F}}, 5, hide);
    limb.lathe({{girth_m * 0.55F, length_m * 0.8F}, {girth_m * 0.8F, length_m}}, 5, foot);
  }
}

void add_wing(const MeshBuilder& wing, float left, glm::vec3 bone, glm::vec3 membrane) {
  const glm::vec3 wrist{0.45F, 0.95F * left, 0.45F};
  wing.rod({0, 0, 0}, wrist, 0.13F, 0.08F, bone, 4);
  wing.rod(wrist, wrist + glm::vec3(0.3F, 0, 0.15F), 0.07F, 0, linen, 3);
  glm::vec3 previous{-0.75F, 0, -0.1F};
  wing.sheet({0, 0, 0}, wrist, previous, previous, membrane * 0.85F);
  for (const glm::vec3 tip : {glm::vec3(-1, 0.95F * left, 0.05F), glm::vec3(-0.75F, 1.7F * left, 0.1F),
                              glm::vec3(0.05F, 2.2F * left, 0.25F)}) {
    wing.sheet(wrist, tip, (previous + tip) * 0.41F + wrist * 0.18F + z_axis * 0.05F, previous, membrane);
    wing.rod(wrist, tip, 0.06F, 0.015F, bone, 3);
    previous = tip;
  }
}

}  // namespace

/// It trots: each front leg moves with the hind leg across from it.
Skeleton pose_beast(const Transform& root, const scene::Figure& figure) {
  namespace bone = beast_bone;
  const Anatomy& anatomy = figure.model == scene::Model::courier ? donkey
                           : figure.model == scene::Model::wolf  ? wolf
                                                                 : dragon;
  const ModelSpec& spec = spec_of(figure.model);
  const float step_scale = spec.stride_scale / spec.scale;
  const BodyPose pose = pose_of(figure);
  const AttackPhase attack = attack_phase_of(figure);
  const float lunge = attack.struck - 0.6F * attack.drawn;
  const Transform trunk =
      Transform()
          .moved({0.35F * lunge, 0, anatomy.back_m + (pose.hip.z - standing_hip_m) * step_scale})
          .turned(pose.sway_rad, x_axis)
          .turned(0.2F * attack.struck - 0.3F * attack.drawn, y_axis);
  Skeleton bones;
  bones[bone::body] = {root.matrix * trunk.matrix};
  bones[bone::head] = bones[bone::body].moved(anatomy.head).turned(0.35F + pose.nod_rad * 0.7F, y_axis);
  bones[bone::jaw] = bones[bone::head].turned(0.1F + 0.6F * (attack.drawn + attack.struck), y_axis);
  const float wag_rad = 0.3F * std::sin(figure.gait_age_s * 2) + pose.twist_rad;
  bones[bone::tail] = bones[bone::body]
                          .moved(anatomy.tail)
                          .turned(wag_rad, z_axis)
                          .turned(0.4F * pose.cape_rad - 0.4F, y_axis);
  bones[bone::tail_tip] = bones[bone::tail].moved(x_axis * -anatomy.tail_m).turned(1.5F * wag_rad, z_axis);
  const float flap_rad = 0.2F + 0.22F * std::sin(figure.gait_age_s * 2.6F) - 0.55F * lunge;
  for (const int side : {0, 1}) {
    const float left = side == 0 ? 1.0F : -1.0F;
    bones[bone::wing + side] =
        bones[bone::body].moved({0.3F, 0.35F * left, 0.45F}).turned(flap_rad * left, x_axis);
    for (const int end : {0, 1}) {
      const glm::vec3 joint = anatomy.shoulder * glm::vec3(end == 0 ? 1 : -1, left, 1);
      const glm::vec3 step = pose.feet[(side + end) % 2] * step_scale;
      bones[bone::leg + 2 * side + end] =
          root.spanning(trunk.to_world(joint), {joint.x + step.x, joint.y, step.z}, anatomy.leg_m());
    }
  }
  return bones;
}

/// A pack donkey.
void build_courier(Rig& rig, const Livery& livery) {
  const MeshBuilder body = rig.on(beast_bone::body);
  body.ball({0, 0, 0}, {0.38F, 0.2F, 0.2F}, livery.cloth, 8);
  body.rod({0.22F, 0, 0.02F}, {0.38F, 0, 0.28F}, 0.13F, 0.09F, livery.cloth);
  body.ball({-0.05F, 0, 0.1F}, {0.23F, 0.22F, 0.14F}, livery.team, 8);
  body.box({-0.06F, 0, 0.31F}, {0.3F, 0.28F, 0.2F}, livery.team);
  body.box({-0.06F, 0, 0.31F}, {0.06F, 0.3F, 0.22F}, livery.trim);
  body.rod({-0.1F, -0.2F, 0.47F}, {-0.1F, 0.2F, 0.47F}, 0.08F, 0.08F, linen);
  rig.on(beast_bone::tail).rod({0, 0, 0}, {-0.23F, 0, -0.1F}, 0.02F, 0.05F, leather);
  add_beast_legs(rig, donkey, 0.075F, livery.cloth, leather * 0.6F);

  const MeshBuilder head = rig.on(beast_bone::head);
  head.ball({0.02F, 0, 0}, {0.16F, 0.12F, 0.12F}, livery.cloth);
  head.ball({0.17F, 0, -0.02F}, {0.1F, 0.085F, 0.08F}, linen);
  for (const float left : {1.0F, -1.0F}) {
    head.box({0.08F, 0.085F * left, 0.05F}, glm::vec3(0.04F), charcoal);
    head.rod({-0.04F, 0.06F * left, 0.07F}, {-0.15F, 0.14F * left, 0.32F}, 0.055F, 0.015F,
             livery.cloth * 0.85F);
    body.box({-0.05F, 0.24F * left, 0.02F}, {0.25F, 0.1F, 0.21F}, leather * 1.2F);
  }
}

void build_wolf(Rig& rig, const Livery& livery) {
  const MeshBuilder body = rig.on(beast_bone::body);
  body.ball({-0.08F, 0, 0}, {0.4F, 0.18F, 0.18F}, livery.cloth);
  body.ball({0.22F, 0, 0.05F}, {0.25F, 0.25F, 0.26F}, livery.trim * 0.85F);
  for (const float x : {0.25F, 0.08F, -0.1F})
    body.rod({x, 0, 0.14F + x * 0.3F}, {x - 0.24F, 0, 0.3F + x * 0.4F}, 0.1F, 0, livery.cloth * 0.6F, 3);
  rig.on(beast_bone::tail).rod({0, 0, 0}, x_axis * -wolf.tail_m, 0.04F, 0.1F, livery.cloth);
  rig.on(beast_bone::tail_tip).rod({0.02F, 0, 0}, x_axis * -0.26F, 0.1F, 0, livery.trim);
  add_beast_legs(rig, wolf, 0.085F, livery.cloth, livery.trim);

  const MeshBuilder head = rig.on(beast_bone::head);
  head.ball({0.02F, 0, 0.02F}, {0.17F, 0.16F, 0.14F}, livery.cloth);
  head.rod({0.1F, 0, 0}, {0.36F, 0, 0}, 0.09F, 0.05F, livery.trim, 4);
  head.gem({0.37F, 0, 0.02F}, glm::vec3(0.045F), charcoal);
  rig.on(beast_bone::jaw).rod({0.05F, 0, -0.06F}, {0.31F, 0, -0.05F}, 0.06F, 0.03F, livery.trim * 0.8F, 3);
  for (const float left : {1.0F, -1.0F}) {
    head.glowing().gem({0.14F, 0.085F * left, 0.09F}, glm::vec3(0.04F), {1, 0.85F, 0.2F});
    head.rod({-0.03F, 0.09F * left, 0.1F}, {-0.09F, 0.14F * left, 0.32F}, 0.075F, 0, livery.cloth * 0.6F, 3);
  }
}

void build_golem(Rig& rig, const Livery& livery) {
  const Biped body(rig);
  const glm::vec3 moss{0.4F, 0.58F, 0.26F};
  body.torso.ball({0, 0, 0}, {0.22F, 0.26F, 0.2F}, livery.cloth * 0.75F, 5);
  body.torso.ball({-0.04F, 0, 0.33F}, {0.33F, 0.4F, 0.32F}, livery.cloth);
  body.torso.glowing().gem({0.27F, 0, 0.3F}, {0.08F, 0.12F, 0.15F}, livery.trim);
  body.head.ball({0.16F, 0, -0.08F}, {0.17F, 0.17F, 0.15F}, livery.cloth * 1.15F, 5);
  for (const int side : {0, 1}) {
    const float left = side == 0 ? 1.0F : -1.0F;
    body.head.glowing().gem({0.3F, 0.07F * left, -0.04F}, glm::vec3(0.045F), livery.trim);
    body.torso.ball({0, 0.4F * left, 0.46F}, {0.21F, 0.21F, 0.18F}, livery.cloth * 0.9F, 5);
    body.torso.gem({0, 0.4F * left, 0.57F}, {0.19F, 0.19F, 0.1F}, moss, 5);
    body.torso.glowing().rod({-0.2F, 0.12F * left, 0.5F}, {-0.36F, 0.24F * left, 0.92F}, 0.1F, 0, livery.trim,
                             4);
    rig.on(biped_bone::forearm + side).ball(z_axis * 0.24F, {0.2F, 0.2F, 0.26F}, livery.cloth * 1.05F, 5);
    rig.on(biped_bone::thigh + side).gem(z_axis * 0.15F, {0.17F, 0.17F, 0.26F}, livery.cloth * 0.7F, 5);
    rig.on(biped_bone::shin + side)
        .lathe({{0, -0.05F}, {0.13F, 0.02F}, {0.18F, 0.38F}}, 5, livery.cloth * 0.85F);
  }
}

void build_dragon(Rig& rig, const Livery& livery) {
  const glm::vec3 ridge{0.3F, 0.1F, 0.26F};
  const MeshBuilder body = rig.on(beast_bone::body);
  body.ball({0, 0, 0}, {1.1F, 0.66F, 0.6F}, livery.cloth, 8);
  body.ball({0.35F, 0, -0.1F}, {0.8F, 0.52F, 0.52F}, livery.trim);
  body.rod({0.55F, 0, 0.1F}, {1.05F, 0, 0.65F}, 0.48F, 0.33F, livery.cloth);
  body.rod({1.02F, 0, 0.55F}, dragon.head, 0.33F, 0.25F, livery.cloth);
  for (const glm::vec3 foot :
       {glm::vec3(0.95F, 0, 0.95F), {0.6F, 0, 0.6F}, {0.15F, 0, 0.5F}, {-0.3F, 0, 0.45F}, {-0.7F, 0, 0.3F}})
    body.rod(foot, foot + glm::vec3(-0.25F, 0, 0.42F), 0.17F, 0, livery.trim, 3);
  rig.on(beast_bone::tail).rod({0.1F, 0, 0}, x_axis * -dragon.tail_m, 0.38F, 0.21F, livery.cloth);
  rig.on(beast_bone::tail).rod({-0.45F, 0, 0.2F}, {-0.7F, 0, 0.55F}, 0.14F, 0, livery.trim, 3);
  rig.on(beast_bone::tail_tip).rod({0.08F, 0, 0}, x_axis * -0.85F, 0.21F, 0.06F, livery.cloth);
  rig.on(beast_bone::tail_tip).gem(x_axis * -0.95F, {0.36F, 0.26F, 0.09F}, livery.trim, 3);
  add_beast_legs(rig, dragon, 0.3F, livery.cloth * 0.9F, ridge);

  const MeshBuilder head = rig.on(beast_bone::head);
  head.ball({0.08F, 0, 0.05F}, {0.4F, 0.33F, 0.27F}, livery.cloth);
  head.rod({0.25F, 0, 0.03F}, {0.85F, 0, 0}, 0.25F, 0.15F, livery.cloth * 1.1F);
  rig.on(beast_bone::jaw).rod({0.1F, 0, -0.16F}, {0.76F, 0, -0.15F}, 0.18F, 0.09F, livery.trim, 4);
  for (const int side : {0, 1}) {
    const float left = side == 0 ? 1.0F : -1.0F;
    head.glowing().gem({0.32F, 0.2F * left, 0.19F}, {0.12F, 0.07F, 0.07F}, {1, 0.95F, 0.3F});
    head.rod({0, 0.17F * left, 0.2F}, {-0.55F, 0.38F * left, 0.55F}, 0.11F, 0, linen, 4);
    add_wing(rig.on(beast_bone::wing + side), left, ridge, {0.66F, 0.28F, 0.55F});
  }
}

}  // namespace forestep::render
