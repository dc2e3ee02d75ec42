#include "client/render/camera.hpp"

#include <gtest/gtest.h>

#include <glm/geometric.hpp>

namespace forestep::render {
namespace {

float width_seen_m(glm::vec2 size) {
  const Camera camera({0, 0, 0}, Camera::default_distance_m, size);
  return camera.ground_point({size.x, size.y / 2}).x - camera.ground_point({0, size.y / 2}).x;
}

TEST(Camera, PutsItsFocusInTheMiddleWithNorthUpAndEastRight) {
  const Camera camera({3, -7, 1.5F}, Camera::default_distance_m, {1280, 720});
  EXPECT_LT(glm::distance(*camera.project({3, -7, 1.5F}), {640, 360}), 0.01F);
  EXPECT_LT(camera.project({3, -6, 1.5F})->y, 350);
  EXPECT_GT(camera.project({4, -7, 1.5F})->x, 650);
}

TEST(Camera, FindsTheGroundPointThatItProjectedAtAnyZoom) {
  for (const float distance : {Camera::nearest_distance_m, 10.0F, Camera::farthest_distance_m}) {
    const Camera camera({150, -90, 0}, distance, {380, 700});
    const glm::vec2 found = camera.ground_point(*camera.project({151, -88, 1.5F}), 1.5F);
    EXPECT_LT(glm::distance(found, {151, -88}), 0.002F) << distance;
  }
}

TEST(Camera, ShowsFiveCentimetresAsTwentyPixelsAtItsNearest) {
  const Camera camera({0, 0, 0}, Camera::nearest_distance_m, {1280, 720});
  EXPECT_GE(camera.project({0.05F, 0, 0})->x - 640, 20);
  EXPECT_GE(360 - camera.project({0, 0.05F, 0})->y, 20);
}

TEST(Camera, ShowsTwentyMetresAcrossAndOverHalfOfThatInANarrowViewport) {
  EXPECT_NEAR(width_seen_m({1280, 720}), 20, 0.5);
  EXPECT_GT(width_seen_m({380, 700}), 11);
}

TEST(Camera, DoesNotProjectWhatIsBehindIt) {
  EXPECT_FALSE(Camera({0, 0, 0}, 18, {1280, 720}).project({0, -100, 0}));
}

TEST(Camera, AimsNorthWhenThePointerIsAboveTheHorizon) {
  EXPECT_GT(Camera({0, 0, 0}, 18, {1280, 720}).ground_point({640, -5000}).y, 20);
}

TEST(Camera, SeesABoxThatReachesIntoViewButNotOneBesideIt) {
  const Camera camera({0, 0, 0}, 18, {1280, 720});
  EXPECT_TRUE(camera.sees({9, 0, 0}, {30, 1, 1}));
  EXPECT_FALSE(camera.sees({12, 0, 0}, {30, 1, 1}));
}

}  // namespace
}  // namespace forestep::render
