#include "client/render/terrain.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "client/render/plants.hpp"

namespace forestep::render {
namespace {

/// As seen from above, of the triangles that lie wholly at one height.
float level_area(const Mesh& mesh, float height_m) {
  float area = 0;
  for (std::size_t i = 0; i < mesh.size(); i += 3) {
    const glm::vec3 a = mesh[i].position;
    const glm::vec3 b = mesh[i + 1].position;
    const glm::vec3 c = mesh[i + 2].position;
    if (std::abs(a.z - height_m) + std::abs(b.z - height_m) + std::abs(c.z - height_m) < 1e-3F) {
      area += glm::cross(b - a, c - a).z / 2;
    }
  }
  return area;
}

constexpr float chunk_area = chunk_size_m * chunk_size_m;

TEST(Terrain, GroundIsCoveredExactlyOnceUnderPathsPadsAndShadows) {
  const Chunk chunk = build_chunk({.half_size = {20, 20},
                                   .walls = {{.a = {0.5F, 2.5F}, .b = {2.5F, 3.5F}, .height = 2}},
                                   .patrol_routes = {{{0, 0}, {3, 1}, {1, 2}}},
                                   .starts = {{1, 1}}},
                                  {0, 0});
  EXPECT_NEAR(level_area(chunk.solid, 0), chunk_area - 2, 0.01F);
}

TEST(Terrain, ALedgeOnALedgeHidesThePartThatItStandsOn) {
  const Chunk chunk = build_chunk({.half_size = {20, 20},
                                   .ledges = {{.a = {0.5F, 0.5F}, .b = {3.5F, 3.5F}, .height = 1.5F},
                                              {.a = {0.5F, 0.5F}, .b = {2.5F, 1.5F}, .height = 2.8F}}},
                                  {0, 0});
  EXPECT_NEAR(level_area(chunk.solid, 1.5F), 7, 0.01F);
  EXPECT_NEAR(level_area(chunk.solid, 2.8F), 2, 0.01F);
}

TEST(Terrain, APoolSinksToItsDepthUnderALevelSurface) {
  const Chunk chunk =
      build_chunk({.half_size = {20, 20}, .water = {{.a = {0, 0}, .b = {4, 4}, .height = 0.8F}}}, {0, 0});
  EXPECT_NEAR(level_area(chunk.solid, -0.8F), 2.4F * 2.4F, 0.01F);
  EXPECT_NEAR(level_area(chunk.water, water_level_m), std::pow(4 + 2 * water_level_m, 2), 0.01F);
}

TEST(Terrain, ARoundPoolsBankMeetsTheGrassWithoutACrack) {
  const view::Area pool{.is_box = false, .radius = 3.2F, .height = 0.8F};
  int on_shore = 0;
  for (const Vertex& vertex : build_chunk({.half_size = {20, 20}, .water = {pool}}, {0, 0}).solid) {
    if (std::abs(depth_inside(outline_of(pool), vertex.position)) > 1e-4F) continue;
    ++on_shore;
    EXPECT_NEAR(vertex.position.z, 0, 0.001F);
  }
  EXPECT_GT(on_shore, 0);
}

TEST(Terrain, TreesGrowOnlyBeyondTheOuterWall) {
  const std::vector<Tree> trees = trees_in({.half_size = {20, 10}}, {{-40, -40}, {40, 40}});
  ASSERT_FALSE(trees.empty());
  EXPECT_TRUE(std::ranges::none_of(trees, [](const Tree& tree) {
    return Bounds{{-21, -11}, {21, 11}}.holds(tree.position);
  }));
}

}  // namespace
}  // namespace forestep::render
