#include <gtest/gtest.h>

#include <algorithm>
#include <glm/geometric.hpp>

#include "client/render/effects.hpp"
#include "client/render/models.hpp"
#include "client/render/pose.hpp"

namespace forestep::render {
namespace {

using view::Gait;
using view::Gesture;

TEST(Pose, ARunIsInStrideInItsVeryFirstPicture) {
  const Pose pose = pose_of({.gait = Gait::run, .gait_age_s = 0, .previous_gait = Gait::idle});
  EXPECT_GT(pose.feet[0].x - pose.feet[1].x, 0.45F);
  EXPECT_GT(pose.lean_rad, 0.2F);
}

TEST(Pose, APlantedFootStaysPutAtFourMetresASecond) {
  const glm::vec3 early = pose_of({.gait = Gait::run, .gait_age_s = 0.6F}).feet[0];
  const glm::vec3 late = pose_of({.gait = Gait::run, .gait_age_s = 0.7F}).feet[0];
  EXPECT_EQ(early.z, 0);
  EXPECT_NEAR(early.x - late.x, 0.4F, 0.001F);
}

TEST(Pose, AThrowEndsAtTheHandOffsetAndLeavesTheLegsRunning) {
  const Pose running = pose_of({.gait = Gait::run, .gait_age_s = 1});
  for (const float age_s : {wind_up_s, 1.0F}) {
    const Pose pose = pose_of(
        {.gait = Gait::run, .gait_age_s = 1, .gesture = Gesture::throw_missile, .gesture_age_s = age_s});
    EXPECT_LT(glm::distance(pose.hands[1], view::hand_offset), 0.001F);
    EXPECT_LT(glm::distance(pose.feet[0], running.feet[0]), 0.001F);
  }
}

TEST(Models, EveryModelStaysNearItsPositionInEveryAnimation) {
  const glm::vec3 position{100, -50, 2};
  for (const view::Model model : {view::Model::trainee, view::Model::sentinel, view::Model::courier}) {
    for (const Gait gait : {Gait::idle, Gait::run, Gait::tread_water, Gait::swim, Gait::climb, Gait::fall}) {
      for (const Gesture gesture :
           {Gesture::none, Gesture::channel, Gesture::dash, Gesture::throw_missile, Gesture::stunned}) {
        Mesh mesh;
        add_figure(mesh, {.model = model,
                          .position = position,
                          .gait = gait,
                          .gait_age_s = 0.2F,
                          .gesture = gesture,
                          .gesture_age_s = 0.2F});
        ASSERT_FALSE(mesh.empty());
        EXPECT_TRUE(std::ranges::all_of(
            mesh, [&](const Vertex& v) { return glm::distance(v.position, position) < 3; }));
      }
    }
  }
}

TEST(Models, AGhostIsTranslucentAllInItsColourAndCastsNoShadow) {
  const view::Figure ghost{.colour = {1, 0, 0}, .opacity = 0.4F};
  Mesh body;
  Mesh shadow;
  add_figure(body, ghost);
  add_shadow(shadow, ghost, {});
  ASSERT_FALSE(body.empty());
  EXPECT_TRUE(
      std::ranges::all_of(body, [](const Vertex& v) { return v.colour.g == 0 && v.colour.a == 102; }));
  EXPECT_TRUE(shadow.empty());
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

TEST(Effects, EachShowsUntilItsLifetimeEnds) {
  using enum view::EffectKind;
  for (const view::EffectKind kind : {hit, fizzle, splash, landing}) {
    Mesh mesh;
    add_effect(mesh, {.kind = kind, .age_s = view::effect_lifetime_s});
    EXPECT_TRUE(mesh.empty());
    add_effect(mesh, {.kind = kind, .age_s = 0});
    EXPECT_FALSE(mesh.empty());
  }
}

}  // namespace
}  // namespace forestep::render
