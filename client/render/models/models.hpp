#pragma once

#include <glm/vec4.hpp>
#include <vector>

#include "client/render/models/rig.hpp"
#include "client/scene/scene.hpp"

namespace forestep::render {

/// A model in a team's colour. Its bones are placed by `skeleton_of`.
std::vector<RigVertex> build_model(scene::Model model, glm::vec3 colour, const scene::OwnColours& own = {});

Skeleton skeleton_of(const scene::Figure& figure);

/// How a figure's state colours the whole of it.
struct Tint {
  glm::vec4 dye{0};  ///< alpha is how much of the model's own colour it replaces
  float opacity = 1;
};

Tint tint_of(const scene::Figure& figure);

}  // namespace forestep::render
