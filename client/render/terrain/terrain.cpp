#include "client/render/terrain/terrain.hpp"

#include <algorithm>

#include "client/render/terrain/parts.hpp"
#include "client/render/terrain/plants.hpp"

namespace forestep::render {

Bounds chunk_bounds(glm::ivec2 index) {
  return {glm::vec2(index * chunk_size_m), glm::vec2((index + 1) * chunk_size_m)};
}

scene::Landscape enclosed(scene::Landscape landscape) {
  if (is_arena(landscape)) return landscape;
  const glm::vec2 in = landscape.half_size;
  const glm::vec2 out = in + 1.0F;
  // The south side is low, because it stands between the camera and the heroes.
  landscape.walls.push_back({.a = {-in.x, -out.y}, .b = {in.x, -in.y}, .height = 0.5F});
  landscape.walls.push_back({.a = {-in.x, in.y}, .b = {in.x, out.y}, .height = 1.3F});
  landscape.walls.push_back({.a = -out, .b = {-in.x, out.y}, .height = 1.3F});
  landscape.walls.push_back({.a = {in.x, -out.y}, .b = out, .height = 1.3F});
  return landscape;
}

TerrainChunk build_chunk(const scene::Landscape& landscape, glm::ivec2 index) {
  const Bounds bounds = chunk_bounds(index);
  if (is_arena(landscape)) return build_arena_chunk(landscape, bounds);
  TerrainChunk chunk;
  // Tall things come first, so that the depth test spares the ground behind them.
  const MeshBuilder solid(chunk.solid);
  for (const Tree& tree : trees_in(landscape, bounds)) add_tree(solid, tree);
  for (const scene::GroundShape& wall : landscape.walls) add_wall(solid, wall, bounds);
  for (const scene::GroundShape& ledge : landscape.ledges) add_cliff(solid, ledge, bounds);
  add_ground(chunk.solid, chunk.water, landscape, bounds);
  return chunk;
}

float skyline_m(const scene::Landscape& landscape) {
  float height = tallest_tree_m;
  for (const scene::GroundShape& wall : landscape.walls) height = std::max(height, wall.height + 0.5F);
  for (const scene::GroundShape& ledge : landscape.ledges) height = std::max(height, ledge.height + 0.5F);
  return height;
}

}  // namespace forestep::render
