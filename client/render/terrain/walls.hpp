#pragma once

#include "client/render/geometry/mesh.hpp"
#include "client/render/geometry/outline.hpp"
#include "client/scene/scene.hpp"

namespace forestep::render {

/// Adds the blocks and capstones of a wall or a pillar that are within `bounds`.
void add_wall(const MeshBuilder& builder, const scene::GroundShape& wall, const Bounds& bounds);

/// Adds a ledge's faces within `bounds`, with vines and footholds to say that it can be climbed.
void add_cliff(const MeshBuilder& builder, const scene::GroundShape& ledge, const Bounds& bounds);

}  // namespace forestep::render
