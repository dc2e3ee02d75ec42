#pragma once

// The unlit, translucent shapes: shadows, glows, sparks and ripples. They are drawn in the order added.

#include "client/render/geometry/mesh.hpp"
#include "client/scene/scene.hpp"

namespace forestep::render {

/// Adds a soft shadow on whatever ground is under the figure. A ghost has none.
void add_shadow(Mesh& mesh, const scene::Figure& figure, const scene::Landscape& landscape);

/// Adds what goes with a figure's team, gesture and state, and its ripples in water. A ghost has none.
void add_aura(Mesh& mesh, const scene::Figure& figure, double time_s);

void add_ripples(Mesh& mesh, glm::vec3 surface, double time_s);

/// An arrow or a stone has a body, which goes in `solid`.
void add_bolt(Mesh& mesh, Mesh& solid, const scene::Bolt& bolt);
void add_zone(Mesh& mesh, const scene::Zone& zone, double time_s);
void add_aim(Mesh& mesh, const scene::AimGuide& aim);
void add_blast(Mesh& mesh, const scene::Effect& blast);
void add_effect(Mesh& mesh, const scene::Effect& effect);

}  // namespace forestep::render
