// What heroes call to their side.

#include <cmath>

#include "client/render/models/animation.hpp"
#include "client/render/models/builders.hpp"

namespace forestep::render {

namespace {

namespace summon_bone {
enum : int { base, head, tail };
}

}  // namespace

Skeleton pose_turret(const Transform& root, const scene::Figure& figure) {
  Skeleton bones;
  bones[summon_bone::base] = root.turned(-figure.facing, z_axis);
  bones[summon_bone::head] = root.moved({-0.18F * attack_phase_of(figure).struck, 0, 0.9F});
  return bones;
}

void build_turret(Rig& rig, const Livery& livery) {
  const MeshBuilder base = rig.on(summon_bone::base);
  for (int leg = 0; leg < 3; ++leg)
    base.rod(heading(step_angle(leg, 3)) * 0.6F, z_axis * 0.7F, 0.07F, 0.11F, steel * 0.7F, 3);
  base.lathe({{0.3F, 0.45F}, {0.2F, 0.72F}}, 6, livery.cloth);
  const MeshBuilder head = rig.on(summon_bone::head);
  head.box({-0.05F, 0, 0}, {0.55F, 0.5F, 0.36F}, livery.team);
  for (const float left : {1.0F, -1.0F})
    head.rod({0.2F, 0.13F * left, 0}, {0.8F, 0.13F * left, 0.02F}, 0.08F, 0.07F, brass, 4);
  head.glowing().gem({-0.08F, 0, 0.27F}, {0.14F, 0.14F, 0.18F}, livery.trim);
}

Skeleton pose_spirit(const Transform& root, const scene::Figure& figure) {
  const AttackPhase attack = attack_phase_of(figure);
  const float lunge = attack.struck - 0.5F * attack.drawn;
  Skeleton bones;
  bones[summon_bone::head] = root.moved({0.4F * lunge, 0, 1.05F + 0.08F * std::sin(figure.gait_age_s * 4)})
                                 .turned(0.4F * lunge + (figure.gait == scene::Gait::run ? 0.3F : 0), y_axis);
  bones[summon_bone::tail] = bones[summon_bone::head].turned(0.4F * std::sin(figure.gait_age_s * 6), z_axis);
  return bones;
}

void build_spirit(Rig& rig, const Livery& livery) {
  const MeshBuilder head = rig.on(summon_bone::head).glowing();
  head.ball({0, 0, 0.08F}, glm::vec3(0.3F), livery.cloth);
  head.lathe({{0.4F, -0.28F}, {0.27F, -0.05F}}, 6, livery.team);
  for (const float left : {1.0F, -1.0F}) {
    head.gem({0.24F, 0.12F * left, 0.17F}, {0.07F, 0.07F, 0.11F}, livery.trim);
    head.rod({0.05F, 0.25F * left, -0.15F}, {0.5F, 0.42F * left, -0.1F}, 0.1F, 0, livery.cloth, 3);
  }
  rig.on(summon_bone::tail).glowing().rod({0, 0, -0.2F}, {-0.75F, 0, -0.7F}, 0.3F, 0, livery.cloth * 0.85F);
}

}  // namespace forestep::render
