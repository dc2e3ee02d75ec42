#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "client/input/intent.hpp"
#include "shared/core/random.hpp"
#include "shared/core/time.hpp"

namespace forestep::input {

/// What a player sees on the screen, in metres.
struct Surroundings {
  glm::vec2 position{0};
  std::vector<glm::vec2> other_heroes;
  glm::vec2 half_size{0};  ///< of the map, each way from the origin
};

/// Plays like somebody restless, and stays near the nearest other hero so that its player has somebody to
/// watch. It knows nothing of obstacles: it notices that it is getting nowhere, and turns.
class Autopilot {
 public:
  explicit Autopilot(std::uint64_t seed) : random_{seed} {}

  Intent poll(Duration now, const Surroundings& around);

 private:
  enum class Manner { rest, walk, sweep, rejoin, detour };

  /// One stretch of stick.
  struct Leg {
    Manner manner = Manner::rest;
    Duration start{0};
    Duration end{0};
    float heading = 0;  ///< radians anticlockwise from east, at the start
    float turn_per_s = 0;
  };

  struct Checkpoint {
    Duration time{0};
    glm::vec2 position{0};
  };

  void start(Duration now, const Surroundings& around);
  Leg wander(Duration now, const Surroundings& around, glm::vec2 anchor);
  Leg detour(Duration now, glm::vec2 blocked_direction);
  bool is_stuck(Duration now, glm::vec2 position);
  std::optional<SkillPress> choose_cast(Duration now, const Surroundings& around, glm::vec2 anchor);
  [[nodiscard]] glm::vec2 stick(Duration now) const;

  float between(float low, float high);
  Duration seconds_between(float low_s, float high_s);

  Random random_;
  std::optional<Duration> last_poll_;
  glm::vec2 home_{0};  ///< what it stays near when it is alone
  Leg leg_;
  Checkpoint checkpoint_;
  float detour_side_ = 1;
  int recent_detours_ = 0;
  Duration next_skill_{0};
  Duration next_bolt_{0};
};

}  // namespace forestep::input
