#pragma once

#include <vector>

#include "client/render/geometry/mesh.hpp"
#include "client/render/geometry/outline.hpp"
#include "client/scene/scene.hpp"

namespace forestep::render {

inline constexpr float tallest_tree_m = 4.2F;

struct Tree {
  glm::vec2 position{0};
  float height_m = 0;
};

/// The trees of the wood beyond the outer wall whose trunks are within `bounds`.
std::vector<Tree> trees_in(const scene::Landscape& landscape, const Bounds& bounds);

void add_tree(const MeshBuilder& builder, const Tree& tree);
Outline tree_shadow(const Tree& tree);

/// Adds a tuft, a few flowers, a pebble or, most often, nothing.
void add_undergrowth(const MeshBuilder& builder, glm::vec3 place, glm::vec3 grass, glm::vec3 shade);

}  // namespace forestep::render
