#pragma once

// The unlit, translucent shapes: shadows, glows, sparks and ripples. They are drawn in the order added.

#include "client/render/mesh.hpp"
#include "client/view/scene.hpp"

namespace forestep::render {

/// Adds a soft shadow on whatever ground is under the figure. A ghost has none.
void add_shadow(Mesh& mesh, const view::Figure& figure, const view::Landscape& landscape);

/// Adds what goes with a figure's team, gesture and state, and its ripples in water. A ghost has none.
void add_aura(Mesh& mesh, const view::Figure& figure, double time_s);

void add_ripples(Mesh& mesh, glm::vec3 surface, double time_s);

/// An arrow or a stone has a body, which goes in `solid`.
void add_bolt(Mesh& mesh, Mesh& solid, const view::Bolt& bolt);
void add_zone(Mesh& mesh, const view::Zone& zone, double time_s);
void add_aim(Mesh& mesh, const view::Aim& aim);
void add_blast(Mesh& mesh, const view::Effect& blast);
void add_effect(Mesh& mesh, const view::Effect& effect);

}  // namespace forestep::render
