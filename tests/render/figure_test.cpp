#include <gtest/gtest.h>

#include <algorithm>
#include <glm/geometric.hpp>
#include <iterator>
#include <vector>

#include "client/render/effects/effects.hpp"
#include "client/render/models/animation.hpp"
#include "client/render/models/model_specs.hpp"
#include "client/render/models/models.hpp"

namespace forestep::render {
namespace {

using scene::Gait;
using scene::Gesture;
using scene::Model;

/// A corner of each triangle, where the shader would put it.
std::vector<glm::vec3> posed_corners(const std::vector<RigVertex>& model, const scene::Figure& figure) {
  const Skeleton skeleton = skeleton_of(figure);
  std::vector<glm::vec3> corners;
  for (std::size_t i = 0; i < model.size(); i += 3)
    corners.push_back(skeleton[model[i].normal_and_bone.w].to_world(model[i].vertex.position));
  return corners;
}

float top_of(const scene::Figure& figure) {
  return std::ranges::max(posed_corners(build_model(figure.model, figure.colour), figure), {},
                          [](glm::vec3 corner) { return corner.z; })
      .z;
}

TEST(BodyPose, ARunIsInStrideInItsVeryFirstPicture) {
  const BodyPose pose = pose_of({.gait = Gait::run, .gait_age_s = 0, .previous_gait = Gait::idle});
  EXPECT_GT(pose.feet[0].x - pose.feet[1].x, 0.45F);
  EXPECT_GT(pose.lean_rad, 0.2F);
}

TEST(BodyPose, APlantedFootStaysPutAtFourMetresASecond) {
  const glm::vec3 early = pose_of({.gait = Gait::run, .gait_age_s = 0.6F}).feet[0];
  const glm::vec3 late = pose_of({.gait = Gait::run, .gait_age_s = 0.7F}).feet[0];
  EXPECT_EQ(early.z, 0);
  EXPECT_NEAR(early.x - late.x, 0.4F, 0.001F);
}

TEST(BodyPose, AThrowEndsAtTheHandOffsetAndLeavesTheLegsRunning) {
  const BodyPose running = pose_of({.gait = Gait::run, .gait_age_s = 1});
  for (const float age_s : {wind_up_s, 1.0F}) {
    const BodyPose pose = pose_of(
        {.gait = Gait::run, .gait_age_s = 1, .gesture = Gesture::throw_missile, .gesture_age_s = age_s});
    EXPECT_LT(glm::distance(pose.hands[1], scene::hand_offset), 0.001F);
    EXPECT_LT(glm::distance(pose.feet[0], running.feet[0]), 0.001F);
  }
}

TEST(BodyPose, AnAttackStrikesAtItsWindUpAndThenRecovers) {
  const auto blow_at = [](float age_s) {
    return attack_phase_of({.gesture = Gesture::attack, .gesture_age_s = age_s, .wind_up_s = 0.4F});
  };
  EXPECT_GT(blow_at(0).drawn, 0);
  EXPECT_EQ(blow_at(0.25F).struck, 0);
  EXPECT_EQ(blow_at(0.4F).struck, 1);
  EXPECT_EQ(blow_at(0.8F).struck, 0);
}

TEST(Models, EveryModelStaysNearItsPositionInEveryAnimation) {
  const glm::vec3 position{100, -50, 2};
  for (int index = 0; index <= static_cast<int>(Model::spirit); ++index) {
    const auto model = static_cast<Model>(index);
    const std::vector<RigVertex> vertices = build_model(model, scene::team_colours[0]);
    ASSERT_FALSE(vertices.empty());
    const float reach_m = std::max(3.0F, 1.7F * spec_of(model).height_m);
    const int gaits = static_cast<int>(model <= Model::courier ? Gait::fall : Gait::run) + 1;
    for (int gait = 0; gait < gaits; ++gait) {
      for (int gesture = 0; gesture <= static_cast<int>(Gesture::dead); ++gesture) {
        const scene::Figure figure{.model = model,
                                   .position = position,
                                   .gait = static_cast<Gait>(gait),
                                   .gait_age_s = 0.2F,
                                   .gesture = static_cast<Gesture>(gesture),
                                   .gesture_age_s = 0.2F};
        EXPECT_TRUE(
            std::ranges::all_of(posed_corners(vertices, figure),
                                [&](glm::vec3 corner) { return glm::distance(corner, position) < reach_m; }))
            << "model " << index << ", gait " << gait << ", gesture " << gesture;
      }
    }
  }
}

TEST(Models, AMinionIsAtMostTwoHundredTriangles) {
  for (const Model model : {Model::footman, Model::archer, Model::catapult, Model::turret, Model::spirit})
    EXPECT_LE(build_model(model, scene::team_colours[0]).size(), 3U * 200);
}

TEST(Models, EachWearsBothOfAUnitsOwnColours) {
  for (std::size_t index = 0; index < model_specs.size(); ++index) {
    const auto model = static_cast<Model>(index);
    const auto paints = [&](const scene::OwnColours& own) {
      std::vector<glm::u8vec4> all;
      std::ranges::transform(build_model(model, scene::team_colours[0], own), std::back_inserter(all),
                             [](const RigVertex& corner) { return corner.vertex.colour; });
      return all;
    };
    EXPECT_TRUE(paints({0xFF00FF, std::nullopt}) != paints({})) << index;
    EXPECT_TRUE(paints({std::nullopt, 0xFF00FF}) != paints({})) << index;
  }
}

TEST(Zones, AHostileOneHasAnotherShapeAndNotOnlyAnotherColour) {
  const auto opaque_corners_inside = [](bool is_hostile) {
    Mesh mesh;
    add_zone(mesh, {.radius = 3, .warning = 0, .is_hostile = is_hostile}, 0);
    return std::ranges::count_if(mesh, [](const Vertex& corner) {
      return corner.colour.a > 200 && glm::length(corner.position) > 2 && glm::length(corner.position) < 2.7F;
    });
  };
  EXPECT_EQ(opaque_corners_inside(false), 0);
  EXPECT_GT(opaque_corners_inside(true), 20);
}

TEST(Models, TheDeadSinkAwayButAStructureStaysAsRubble) {
  for (const Model model : {Model::knight, Model::footman, Model::golem}) {
    const scene::Figure body{.model = model, .gesture = Gesture::dead, .gesture_age_s = dying_s};
    EXPECT_LT(top_of(body), 0);
    EXPECT_TRUE(is_gone(body));
  }
  const scene::Figure ruin{.model = Model::tower, .gesture = Gesture::dead, .gesture_age_s = 60};
  EXPECT_FALSE(is_gone(ruin));
  EXPECT_NEAR(top_of(ruin), 0.8F, 0.4F);
  EXPECT_GT(top_of({.model = Model::tower}), 4);
}

TEST(Models, AGhostIsTranslucentAllInItsColourAndCastsNoShadow) {
  const scene::Figure ghost{.colour = {1, 0, 0}, .opacity = 0.4F};
  Mesh shadow;
  add_shadow(shadow, ghost, {});
  EXPECT_EQ(tint_of(ghost).dye, glm::vec4(1, 0, 0, 1));
  EXPECT_EQ(tint_of(ghost).opacity, 0.4F);
  EXPECT_TRUE(shadow.empty());
}

TEST(Models, AFigureFlashesWhenStruckAndIsTranslucentInBrush) {
  EXPECT_EQ(tint_of({}).dye.a, 0);
  EXPECT_GT(tint_of({.hurt_age_s = 0}).dye.a, 0.5F);
  EXPECT_LT(tint_of({.in_brush = true}).opacity, 1);
}

TEST(Shadow, LiesOnTheLedgeUnderAFigureAndStopsAtTheDrop) {
  Mesh shadow;
  add_shadow(shadow, {.position = {3.8F, 2, 2.5F}}, {.ledges = {{.a = {0, 0}, .b = {4, 4}, .height = 1.5F}}});
  ASSERT_FALSE(shadow.empty());
  for (const Vertex& vertex : shadow) {
    EXPECT_NEAR(vertex.position.z, 1.5F, 0.02F);
    EXPECT_LE(vertex.position.x, 4);
  }
}

TEST(Aims, ASectorCoversOnlyItsArcAndRadius) {
  Mesh mesh;
  add_aim(mesh, {.shape = scene::AimShape::sector, .radius = 4, .facing = turn_rad / 4, .arc = turn_rad / 4});
  ASSERT_FALSE(mesh.empty());
  for (const Vertex& vertex : mesh) {
    EXPECT_LT(glm::length(vertex.position), 4.1F);
    EXPECT_GT(vertex.position.y + 0.11F, std::abs(vertex.position.x));
  }
}

TEST(Bolts, AHooksChainReachesBackToTheHand) {
  Mesh glows;
  Mesh solid;
  add_bolt(glows, solid, {.position = {7, 0, 1}, .look = scene::Look::hook, .origin = {0, 0, 1}});
  EXPECT_TRUE(std::ranges::any_of(solid, [](const Vertex& v) { return std::abs(v.position.x) < 0.15F; }));
}

TEST(Effects, EachShowsUntilItsLifetimeEnds) {
  using enum scene::EffectKind;
  for (const scene::EffectKind kind :
       {hit, fizzle, splash, landing, blast, heal, shield, blink, death, collapse, level_up, gold}) {
    Mesh mesh;
    add_effect(mesh, {.kind = kind, .age_s = scene::effect_lifetime_s});
    EXPECT_TRUE(mesh.empty());
    add_effect(mesh, {.kind = kind, .age_s = 0});
    EXPECT_FALSE(mesh.empty());
  }
}

}  // namespace
}  // namespace forestep::render
