#include "client/render/terrain/terrain.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "client/render/fog.hpp"
#include "client/render/terrain/plants.hpp"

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
  const TerrainChunk chunk = build_chunk({.half_size = {20, 20},
                                          .walls = {{.a = {0.5F, 2.5F}, .b = {2.5F, 3.5F}, .height = 2}},
                                          .patrol_routes = {{{0, 0}, {3, 1}, {1, 2}}},
                                          .starts = {{1, 1}}},
                                         {0, 0});
  EXPECT_NEAR(level_area(chunk.solid, 0), chunk_area - 2, 0.01F);
}

TEST(Terrain, ALedgeOnALedgeHidesThePartThatItStandsOn) {
  const TerrainChunk chunk = build_chunk({.half_size = {20, 20},
                                          .ledges = {{.a = {0.5F, 0.5F}, .b = {3.5F, 3.5F}, .height = 1.5F},
                                                     {.a = {0.5F, 0.5F}, .b = {2.5F, 1.5F}, .height = 2.8F}}},
                                         {0, 0});
  EXPECT_NEAR(level_area(chunk.solid, 1.5F), 7, 0.01F);
  EXPECT_NEAR(level_area(chunk.solid, 2.8F), 2, 0.01F);
}

TEST(Terrain, APoolSinksToItsDepthUnderALevelSurface) {
  const TerrainChunk chunk =
      build_chunk({.half_size = {20, 20}, .water = {{.a = {0, 0}, .b = {4, 4}, .height = 0.8F}}}, {0, 0});
  EXPECT_NEAR(level_area(chunk.solid, -0.8F), 2.4F * 2.4F, 0.01F);
  EXPECT_NEAR(level_area(chunk.water, water_level_m), std::pow(4 + 2 * water_level_m, 2), 0.01F);
}

TEST(Terrain, ARoundPoolsBankMeetsTheGrassWithoutACrack) {
  const scene::GroundShape pool{.is_box = false, .radius = 3.2F, .height = 0.8F};
  int on_shore = 0;
  for (const Vertex& vertex : build_chunk({.half_size = {20, 20}, .water = {pool}}, {0, 0}).solid) {
    if (std::abs(depth_inside(outline_of(pool), vertex.position)) > 1e-4F) continue;
    ++on_shore;
    EXPECT_NEAR(vertex.position.z, 0, 0.001F);
  }
  EXPECT_GT(on_shore, 0);
}

scene::Landscape small_arena() {
  return {.half_size = {40, 40},
          .bases = {{.core = {-30, -30}, .fountain = {-35, -35}, .fountain_radius = 3}}};
}

TEST(Arena, LandAndRiverTogetherCoverTheGroundOnce) {
  scene::Landscape landscape = small_arena();
  landscape.river = {{.is_box = false, .a = {0, -20}, .b = {0, 20}, .radius = 3}};
  landscape.lanes = {{{-20, 0}, {20, 0}}};
  float land = 0;
  float river = 0;
  for (int y = -2; y < 2; ++y) {
    for (int x = -2; x < 2; ++x) {
      const TerrainChunk chunk = build_chunk(landscape, {x, y});
      land += level_area(chunk.solid, 0);
      river += level_area(chunk.water, 0);
    }
  }
  EXPECT_NEAR(land + river, 16 * chunk_area, 2);  // the outer edge is ragged
  EXPECT_NEAR(river, 16 * 5.8F, 4);
}

TEST(Arena, AWallIsAWoodedBankThatKeepsToItsPlace) {
  scene::Landscape landscape = small_arena();
  landscape.walls = {{.is_box = false, .a = {2, -4}, .b = {2, 8}, .radius = 1.5F, .height = 2}};
  float top_m = 0;
  for (const Vertex& vertex : build_chunk(landscape, {0, 0}).solid) {
    top_m = std::max(top_m, vertex.position.z);
    if (vertex.position.z > 0.3F) {
      EXPECT_GT(depth_inside(landscape.walls[0], vertex.position), -0.6F);
    }
  }
  EXPECT_NEAR(top_m, 2.6F, 1);
}

TEST(Fog, LiftsRoundEachSightWithASoftEdgeAndIsAbsentWithoutAny) {
  Fog fog({50, 50});
  const auto seen_at = [&](glm::vec2 place) {
    const glm::ivec2 cell((place / fog.reach_m() + 1.0F) * (Fog::size / 2.0F));
    return int{fog.cells()[cell.y * Fog::size + cell.x]};
  };
  fog.reveal(std::vector<scene::VisionCircle>{{{10.5F, -19.5F}, 8}, {{900, 900}, 8}});
  EXPECT_EQ(seen_at({15, -20}), 255);
  EXPECT_NEAR(seen_at({18.5F, -19.5F}), 128, 40);
  EXPECT_EQ(seen_at({22, -20}), 0);
  fog.reveal({});
  EXPECT_EQ(seen_at({22, -20}), 255);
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
