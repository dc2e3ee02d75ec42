#pragma once

// What there is to draw, as plain data. Metres and seconds; x is east, y is north and z is up.

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <string>
#include <vector>

namespace forestep::view {

/// An area on the ground: the box with corners `a` (south-west) and `b`, or all within `radius` of the
/// line from `a` to `b`, which is a disc when they are the same.
struct Area {
  bool is_box = true;
  glm::vec2 a{0};
  glm::vec2 b{0};
  float radius = 0;
  float height = 0;  ///< of a wall or a ledge; for water, its depth
};

/// The part of the scene that never changes during a match. Level ground is at z = 0.
struct Landscape {
  glm::vec2 half_size{0};  ///< the outer wall's inner face, each way from the origin
  std::vector<Area> walls;
  std::vector<Area> ledges;  ///< flat tops to walk on; they may stand on each other
  std::vector<Area> water;   ///< the bed sinks by a metre for each metre from the shore, down to its depth
  std::vector<std::vector<glm::vec2>> patrol_routes;  ///< closed loops
  std::vector<glm::vec2> starts;
};

enum class Model { trainee, sentinel, courier };

/// What the legs do.
enum class Gait { idle, run, tread_water, swim, climb, fall };

/// What the rest of the body does. A throw can go with any gait.
enum class Gesture { none, channel, dash, throw_missile, stunned };

struct Figure {
  Model model = Model::trainee;
  glm::vec3 colour{1};
  glm::vec3 position{0};  ///< of the feet
  float facing = 0;       ///< radians anticlockwise from east
  Gait gait = Gait::idle;
  float gait_age_s = 0;
  Gait previous_gait = Gait::idle;  ///< to fade from while the gait is young
  Gesture gesture = Gesture::none;
  float gesture_age_s = 0;
  float opacity = 1;  ///< below 1 it is a ghost: all in `colour`, and with no shadow
};

/// Where a throw lets go, from the feet of a figure that faces east; and where a missile strikes.
inline constexpr glm::vec3 hand_offset{0.45F, -0.25F, 1.1F};
inline constexpr glm::vec3 chest_offset{0, 0, 1.1F};

struct Bolt {
  glm::vec3 position{0};
  glm::vec3 direction{1, 0, 0};
  glm::vec3 colour{1};
};

enum class EffectKind { hit, fizzle, splash, landing };
inline constexpr float effect_lifetime_s = 0.6F;

struct Effect {
  EffectKind kind = EffectKind::hit;
  glm::vec3 position{0};
  glm::vec3 colour{1};
  float age_s = 0;
};

enum class MarkShape { box, diamond, ring, dot, cross };

/// An overlay's outline, flat at its position's height, with a dot at its very centre.
struct Mark {
  MarkShape shape = MarkShape::dot;
  glm::vec3 position{0};
  glm::vec4 colour{1};
  float radius = 0.5F;
};

/// An overlay's line, equally wide at any zoom.
struct Stroke {
  std::vector<glm::vec3> points;
  glm::vec4 colour{1};
  float width_px = 2;
  bool arrowhead = false;
};

/// Text that belongs to a place. The user interface draws it.
struct Label {
  std::string text;
  glm::vec3 position{0};
  glm::vec4 colour{1};
};

struct Scene {
  double time_s = 0;   ///< drives water and other scenery
  glm::vec3 focus{0};  ///< what the camera follows
  std::vector<Figure> figures;
  std::vector<Bolt> bolts;
  std::vector<Effect> effects;
  std::vector<Mark> marks;
  std::vector<Stroke> strokes;
  std::vector<Label> labels;
};

}  // namespace forestep::view
