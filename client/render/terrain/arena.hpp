#pragma once

// The landscape of a map with teams. A low alpha in these meshes darkens a vertex.

#include <span>

#include "client/render/terrain/land_query.hpp"
#include "client/render/terrain/plants.hpp"
#include "client/render/terrain/terrain.hpp"

namespace forestep::render {

TerrainChunk build_arena_chunk(const scene::Landscape& landscape, const Bounds& bounds);

/// The height of the bank that a thicket grows on.
float bank_height_m(float thicket_depth_m);

/// Covers `bounds` exactly once, with land or river. `trees` are all whose shadows may fall there.
void add_arena_ground(TerrainChunk& chunk, const LandQuery& query, std::span<const Tree> trees,
                      const Bounds& bounds);

/// Adds the inlays and the fountain of a base, as far as they are within `bounds`.
void add_base(TerrainChunk& chunk, const scene::Base& base, const Bounds& bounds);

}  // namespace forestep::render
