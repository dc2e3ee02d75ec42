#pragma once

// The unlit, translucent shapes: shadows, glows, sparks and ripples. They are drawn in the order added.

#include "client/render/mesh.hpp"
#include "client/view/scene.hpp"

namespace forestep::render {

/// Adds a soft shadow on whatever ground is under the figure. A ghost has none.
void add_shadow(Mesh& mesh, const view::Figure& figure, const view::Landscape& landscape);

/// Adds what goes with a figure's gesture, and its ripples if it is in water. A ghost has none.
void add_aura(Mesh& mesh, const view::Figure& figure, double time_s);

void add_bolt(Mesh& mesh, const view::Bolt& bolt);
void add_effect(Mesh& mesh, const view::Effect& effect);

}  // namespace forestep::render
