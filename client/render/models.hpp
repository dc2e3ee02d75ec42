#pragma once

#include "client/render/mesh.hpp"
#include "client/view/scene.hpp"

namespace forestep::render {

/// Adds a figure's body in its pose; a ghost's is all in one translucent colour.
void add_figure(Mesh& mesh, const view::Figure& figure);

}  // namespace forestep::render
