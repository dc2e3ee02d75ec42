#pragma once

#include "client/render/geometry/mesh.hpp"
#include "client/render/geometry/outline.hpp"
#include "client/scene/scene.hpp"

namespace forestep::render {

inline constexpr glm::vec3 grass_colour{0.37F, 0.53F, 0.30F};

/// Adds the ground, the tops of ledges and the pools within `bounds`, whose corners are whole metres.
/// Paths, banks and shadows are cut into the metre tiles, not laid over them, so each pixel is drawn once.
void add_ground(Mesh& solid, Mesh& water, const scene::Landscape& landscape, const Bounds& bounds);

}  // namespace forestep::render
