#pragma once

// What there is to draw, as plain data. Metres and seconds; x is east, y is north and z is up.

#include <array>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <optional>
#include <string>
#include <vector>

namespace forestep::scene {

/// An area on the ground: the box with corners `a` (south-west) and `b`, or all within `radius` of the
/// line from `a` to `b`, which is a disc when they are the same.
struct GroundShape {
  bool is_box = true;
  glm::vec2 a{0};
  glm::vec2 b{0};
  float radius = 0;
  float height = 0;  ///< of a wall or a ledge; for water, its depth
};

inline GroundShape capsule(glm::vec2 from, glm::vec2 to, float radius) {
  return {.is_box = false, .a = from, .b = to, .radius = radius};
}

struct Base {
  glm::vec2 core{0};
  glm::vec2 fountain{0};
  float fountain_radius = 0;
  glm::vec3 colour{1};
};

/// The part of the scene that never changes during a match. Level ground is at z = 0.
struct Landscape {
  glm::vec2 half_size{0};  ///< the outer wall's inner face, each way from the origin
  std::vector<GroundShape> walls;
  std::vector<GroundShape> ledges;  ///< flat tops to walk on; they may stand on each other
  std::vector<GroundShape>
      water;  ///< the bed sinks by a metre for each metre from the shore, down to its depth
  std::vector<std::vector<glm::vec2>> patrol_routes;  ///< closed loops
  std::vector<glm::vec2> starts;

  // Of a map with teams:
  std::vector<GroundShape> river;  ///< ankle-deep, at the level of the ground
  std::vector<GroundShape> brush;
  std::vector<std::vector<glm::vec2>> lanes;  ///< each about 7 m wide, from one core to the other
  std::vector<glm::vec2> camps;
  std::vector<Base> bases;
};

/// In the order of `content::model_names`.
enum class Model {
  trainee,
  sentinel,
  courier,
  knight,
  ranger,
  mage,
  rogue,
  cleric,
  footman,
  archer,
  catapult,
  tower,
  core,
  wolf,
  golem,
  dragon,
  brute,
  gunner,
  witch,
  monk,
  tinker,
  turret,
  spirit,
};

/// What an attack or a skill is made of. In the order of `content::look_names`.
enum class Look { energy, steel, arrow, fire, frost, light, shadow, hook, stone, poison, wind, spark };

/// What the legs do.
enum class Gait { idle, run, tread_water, swim, climb, fall };

/// What the rest of the body does. A throw can go with any gait.
enum class Gesture { none, channel, dash, throw_missile, stunned, attack, recall, dead };

/// From 0xRRGGBB.
inline glm::vec3 from_rgb(std::uint32_t rgb) {
  return glm::vec3(rgb >> 16 & 0xFF, rgb >> 8 & 0xFF, rgb & 0xFF) / 255.0F;
}

/// A unit's cloth and its trim as 0xRRGGBB, where they are not its model's.
using OwnColours = std::array<std::optional<std::uint32_t>, 2>;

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
  float wind_up_s = 0.25F;  ///< an attack strikes or lets go at this age
  float hurt_age_s = 10;    ///< since it was last struck
  bool slowed = false;
  bool hasted = false;
  bool shielded = false;
  bool empowered = false;  ///< its team has slain the large monster
  bool in_brush = false;
  std::uint8_t teleports = 0;  ///< the simulation's count, as of the moment that is shown
  float opacity = 1;           ///< below 1 it is a ghost: all in `colour`, and with no shadow
  OwnColours own_colours{};
  bool is_own = false;  ///< the player's, which must be found at a glance
  bool airborne = false;
  bool rooted = false;
  bool silenced = false;
  bool hidden = false;
  bool unstoppable = false;
  float lift_m = 0;               ///< of its body over `position`, while it is thrown into the air
  std::optional<Look> afflicted;  ///< by damage over time
};

inline constexpr glm::vec3 own_colour{0.45F, 0.95F, 0.35F};

/// Blue and orange, which colour-blind players can tell apart too.
inline constexpr std::array<glm::vec3, 2> team_colours{{{0.23F, 0.55F, 1.0F}, {1.0F, 0.52F, 0.1F}}};

/// Where a throw lets go, from the feet of a figure that faces east; and where a missile strikes.
inline constexpr glm::vec3 hand_offset{0.45F, -0.25F, 1.1F};
inline constexpr glm::vec3 chest_offset{0, 0, 1.1F};

struct Bolt {
  glm::vec3 position{0};
  glm::vec3 direction{1, 0, 0};
  glm::vec3 colour{1};
  Look look = Look::energy;
  float radius = 0.25F;
  glm::vec3 origin{0};  ///< the caster's hand, where a hook's chain ends
};

enum class EffectKind {
  hit,
  fizzle,
  splash,
  landing,
  blast,
  heal,
  shield,
  blink,
  death,
  collapse,
  level_up,
  gold
};
inline constexpr float effect_lifetime_s = 0.6F;

struct Effect {
  EffectKind kind = EffectKind::hit;
  glm::vec3 position{0};
  glm::vec3 colour{1};
  float age_s = 0;
  Look look = Look::energy;

  // Of a blast, which covers a disc or a sector of the ground:
  float radius = 1;
  float facing = 0;
  float arc = 6.2832F;  ///< radians in all
  bool is_hostile = false;
};

/// Ground that a skill is about to strike, or goes on striking.
struct Zone {
  Look look = Look::energy;
  glm::vec3 position{0};
  glm::vec3 colour{1};  ///< of its team
  float radius = 1;
  float facing = 0;
  float arc = 6.2832F;
  float warning = 1;        ///< from 0 to 1 while the first strike is coming
  bool is_hostile = false;  ///< it can hurt the player's hero
};

enum class AimShape { ring, sector, beam };

/// A translucent shape on the ground that helps to aim: the outline of a range, a filled disc or sector, or a
/// strip `radius` long.
struct AimGuide {
  AimShape shape = AimShape::ring;
  glm::vec3 position{0};
  glm::vec4 colour{1};
  float radius = 1;
  float facing = 0;
  float arc = 6.2832F;
  float width = 0;
  bool is_hostile = false;
};

struct VisionCircle {
  glm::vec2 position{0};
  float radius = 0;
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
  std::vector<Zone> zones;
  std::vector<AimGuide> aims;
  std::vector<VisionCircle> sight;  ///< all else is under the fog of war; empty where there is none
};

}  // namespace forestep::scene
