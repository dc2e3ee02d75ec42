// Towers and cores, standing and fallen.

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "client/render/models/animation.hpp"
#include "client/render/models/builders.hpp"

namespace forestep::render {
namespace {

namespace structure_bone {
enum : int { footing, masonry, crystal, shards, rubble };
}

constexpr float collapse_s = 0.7F;

void add_crystal(Rig& rig, float radius_m, float half_height_m, glm::vec3 colour) {
  const MeshBuilder crystal =
      rig.on(structure_bone::crystal).scaled({radius_m, radius_m, half_height_m}).glowing();
  crystal.lathe({{0, -1}, {1, -0.15F}, {0.8F, 0.4F}}, 5, colour);
  crystal.lathe({{0.8F, 0.4F}, {0, 1}}, 5, glm::mix(colour, glm::vec3(1), 0.5F));
  for (int shard = 0; shard < 4; ++shard) {
    rig.on(structure_bone::shards)
        .glowing()
        .gem(heading(step_angle(shard, 4)) * radius_m * 1.65F, glm::vec3(0.18F, 0.18F, 0.42F) * radius_m,
             glm::mix(colour, glm::vec3(1), 0.35F));
  }
}

void add_rubble(Rig& rig, float radius_m, glm::vec3 colour) {
  const MeshBuilder heap = rig.on(structure_bone::rubble).moved(z_axis * 0.3F);
  heap.lathe({{radius_m * 0.85F, 0}, {0, 0.2F}}, 7, marble * 0.4F);
  for (int block = 0; block < 11; ++block) {
    const glm::vec2 seed(block, radius_m);
    const MeshBuilder piece =
        heap.moved(heading(step_angle(block, 11) * 3) * radius_m * (0.25F + 0.75F * scatter(seed)) +
                   z_axis * 0.1F)
            .turned(3 * scatter(seed, 1), glm::vec3(heading(9 * scatter(seed, 2)) + z_axis));
    const float size_m = (0.3F + 0.25F * scatter(seed, 3)) * std::sqrt(radius_m);
    if (block % 4 == 0) {
      piece.gem({0, 0, 0.1F}, glm::vec3(0.45F, 0.45F, 0.9F) * size_m, colour * 0.55F);
    } else {
      piece.box({0, 0, 0}, glm::vec3(1.3F, 0.9F, 0.7F) * size_m, marble * (0.6F + 0.3F * scatter(seed, 4)));
    }
  }
}

}  // namespace

Skeleton pose_structure(const Transform& root, const scene::Figure& figure) {
  namespace bone = structure_bone;
  const float fallen =
      figure.gesture == scene::Gesture::dead ? std::min(figure.gesture_age_s / collapse_s, 1.0F) : 0;
  const AttackPhase attack = attack_phase_of(figure);
  const float age_s = figure.gait_age_s;
  Skeleton bones;
  bones[bone::footing] = root;
  bones[bone::masonry] = root.moved(z_axis * -3.8F * fallen * fallen)
                             .turned(0.25F * fallen, y_axis)
                             .scaled(glm::vec3(fallen < 1 ? 1 : 0));
  const Transform heart =
      bones[bone::masonry]
          .moved(z_axis * (crystal_height_m(figure.model) + 0.07F * std::sin(age_s * 2)))
          .scaled(glm::vec3((1 - fallen) * (1 - 0.2F * attack.drawn + 0.25F * attack.struck)));
  bones[bone::crystal] = heart.turned(age_s * 0.7F, z_axis);
  bones[bone::shards] = heart.turned(age_s * -1.1F, z_axis);
  bones[bone::rubble] = root.scaled(glm::vec3(fallen));
  return bones;
}

void build_tower(Rig& rig, const Livery& livery) {
  rig.on(structure_bone::footing).lathe({{1.15F, 0}, {1.08F, 0.3F}, {0, 0.3F}}, 8, livery.cloth * 0.72F);
  const MeshBuilder tower = rig.on(structure_bone::masonry);
  tower.lathe({{0.9F, 0.3F}, {0.86F, 0.7F}, {0.72F, 0.85F}}, 8, livery.cloth * 0.88F);
  tower.lathe({{0.72F, 0.85F}, {0.66F, 1.5F}}, 8, livery.cloth);
  tower.lathe({{0.66F, 1.5F}, {0.61F, 2.1F}}, 8, livery.cloth * 0.92F);
  tower.lathe({{0.61F, 2.1F}, {0.58F, 2.6F}}, 8, livery.cloth);
  tower.lathe({{0.58F, 2.6F}, {0.84F, 2.85F}, {0.84F, 3.1F}}, 8, livery.team);
  tower.lathe({{0.84F, 3.1F}, {0.6F, 3.1F}}, 8, livery.cloth);
  tower.lathe({{0.6F, 3.1F}, {0, 3}}, 8, livery.team * 0.4F);
  tower.lathe({{0.3F, 3}, {0.16F, 3.25F}, {0.26F, 3.38F}, {0, 3.3F}}, 5, livery.trim);
  for (int side = 0; side < 8; ++side) {
    const MeshBuilder face = tower.turned(step_angle(side, 8), z_axis);
    face.box({0.69F, 0, 3.22F}, {0.2F, 0.32F, 0.26F}, livery.cloth * 1.08F);
    if (side % 2 == 0) {
      face.quad({0.72F, -0.22F, 1.4F}, {0.72F, 0.22F, 1.4F}, {0.7F, 0.22F, 2.75F}, {0.7F, -0.22F, 2.75F},
                livery.team);
      face.triangle({0.72F, -0.22F, 1.4F}, {0.73F, 0, 1.1F}, {0.72F, 0.22F, 1.4F}, livery.trim);
    } else {
      face.rod({0.88F, 0, 0.3F}, {0.62F, 0, 1.35F}, 0.22F, 0.1F, livery.cloth * 0.8F, 4);
    }
  }
  add_crystal(rig, 0.38F, 0.62F, livery.team);
  add_rubble(rig, 1, livery.team);
}

void build_core(Rig& rig, const Livery& livery) {
  rig.on(structure_bone::footing).lathe({{1.95F, 0}, {1.87F, 0.3F}, {0, 0.3F}}, 12, livery.cloth * 0.72F);
  const MeshBuilder plinth = rig.on(structure_bone::masonry);
  plinth.lathe({{1.58F, 0.3F}, {1.5F, 0.55F}, {1.25F, 0.55F}}, 12, livery.cloth);
  plinth.lathe({{1.25F, 0.55F}, {1.2F, 0.85F}}, 12, livery.team * 0.8F);
  plinth.lathe({{1.2F, 0.85F}, {1.02F, 0.88F}}, 12, livery.trim);
  plinth.glowing().lathe({{1.02F, 0.88F}, {0, 0.7F}}, 12, livery.team * 0.55F);
  for (int side = 0; side < 4; ++side) {
    const MeshBuilder claw = plinth.turned(step_angle(2 * side + 1, 8), z_axis);
    claw.rod({1.45F, 0, 0.25F}, {1.62F, 0, 1.35F}, 0.36F, 0.26F, livery.cloth, 4);
    claw.rod({1.64F, 0, 1.28F}, {1.25F, 0, 2.15F}, 0.27F, 0, livery.trim, 4);
  }
  add_crystal(rig, 0.88F, 1.55F, livery.team);
  add_rubble(rig, 1.7F, livery.team);
}

}  // namespace forestep::render
