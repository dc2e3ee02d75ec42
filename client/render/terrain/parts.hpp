#pragma once

// What `build_chunk` puts a landscape together from.

#include <span>

#include "client/render/terrain/land_query.hpp"
#include "client/render/terrain/plants.hpp"
#include "client/render/terrain/terrain.hpp"

namespace forestep::render {

inline constexpr glm::vec3 grass_colour{0.37F, 0.53F, 0.30F};

/// Adds the ground, the tops of ledges and the pools within `bounds`, whose corners are whole metres.
/// Paths, banks and shadows are cut into the metre tiles, not laid over them, so each pixel is drawn once.
void add_ground(Mesh& solid, Mesh& water, const scene::Landscape& landscape, const Bounds& bounds);

/// Adds the blocks and capstones of a wall or a pillar that are within `bounds`.
void add_wall(const MeshBuilder& builder, const scene::GroundShape& wall, const Bounds& bounds);

/// Adds a ledge's faces within `bounds`, with vines and footholds to say that it can be climbed.
void add_cliff(const MeshBuilder& builder, const scene::GroundShape& ledge, const Bounds& bounds);

/// Of a map with teams. A low alpha in its meshes darkens a vertex.
TerrainChunk build_arena_chunk(const scene::Landscape& landscape, const Bounds& bounds);

/// The height of the bank that a thicket grows on.
float bank_height_m(float thicket_depth_m);

/// Covers `bounds` exactly once, with land or river. `trees` are all whose shadows may fall there.
void add_arena_ground(TerrainChunk& chunk, const LandQuery& query, std::span<const Tree> trees,
                      const Bounds& bounds);

/// Adds the inlays and the fountain of a base, as far as they are within `bounds`.
void add_base(TerrainChunk& chunk, const scene::Base& base, const Bounds& bounds);

}  // namespace forestep::render
