#include "client/render/models.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "client/render/pose.hpp"

namespace forestep::render {
namespace {

constexpr glm::vec3 skin{0.98F, 0.78F, 0.62F};
constexpr glm::vec3 leather{0.42F, 0.27F, 0.17F};
constexpr glm::vec3 timber{0.62F, 0.43F, 0.24F};
constexpr glm::vec3 linen{0.97F, 0.93F, 0.82F};
constexpr glm::vec3 brass{1.0F, 0.79F, 0.28F};
constexpr glm::vec3 steel{0.70F, 0.75F, 0.82F};
constexpr glm::vec3 ink{0.10F, 0.09F, 0.14F};

/// The frames of a two-legged body, for a model to dress.
struct Biped {
  MeshBuilder root;
  MeshBuilder torso;  ///< from the hips
  MeshBuilder head;   ///< from its middle
  MeshBuilder staff;  ///< from the left hand
};

struct LimbColours {
  glm::vec3 sleeve, forearm, hand, thigh, boot;
};

MeshBuilder torso_frame(const MeshBuilder& root, const Pose& pose) {
  return root.moved(pose.hip)
      .turned(pose.lean_rad, y_axis)
      .turned(pose.sway_rad, x_axis)
      .turned(pose.twist_rad, z_axis);
}

Biped biped_in(const MeshBuilder& root, const Pose& pose) {
  const MeshBuilder torso = torso_frame(root, pose);
  return {root, torso,
          torso.moved(z_axis * 0.5F)
              .turned(-pose.twist_rad, z_axis)
              .turned(pose.nod_rad, y_axis)
              .moved(z_axis * 0.19F),
          root.moved(pose.hands[0]).aimed(pose.staff)};
}

/// The elbow or knee between two bones of one length, bent toward `bend`.
glm::vec3 joint_between(glm::vec3 from, glm::vec3 to, float bone_m, glm::vec3 bend) {
  const glm::vec3 half = (to - from) / 2.0F;
  const float span = glm::dot(half, half);
  const glm::vec3 across = bend - half * (glm::dot(bend, half) / std::max(span, 1e-6F));
  const float rise = std::sqrt(std::max(bone_m * bone_m - span, 0.0F));
  return from + half + across * (rise / std::max(glm::length(across), 1e-3F));
}

void add_limbs(const MeshBuilder& root, const Pose& pose, const LimbColours& colours, float girth_m) {
  Mesh unused;
  const MeshBuilder torso = torso_frame(MeshBuilder(unused), pose);
  for (const int side : {0, 1}) {
    const float left = side == 0 ? 1.0F : -1.0F;
    const glm::vec3 shoulder = torso.to_world({0, 0.22F * left, 0.4F});
    const glm::vec3 hand = pose.hands[side];
    const glm::vec3 elbow = joint_between(shoulder, hand, 0.22F, {-1, 0.6F * left, -0.5F});
    root.rod(shoulder, elbow, girth_m * 1.15F, girth_m, colours.sleeve);
    root.rod(elbow, hand, girth_m * 0.85F, girth_m * 0.7F, colours.forearm);
    root.ball(hand, glm::vec3(girth_m * 0.9F), colours.hand, 4);

    const glm::vec3 hip = pose.hip + y_axis * 0.1F * left;
    const glm::vec3 ankle = pose.feet[side] + z_axis * 0.08F;
    const glm::vec3 knee = joint_between(hip, ankle, 0.305F, {1, 0, 0.2F});
    root.rod(hip, knee, girth_m * 1.25F, girth_m, colours.thigh);
    root.rod(knee, ankle, girth_m * 1.15F, girth_m * 0.85F, colours.boot);
    const float toes_down_rad = std::min(pose.feet[side].z * 3, 1.0F);
    root.moved(ankle)
        .turned(toes_down_rad, y_axis)
        .box({0.04F, 0, -0.03F}, {0.23F, 0.12F, 0.1F}, colours.boot);
  }
}

void add_cape(const MeshBuilder& torso, const Pose& pose, glm::vec3 colour, glm::vec3 hem) {
  const MeshBuilder upper = torso.moved({-0.15F, 0, 0.47F}).turned(pose.cape_rad * 0.8F + 0.1F, y_axis);
  const MeshBuilder lower = upper.moved(z_axis * -0.36F).turned(pose.cape_rad * 0.35F, y_axis);
  for (const float left : {1.0F, -1.0F}) {
    const glm::vec3 fold{-0.05F, 0, 0};
    const glm::vec3 drop{0, 0, -0.3F};
    upper.sheet({0, 0, 0}, {0.03F, 0.17F * left, 0}, {0, 0.25F * left, -0.36F}, {-0.05F, 0, -0.36F}, colour);
    lower.sheet(fold, y_axis * 0.25F * left, drop + y_axis * 0.28F * left, fold + drop * 1.25F, colour);
    lower.sheet(fold + drop * 1.25F, drop + y_axis * 0.28F * left, drop * 1.2F + y_axis * 0.28F * left,
                fold + drop * 1.45F, hem);
  }
}

void add_trainee(const Biped& body, const Pose& pose, glm::vec3 colour) {
  add_limbs(body.root, pose, {colour, skin, skin, {0.86F, 0.80F, 0.68F}, leather}, 0.07F);
  const MeshBuilder trunk = body.torso.scaled({0.8F, 1, 1});
  trunk.lathe({{0, -0.12F}, {0.27F, -0.14F}, {0.19F, 0.1F}, {0.24F, 0.4F}, {0.1F, 0.5F}}, 8, colour);
  trunk.lathe({{0.215F, 0.05F}, {0.21F, 0.13F}, {0.15F, 0.13F}}, 8, leather);
  body.torso.box({0.165F, 0, 0.09F}, {0.03F, 0.09F, 0.09F}, brass);
  body.torso.lathe({{0.12F, 0.4F}, {0.2F, 0.46F}, {0.13F, 0.55F}}, 6, brass);
  add_cape(body.torso, pose, colour * 0.72F, brass);

  const glm::vec3 hair{0.55F, 0.27F, 0.13F};
  body.head.ball({0.01F, 0, 0}, {0.2F, 0.2F, 0.2F}, skin, 8);
  body.head.ball({-0.06F, 0, 0.01F}, {0.19F, 0.215F, 0.2F}, hair, 8);
  body.head.rod({0.19F, 0, -0.03F}, {0.26F, 0, -0.04F}, 0.035F, 0, skin * 0.94F);
  for (const float left : {1.0F, -1.0F})
    body.head.box({0.19F, 0.075F * left, 0.02F}, {0.04F, 0.04F, 0.075F}, ink);
  // The hat sits back to show the face; its bright peak and swept tip point the way, even from above.
  const MeshBuilder hat = body.head.moved({-0.03F, 0, 0.11F}).turned(-0.3F, y_axis);
  hat.lathe({{0, 0}, {0.24F, 0}, {0.2F, 0.06F}, {0.13F, 0.2F}, {0, 0.24F}}, 8, colour * 1.08F);
  hat.lathe({{0.25F, -0.01F}, {0.225F, 0.06F}, {0.18F, 0.07F}}, 8, leather);
  hat.sheet({0.18F, -0.15F, 0.02F}, {0.37F, 0, 0.03F}, {0.18F, 0.15F, 0.02F}, {0.16F, 0, 0.06F}, brass);
  const glm::vec3 tip{-0.3F, 0, 0.26F + 0.06F * pose.cape_rad};
  hat.rod({-0.01F, 0, 0.14F}, tip, 0.115F, 0.015F, colour * 1.08F);
  hat.rod({0.06F, -0.2F, 0.04F}, {-0.2F, -0.3F, 0.3F}, 0.05F, 0.01F, linen);

  body.staff.rod(z_axis * -0.72F, z_axis * 0.66F, 0.024F, 0.032F, timber);
  body.staff.lathe({{0.03F, 0.6F}, {0.075F, 0.7F}, {0, 0.7F}}, 5, brass);
  body.staff.lathe({{0, 0.66F}, {0.095F, 0.81F}, {0, 0.98F}}, 4, glm::mix(colour, glm::vec3(1.3F), 0.55F));
}

void add_sentinel(const Biped& body, const Pose& pose, glm::vec3 colour) {
  const glm::vec3 mail = steel * 0.55F;
  add_limbs(body.root, pose, {mail, steel, mail, mail, steel * 0.85F}, 0.085F);
  const MeshBuilder trunk = body.torso.scaled({0.82F, 1, 1});
  trunk.lathe({{0, -0.15F}, {0.3F, -0.18F}, {0.22F, 0.1F}}, 8, colour);
  trunk.lathe({{0.22F, 0.08F}, {0.3F, 0.36F}, {0.12F, 0.53F}}, 8, steel);
  trunk.lathe({{0.25F, 0.04F}, {0.25F, 0.12F}, {0.2F, 0.12F}}, 8, leather);
  for (const float left : {1.0F, -1.0F})
    body.torso.ball({0, 0.3F * left, 0.45F}, {0.15F, 0.15F, 0.11F}, steel);

  body.head.lathe({{0.2F, -0.17F}, {0.2F, 0.1F}, {0.12F, 0.2F}, {0, 0.24F}}, 8, steel * 1.08F);
  body.head.box({0.16F, 0, 0.03F}, {0.08F, 0.23F, 0.05F}, ink);
  body.head.box({0.17F, 0, -0.05F}, {0.06F, 0.05F, 0.16F}, ink);
  body.head.ball({-0.08F, 0, 0.26F}, {0.25F, 0.055F, 0.14F}, colour);

  const MeshBuilder shield =
      body.root.moved(pose.hands[1] + glm::vec3(0.06F, -0.07F, 0.06F)).aimed({0.7F, -1, 0.25F});
  shield.lathe({{0, 0}, {0.32F, 0}, {0.32F, 0.03F}, {0.26F, 0.05F}}, 8, steel);
  shield.lathe({{0.26F, 0.05F}, {0.08F, 0.08F}}, 8, colour);
  shield.lathe({{0.08F, 0.08F}, {0, 0.14F}}, 8, brass);
  body.staff.rod(z_axis * -0.78F, z_axis * 1.0F, 0.026F, 0.026F, timber);
  body.staff.lathe({{0, 0.94F}, {0.08F, 1.05F}, {0, 1.36F}}, 4, steel * 1.25F);
}

/// A pack donkey. It trots: each front leg moves with the hind leg across from it.
void add_courier(const MeshBuilder& root, const Pose& pose, glm::vec3 colour) {
  const glm::vec3 fur{0.74F, 0.56F, 0.38F};
  const float back_m = 0.48F + (pose.hip.z - standing_hip_m) * courier_scale;
  const MeshBuilder body = root.moved(z_axis * back_m).turned(pose.sway_rad, x_axis);
  body.ball({0, 0, 0}, {0.38F, 0.2F, 0.2F}, fur, 8);
  body.rod({-0.33F, 0, 0.06F}, {-0.52F, pose.twist_rad * 0.5F, pose.cape_rad * 0.2F - 0.14F}, 0.02F, 0.05F,
           leather);
  body.rod({0.22F, 0, 0.02F}, {0.38F, 0, 0.28F}, 0.13F, 0.09F, fur);
  body.ball({-0.05F, 0, 0.1F}, {0.23F, 0.22F, 0.14F}, colour, 8);
  body.box({-0.06F, 0, 0.31F}, {0.3F, 0.28F, 0.2F}, colour);
  body.box({-0.06F, 0, 0.31F}, {0.06F, 0.3F, 0.22F}, brass);
  body.rod({-0.1F, -0.2F, 0.47F}, {-0.1F, 0.2F, 0.47F}, 0.08F, 0.08F, linen);

  const MeshBuilder head = body.moved({0.41F, 0, 0.31F}).turned(0.35F + pose.nod_rad * 0.7F, y_axis);
  head.ball({0.02F, 0, 0}, {0.16F, 0.12F, 0.12F}, fur);
  head.ball({0.17F, 0, -0.02F}, {0.1F, 0.085F, 0.08F}, linen);
  for (const int side : {0, 1}) {
    const float left = side == 0 ? 1.0F : -1.0F;
    head.box({0.08F, 0.085F * left, 0.05F}, glm::vec3(0.04F), ink);
    head.rod({-0.04F, 0.06F * left, 0.07F}, {-0.1F - 0.1F * pose.cape_rad, 0.14F * left, 0.32F}, 0.055F,
             0.015F, fur * 0.85F);
    body.box({-0.05F, 0.24F * left, 0.02F}, {0.25F, 0.1F, 0.21F}, leather * 1.2F);
    for (const int end : {0, 1}) {
      const glm::vec3 top{end == 0 ? 0.22F : -0.22F, 0.1F * left, back_m - 0.05F};
      const glm::vec3 step = pose.feet[(side + end) % 2] * courier_scale;
      const glm::vec3 hoof{top.x + step.x, top.y, step.z};
      root.rod(top, glm::mix(top, hoof, 0.8F), 0.075F, 0.04F, fur);
      root.rod(glm::mix(top, hoof, 0.8F), hoof, 0.045F, 0.055F, leather * 0.6F);
    }
  }
}

}  // namespace

void add_figure(Mesh& mesh, const view::Figure& figure) {
  MeshBuilder root = MeshBuilder(mesh).moved(figure.position).turned(figure.facing, z_axis);
  if (figure.opacity < 1) root = root.dyed({figure.colour, std::max(figure.opacity, 0.0F)});
  const Pose pose = pose_of(figure);
  switch (figure.model) {
    default: add_trainee(biped_in(root, pose), pose, figure.colour); break;
    case view::Model::sentinel: add_sentinel(biped_in(root, pose), pose, figure.colour); break;
    case view::Model::courier: add_courier(root, pose, figure.colour); break;
  }
}

}  // namespace forestep::render
