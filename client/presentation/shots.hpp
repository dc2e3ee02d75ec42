#pragma once

#include <optional>

#include "path.hpp"
#include "pose.hpp"

// Shots that are true on both screens. The own hero is drawn ahead of the logic and the others behind it, by
// the view delay V in all. A cast carries V, and the logic lets what it releases run C = min(V, cap) ahead.
// A shot's times are then those at which the logic tests its victims, which leaves one rule for the picture:
//
//   draw a shot in the time of whoever it may hit
//
// That is the others' time for an own shot, and the own hero's time for one that comes at the own hero.

namespace forestep::presentation {

/// The two moments of the match that one picture shows.
struct ShotClock {
  Seconds own{0};     ///< the acting time of `exact`
  Seconds others{0};  ///< the playout time of the other units

  /// V, for a cast that is made in this picture.
  [[nodiscard]] Seconds view_delay() const { return own - others; }

  /// Whether an own shot has reached a time of its path. Below the cap that is when it would have offline,
  /// also if the view delay has grown since the cast.
  [[nodiscard]] bool has_reached(Seconds time, Seconds view_delay_of_cast) const {
    return std::max(others, own - view_delay_of_cast) >= time;
  }
};

/// Draws a missile that flies straight, on its true line. It leaves the drawn hand, and gains until it is in
/// the time of whoever it may hit. Unlike MissileFlight it never bends toward a victim, so a dodge that is
/// seen is real.
class StraightFlight {
 public:
  /// The own hero, for a missile that can hurt it.
  struct Target {
    glm::vec2 position{0};
    float reach_m = 0;  ///< its radius and the missile's
    float speed = 0;    ///< that it can walk at
  };

  /// `hand` is where the caster's hand is drawn in the picture that first shows it, and `height` is the
  /// flight's.
  StraightFlight(const TimedSegment& flight, float height, glm::vec3 hand);

  /// Call it for each picture, the first too. The flight may differ a little from the last, as when the logic
  /// has confirmed one that was anticipated.
  void advance(const TimedSegment& flight, const ShotClock& clock, const std::optional<Target>& target);

  /// The time of its path that is drawn.
  [[nodiscard]] Seconds time() const { return time_; }
  [[nodiscard]] glm::vec3 position() const;

  /// Whether it is in the own hero's time, or gaining on it.
  [[nodiscard]] bool is_incoming() const { return is_incoming_; }

 private:
  TimedSegment flight_;
  float height_;
  glm::vec3 hand_;
  Seconds time_;
  std::optional<ShotClock> last_;
  bool is_incoming_ = false;
};

/// The share of a picture after which two things, each moving straight, first come within reach of each
/// other. `gap` is the one's position less the other's.
std::optional<float> first_contact(glm::vec2 gap_before, glm::vec2 gap_after, float reach_m);

}  // namespace forestep::presentation
