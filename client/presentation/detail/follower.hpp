#pragma once

#include "../own_hero.hpp"

namespace forestep::presentation::detail {

/// R. It takes the same step as Q, so that only real error is left to blend.
class Follower {
 public:
  explicit Follower(const Pose& start) : pose_(start) {}

  /// Moves R by `step`, then toward `target` by the share 1 − exp(−dt/τ), and keeps it out of walls. It turns
  /// toward the target's rotation, and takes its animation state at once.
  const Pose& follow(glm::vec3 step, const Pose& target, Seconds dt, const Ground& ground,
                     const OwnTuning& tuning);

  void snap_to(glm::vec3 position) { pose_.position = position; }

  [[nodiscard]] const Pose& pose() const { return pose_; }

 private:
  Pose pose_;
  Seconds cut_off_for_{0};
};

/// Pre-presents facing and animation: a free hero turns and runs with the stick, in the picture that first
/// sees it. Otherwise it does what the logic says, once the logic has caught up.
void animate(Pose& pose, glm::vec2 stick, bool locked, bool logic_is_behind, const Pose& logic);

/// Notes a correction, unless it is only rounding.
inline void note(std::vector<Correction>& corrections, Cause cause, glm::vec3 from, glm::vec3 to) {
  constexpr float least_m = 0.001F;
  if (glm::distance(from, to) >= least_m) corrections.push_back({cause, from, to - from});
}

}  // namespace forestep::presentation::detail
