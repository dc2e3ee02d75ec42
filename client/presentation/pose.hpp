#pragma once

// What is drawn of a unit. Metres and seconds; z is up.

#include <chrono>
#include <cmath>
#include <cstddef>
#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "netcode/units.hpp"

namespace forestep::presentation {

#ifdef FORESTEP_PRESENTATION_PREBUILT
// These would link without complaint, and then read each other's fields at the wrong places.
static_assert(alignof(glm::vec3) == alignof(float) && offsetof(glm::quat, x) == 0,
              "A GLM_FORCE_ macro has changed GLM's layout from the one in the installed library. "
              "Build the library with your game instead, by add_subdirectory.");
#endif

enum class Footing { walk, swim, climb, fall };

struct Pose {
  glm::vec3 position{0};
  glm::vec3 velocity{0};
  glm::quat rotation{1, 0, 0, 0};  ///< unrotated, a unit faces +x

  // Its animation state:
  Footing footing = Footing::walk;
  bool running = false;
  int action = 0;  ///< the game's own number for a cast or a stun; 0 for none
};

/// The game's movement rule, for a pose. As it stands, it is open, level ground: override what differs. It is
/// asked about places where no unit is, several times a picture, and must change nothing in the game.
class Ground {
 public:
  virtual ~Ground() = default;

  /// Where the stick (a unit vector, or zero) takes a unit with this walking speed.
  [[nodiscard]] virtual Pose walk(Pose pose, glm::vec2 stick, float speed, Seconds duration) const {
    pose.velocity = glm::vec3(stick * speed, 0);
    pose.position += pose.velocity * static_cast<float>(duration.count());
    return pose;
  }

  /// The nearest pose that the world allows: out of walls, and with the footing that its place calls for.
  [[nodiscard]] virtual Pose keep_out(Pose pose) const { return pose; }

  /// The share of its walking speed that a unit has there.
  [[nodiscard]] virtual float pace(const Pose& /*pose*/) const { return 1; }
};

inline float in_seconds(Seconds duration) {
  return static_cast<float>(duration.count());
}

/// The share of an error that goes in one picture: 1 − exp(−dt/τ), which is the same at any picture rate.
inline float blend_share(Seconds dt, Seconds time_constant) {
  return time_constant.count() <= 0 ? 1 : static_cast<float>(1 - std::exp(-dt / time_constant));
}

inline bool is_zero(glm::vec2 vector) {
  return vector == glm::vec2(0);
}

/// The rotation of a unit that looks along this direction.
inline glm::quat facing(glm::vec2 direction) {
  return glm::angleAxis(std::atan2(direction.y, direction.x), glm::vec3(0, 0, 1));
}

/// In radians, by the shortest arc.
inline float angle_between(const glm::quat& a, const glm::quat& b) {
  const glm::quat turn = b * glm::conjugate(a);
  return 2 * std::atan2(glm::length(glm::vec3(turn.x, turn.y, turn.z)), std::abs(turn.w));
}

inline glm::quat turned_toward(const glm::quat& from, const glm::quat& to, float most_radians) {
  const float angle = angle_between(from, to);
  return angle <= most_radians ? to : glm::normalize(glm::slerp(from, to, most_radians / angle));
}

}  // namespace forestep::presentation
