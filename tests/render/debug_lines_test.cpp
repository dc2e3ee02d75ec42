#include "client/render/debug_lines.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace forestep::render {
namespace {

constexpr glm::vec2 overlay_size_px{1280, 720};

Mesh stroke_mesh(const scene::Stroke& stroke, float distance_m, float pixel_scale = 1) {
  Mesh mesh;
  const Camera camera({0, 0, 0}, distance_m, overlay_size_px);
  DebugLineBuilder(mesh, camera, overlay_size_px, pixel_scale).add(stroke);
  return mesh;
}

/// How far the solid part reaches from the middle of the view, along one axis.
float solid_reach_px(const Mesh& mesh, int axis) {
  float reach = 0;
  for (const Vertex& vertex : mesh) {
    if (vertex.colour.a > 0) reach = std::max(reach, vertex.position[axis] * overlay_size_px[axis] / 2);
  }
  return reach;
}

TEST(Overlay, AStrokeIsEquallyWideAtAnyZoomAndWiderOnADenseDisplay) {
  const scene::Stroke stroke{.points = {{-1, 0, 0}, {1, 0, 0}}, .width_px = 6};
  EXPECT_NEAR(solid_reach_px(stroke_mesh(stroke, Camera::nearest_distance_m), 1), 3, 0.5);
  EXPECT_NEAR(solid_reach_px(stroke_mesh(stroke, Camera::farthest_distance_m), 1), 3, 0.5);
  EXPECT_NEAR(solid_reach_px(stroke_mesh(stroke, Camera::default_distance_m, 2), 1), 6, 0.5);
}

TEST(Overlay, AnArrowEndsAtItsLastPoint) {
  const Mesh mesh = stroke_mesh({.points = {{0, 0, 0}, {1, 0, 0}}, .arrowhead = true}, 18);
  EXPECT_NEAR(solid_reach_px(mesh, 0), Camera({0, 0, 0}, 18, overlay_size_px).project({1, 0, 0})->x - 640,
              0.1);
  EXPECT_GT(solid_reach_px(mesh, 1), 4);
}

TEST(Overlay, AnArrowOfNoLengthDrawsNothing) {
  EXPECT_TRUE(stroke_mesh({.points = {{1, 1, 0}, {1, 1, 0}}, .arrowhead = true}, 18).empty());
}

}  // namespace
}  // namespace forestep::render
