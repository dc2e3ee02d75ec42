#pragma once

// From a tilted stick or from keys to the direction in an Intent.

#include <deque>
#include <glm/vec2.hpp>
#include <vector>

namespace forestep::input {

inline constexpr glm::vec2 centred{0, 0};

/// The unit vector, or zero for zero.
glm::vec2 direction_of(glm::vec2 vector);

/// Round, so that no direction snaps to an axis. A stick that has left the zone must come a little further
/// back to re-enter it, so that a thumb resting on the edge does not start and stop the hero in each picture.
class DeadZone {
 public:
  static constexpr float leave_radius = 0.28F;  ///< the usual one
  static constexpr float enter_radius = 0.22F;

  /// Takes a tilt, whose full length is 1, and gives a unit vector or zero.
  glm::vec2 filter(glm::vec2 tilt, float radius = leave_radius);

 private:
  bool outside_ = false;
};

/// Direction keys as a stick. A key that goes down and up between two polls counts for exactly one of them.
class KeyStick {
 public:
  static constexpr std::size_t max_waiting_taps = 8;

  /// `key` is any number that tells keys apart. Pressing a held key again, as auto-repeat does, is no press.
  void press(int key, glm::ivec2 direction);
  void release(int key);
  void release_all();

  /// A unit vector or zero. Call it once a picture.
  glm::vec2 poll();

 private:
  struct HeldKey {
    int key = 0;
    glm::ivec2 direction{0};
    bool polled = false;
  };

  std::vector<HeldKey> held_;
  std::deque<glm::ivec2> taps_;
};

}  // namespace forestep::input
