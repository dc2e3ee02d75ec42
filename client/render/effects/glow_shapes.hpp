#pragma once

// The unlit, translucent shapes that effects are made of. They are drawn in the order added.

#include "client/render/geometry/mesh.hpp"
#include "client/scene/scene.hpp"

namespace forestep::render {

inline constexpr glm::vec3 white{1};
inline constexpr glm::vec3 foam{0.88F, 0.96F, 1};
inline constexpr glm::vec3 gold_colour{1, 0.85F, 0.3F};
inline constexpr glm::vec3 poison_rim{0.42F, 0.16F, 0.55F};  ///< green alone is lost on grass
/// Lifts what lies on the ground clear of it.
inline constexpr glm::vec3 clearance{0, 0, 0.025F};

glm::vec4 faded_out(glm::vec4 colour);
glm::vec3 whitened(glm::vec3 colour);
glm::vec3 towards_camera();

/// Energy takes the colour of whoever made it.
glm::vec3 colour_of(scene::Look look, glm::vec3 maker);

/// A disc that faces the camera, or a star if every second corner is `dented` toward its centre.
void add_disc(Mesh& mesh, glm::vec3 centre, float radius, glm::vec4 inner, glm::vec4 outer, float dented = 0);
void add_glow(Mesh& mesh, glm::vec3 centre, float radius, glm::vec4 colour);
void add_orb(Mesh& mesh, glm::vec3 centre, float radius, glm::vec3 colour);
/// A ribbon that faces the camera, and thins and fades from head to tail.
void add_streak(Mesh& mesh, glm::vec3 head, glm::vec3 tail, float half_width, glm::vec4 colour);
/// A jagged line that faces the camera. Each `shape` is another.
void add_lightning(Mesh& mesh, glm::vec3 from, glm::vec3 to, int shape, glm::vec4 colour);

/// A shaft of light that fades upward and to its sides.
void add_column(Mesh& mesh, glm::vec3 foot, float radius, float height, glm::vec4 colour);
/// A tongue of fire; `life` runs from 0 to 1.
void add_flame(Mesh& mesh, glm::vec3 foot, float size, float life);
/// Drops or sparks thrown out from a point; they fly `reach_m` and arc `rise_m` high.
void add_spray(Mesh& mesh, glm::vec3 origin, float progress, float reach_m, float rise_m, glm::vec4 colour);

/// A level circle, or the part of one that is `arc` wide about `facing`.
struct Sector {
  glm::vec3 centre{0};
  float facing = 0;
  float arc = turn_rad;

  bool is_whole() const { return arc > turn_rad - 0.01F; }
  /// One of `count` places that are spread evenly within a radius.
  glm::vec3 spot(int index, int count, float radius) const;
};

/// The part of a sector between two radii.
void add_band(Mesh& mesh, const Sector& sector, float inner_m, float outer_m, glm::vec4 inner,
              glm::vec4 outer);
/// Brightest at its radius, and fading inward over `width`.
void add_ring(Mesh& mesh, const Sector& sector, float radius, float width, glm::vec4 colour);
/// A level strip that fades to both sides.
void add_line(Mesh& mesh, glm::vec3 from, glm::vec3 to, float half_width, glm::vec4 colour);

}  // namespace forestep::render
