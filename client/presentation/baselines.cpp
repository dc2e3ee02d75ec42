#include "baselines.hpp"

#include <algorithm>

namespace forestep::presentation {

NoPrediction::NoPrediction(const LogicFrame& start, const Ground& ground)
    : ground_(ground), logic_(start), render_(start.pose) {}

OwnPicture NoPrediction::draw(const PictureInput& input, const OwnTuning& tuning) {
  for (const LogicFrame& frame : input.frames) {
    glide_.add(frame.pose.position - logic_.pose.position, frame.length);
    if (frame.teleported) glide_ = {};
    logic_ = frame;
  }
  glide_.take(input.dt);
  Pose target = logic_.pose;
  target.position -= glide_.owed();
  const glm::vec3 step = target.position - render_.pose().position;
  return {render_.follow(step, target, input.dt, ground_, tuning), logic_.pose.position, logic_.locked};
}

ThresholdPrediction::ThresholdPrediction(const LogicFrame& start, const Ground& ground)
    : ground_(ground), logic_(start), pose_(start.pose), render_(start.pose) {}

OwnPicture ThresholdPrediction::draw(const PictureInput& input, const OwnTuning& tuning) {
  const bool was_locked = logic_.locked || input.past_horizon;
  pose_ = ground_.walk(pose_, was_locked ? glm::vec2(0) : stick_, logic_.speed, input.dt);
  for (const StickChange& change : input.sent) stick_ = change.stick;
  for (const LogicFrame& frame : input.frames) {
    logic_ = frame;
    skill_glide_.add(frame.skill_displacement, frame.length);
    if (frame.teleported) pose_.position = frame.pose.position;
  }
  pose_.position += skill_glide_.take(input.dt);

  // Only the excess over the threshold is pulled in, until both the stick and the logic rest.
  const bool at_rest = is_zero(stick_) && !logic_.pose.running;
  const glm::vec3 gap = logic_.pose.position - skill_glide_.owed() - pose_.position;
  const float distance = glm::length(gap);
  const float excess = distance - (at_rest ? 0 : tuning.threshold_m);
  if (excess > 0) {
    const float share =
        excess > tuning.snap_m ? 1 : blend_share(input.dt, Milliseconds{tuning.threshold_blend_ms});
    pose_.position += gap * (excess / distance * share);
  }
  pose_ = ground_.keep_out(pose_);

  const bool locked = logic_.locked || input.past_horizon;
  detail::animate(pose_, stick_, locked, !at_rest, logic_.pose);
  const glm::vec3 step = pose_.position - render_.pose().position;
  return {render_.follow(step, pose_, input.dt, ground_, tuning), logic_.pose.position, locked};
}

}  // namespace forestep::presentation
