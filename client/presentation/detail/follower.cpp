#include "follower.hpp"

namespace forestep::presentation::detail {

const Pose& Follower::follow(glm::vec3 step, const Pose& target, Seconds dt, const Ground& ground,
                             const OwnTuning& tuning) {
  const glm::vec3 error = target.position - (pose_.position + step);
  const glm::vec3 pull = error * blend_share(dt, Milliseconds{tuning.blend_ms});
  Pose next = target;
  next.position = target.position - error + pull;
  next.rotation = turned_toward(pose_.rotation, target.rotation,
                                glm::radians(tuning.turn_degrees_per_second) * in_seconds(dt));
  next = ground.keep_out(next);

  // With a wall between R and Q, the wall undoes each pull, and R would stay behind for ever.
  constexpr float least_wall_m = 0.5F;
  constexpr Milliseconds longest_cut_off{300};
  const float gained = glm::length(error) - glm::distance(next.position, target.position);
  const bool cut_off = glm::length(error) > least_wall_m && gained < glm::length(pull) / 4;
  cut_off_for_ = cut_off ? cut_off_for_ + dt : Seconds{0};
  if (cut_off_for_ > longest_cut_off || glm::length(error) > tuning.snap_m) next.position = target.position;

  return pose_ = next;
}

void animate(Pose& pose, glm::vec2 stick, bool locked, bool logic_is_behind, const Pose& logic) {
  pose.action = logic.action;
  pose.running = !locked && !is_zero(stick);
  if (pose.running && logic.action == 0) {
    pose.rotation = facing(stick);
  } else if (logic.action != 0 || !logic_is_behind) {
    pose.rotation = logic.rotation;
  }
}

}  // namespace forestep::presentation::detail
