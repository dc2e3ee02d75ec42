#include "classic_prediction.hpp"

#include <algorithm>
#include <utility>

namespace forestep::presentation {

ClassicPrediction::ClassicPrediction(const LogicFrame& start, const Ground& ground)
    : ground_(ground), logic_(start), predicted_(start.pose), render_(start.pose) {}

OwnPicture ClassicPrediction::draw(const PictureInput& input, const OwnTuning& tuning) {
  ended_lock_.reset();

  // 1. Q and R take this picture's step. It comes first, because on a fast link a frame can confirm a command
  //    within one picture, and its record must be complete by then.
  const glm::vec3 step = step_with_stick(input);
  inertia_.add_step(step, input.dt);

  // 2. Each new stick command ends an operation: queue Q.
  for (const StickChange& change : input.sent) {
    rollback_.record({change.id, predicted_.position, asked_, now_});
    stick_ = change.stick;
    inertia_.probe(ground_, predicted_, stick_, logic_.speed);
  }

  // 3. New frames reveal errors, which move Q alone.
  for (const LogicFrame& frame : input.frames) apply(frame, tuning);
  if (!lock_ && !input.frames.empty()) bound_lead();

  // 4. R blends toward Q, never toward L: L is behind by the latency offset, which is no error.
  const bool locked = lock_ || input.past_horizon;
  const glm::quat heading = predicted_.rotation;
  detail::animate(predicted_, stick_, locked, !rollback_.records().empty(), logic_.pose);
  if (inertia_.steers() && predicted_.running) predicted_.rotation = heading;
  const glm::vec3 skill_step = skill_glide_.take(input.dt);
  Pose target = predicted_;
  target.position -= skill_glide_.owed();
  OwnTuning blend = tuning;
  if (inertia_.applies()) blend.blend_ms *= detail::Inertia::slower_blend;
  return {render_.follow(step + skill_step, target, input.dt, ground_, blend), predicted_.position, locked,
          std::exchange(corrections_, {})};
}

glm::vec3 ClassicPrediction::step_with_stick(const PictureInput& input) {
  now_ += input.dt;
  if (input.past_horizon) {
    if (!is_zero(stick_)) disturbance_ = Cause::stall;
    disturbed_until_ = now_;
    return glm::vec3(0);
  }
  const glm::vec2 travel = stick_ * logic_.speed * ground_.pace(predicted_) * in_seconds(input.dt);
  asked_ += travel;
  if (lock_) lock_->add_picture(travel);

  // A locked hero still falls.
  const glm::vec3 before = predicted_.position;
  predicted_ = ground_.walk(predicted_, lock_ ? glm::vec2(0) : stick_, logic_.speed, input.dt);
  return predicted_.position - before;
}

void ClassicPrediction::apply(const LogicFrame& frame, const OwnTuning& tuning) {
  note_disturbance(frame);
  logic_ = frame;
  // A short lock can begin and end inside one frame.
  const bool met_lock =
      frame.locked || !is_zero(frame.blocked_travel) || frame.skill_displacement != glm::vec3(0);
  if (met_lock && !lock_) lock_ = SkillCorrection{.start = predicted_.position};

  for (const Confirmation& confirmation : frame.confirmed) roll_back(confirmation, tuning);

  if (lock_ || frame.teleported) inertia_.restart();
  if (lock_) {
    // D moves Q and the records as it happens, so that a dash is seen at once.
    lock_->add_frame(frame);
    predicted_.position += frame.skill_displacement;
    predicted_ = ground_.keep_out(predicted_);
    rollback_.shift(frame.skill_displacement);
    skill_glide_.add(frame.skill_displacement, frame.length);
    if (!frame.locked) end_lock(tuning);
  }
  if (frame.teleported) {
    // What is still on its way sets out from the new place.
    const auto& records = rollback_.records();
    const glm::dvec2 on_its_way = records.empty() ? glm::dvec2(0) : asked_ - records.front().asked;
    predicted_.position = frame.pose.position + glm::vec3(on_its_way, 0);
    predicted_ = ground_.keep_out(predicted_);
    rollback_.rebase(predicted_.position, asked_);
    if (lock_) lock_ = SkillCorrection{.start = predicted_.position};
    skill_glide_ = {};
    render_.snap_to(predicted_.position);
  }
}

/// Water is none: the ground slows Q just as the logic slows L.
void ClassicPrediction::note_disturbance(const LogicFrame& frame) {
  if (rollback_.records().empty() && is_zero(stick_)) return;
  if (frame.speed != logic_.speed) {
    // Q has had the old speed until now.
    disturbance_ = Cause::speed_change;
    disturbed_until_ = now_;
  } else if (!disturbance_ && logic_.obstructed) {
    disturbance_ = Cause::collision;
  } else if (!disturbance_ && logic_.pose.footing == Footing::climb) {
    disturbance_ = Cause::terrain;
  }
}

void ClassicPrediction::roll_back(const Confirmation& confirmation, const OwnTuning& tuning) {
  const std::optional<RollbackCorrection::Error> error = rollback_.confirm(confirmation);
  if (!error) return;
  const Seconds gap = error->sent_at - confirmation.time;
  const bool was_late = std::chrono::abs(gap - clock_gap_.value_or(gap)) > logic_.length;
  clock_gap_ = gap;
  inertia_.add_gap(gap);
  if (inertia_.applies()) return;

  // During a lock the error is left to the skill-state correction.
  if (lock_ && tuning.skill_correction) return;
  Cause cause = error->after_loss || was_late ? Cause::late_command : Cause::frame_timing;
  if (cause == Cause::frame_timing || disturbance_ == Cause::stall) cause = disturbance_.value_or(cause);
  if (error->sent_at >= disturbed_until_) disturbance_.reset();
  if (lock_) cause = lock_->cause();
  if (!tuning.rollback_correction) {
    // Frame timing is always there, so any other cause says more.
    if (cause != Cause::frame_timing || !left_uncorrected_) left_uncorrected_ = cause;
    return;
  }
  left_uncorrected_.reset();
  // Height is left to the movement rule: L may be on a ledge that Q has long since dropped from.
  const glm::vec3 shift(glm::vec2(error->shift), 0);
  correct(predicted_.position + shift, cause);
  rollback_.shift(shift);
}

void ClassicPrediction::end_lock(const OwnTuning& tuning) {
  if (tuning.skill_correction) {
    correct({glm::vec2(lock_->corrected()), predicted_.position.z}, lock_->cause());
    rollback_.rebase(predicted_.position, asked_);
  } else {
    left_uncorrected_ = lock_->cause();
  }
  ended_lock_ = std::exchange(lock_, std::nullopt);
}

/// A stick held against something that only the logic knows ends no operation, so Q would run away. It may be
/// no further from L than the hero can walk in the time that is really on its way; at rest, that is none.
void ClassicPrediction::bound_lead() {
  if (inertia_.applies()) {
    if (const std::optional<glm::vec2> lead = inertia_.lead_over(logic_.end)) {
      const float height = is_zero(*lead) ? logic_.pose.position.z : predicted_.position.z;
      correct({glm::vec2(logic_.pose.position) + *lead, height},
              logic_.obstructed ? Cause::collision : Cause::frame_timing);
    }
    return;
  }
  const auto& records = rollback_.records();
  const bool at_rest = records.empty() && is_zero(stick_);
  if (at_rest) {
    if (logic_.pose.footing == Footing::fall) return;
    // Rollback correction leaves the height alone, so that is what a ledge or a shore has left.
    const glm::vec3 error = glm::abs(logic_.pose.position - predicted_.position);
    const Cause usual = std::exchange(disturbance_, std::nullopt)
                            .value_or(error.z > error.x + error.y ? Cause::terrain : Cause::frame_timing);
    correct(logic_.pose.position, std::exchange(left_uncorrected_, std::nullopt).value_or(usual));
    return;
  }
  const Seconds oldest = records.empty() ? now_ : records.front().sent_at;
  const Seconds reached = clock_gap_ ? logic_.end + *clock_gap_ : oldest;
  const Seconds overrun = std::max(reached - oldest, Seconds{0});
  const float most = logic_.speed * in_seconds(now_ - std::min(reached, oldest) + overrun + logic_.length);
  const glm::vec3 lead = predicted_.position - logic_.pose.position;
  const float distance = glm::length(glm::vec2(lead));
  if (distance <= most) return;
  const glm::vec3 before = predicted_.position;
  const Cause mistimed = overrun > Seconds{0} ? Cause::late_command : Cause::frame_timing;
  const Cause cause = disturbance_.value_or(logic_.obstructed ? Cause::collision : mistimed);
  correct(logic_.pose.position + lead * (most / distance), left_uncorrected_.value_or(cause));
  rollback_.shift(predicted_.position - before);
}

void ClassicPrediction::correct(glm::vec3 position, Cause cause) {
  const glm::vec3 before = std::exchange(predicted_.position, position);
  predicted_ = ground_.keep_out(predicted_);
  detail::note(corrections_, cause, before, predicted_.position);
}

}  // namespace forestep::presentation
