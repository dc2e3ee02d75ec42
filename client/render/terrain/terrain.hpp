#pragma once

// Turns a landscape into meshes, one square chunk at a time, so that a map costs only what is seen of it.

#include <glm/vec2.hpp>

#include "client/render/geometry/mesh.hpp"
#include "client/render/geometry/outline.hpp"
#include "client/scene/scene.hpp"

namespace forestep::render {

inline constexpr int chunk_size_m = 4;

struct TerrainChunk {
  Mesh solid;
  Mesh water;
  Mesh details;  ///< small plants and stones, which can be left out
};

inline bool is_arena(const scene::Landscape& landscape) {
  return !landscape.bases.empty();
}

Bounds chunk_bounds(glm::ivec2 index);

/// The landscape with its outer wall added to its walls. An arena has a wood instead.
scene::Landscape enclosed(scene::Landscape landscape);

/// Everything that stands in a chunk. Shapes may overhang its bounds by up to `chunk_overhang_m`.
TerrainChunk build_chunk(const scene::Landscape& landscape, glm::ivec2 index);
inline constexpr float chunk_overhang_m = 2;

/// The height that nothing in the landscape exceeds.
float skyline_m(const scene::Landscape& landscape);

}  // namespace forestep::render
