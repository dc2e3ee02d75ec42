#pragma once

#include <optional>

#include "detail/follower.hpp"
#include "detail/glide.hpp"
#include "detail/inertia.hpp"
#include "rollback_correction.hpp"
#include "skill_correction.hpp"

namespace forestep::presentation {

/// Shows the hero ahead of the logic, and corrects each error when the logic reveals it. It asks nothing of
/// the server but that frames tell which of the player's commands they hold.
class ClassicPrediction {
 public:
  /// `start` is the hero before the first picture. The ground must outlive this object.
  ClassicPrediction(const LogicFrame& start, const Ground& ground);
  ClassicPrediction(const LogicFrame& start, const Ground&& temporary) = delete;

  /// Call it once for each picture, after sending that picture's commands and running its frames.
  OwnPicture draw(const PictureInput& input, const OwnTuning& tuning = {});

  // For overlays:
  [[nodiscard]] const RollbackCorrection& rollback() const { return rollback_; }
  /// Also in the picture in which it ends, with its terms complete.
  [[nodiscard]] const std::optional<SkillCorrection>& lock() const { return lock_ ? lock_ : ended_lock_; }

 private:
  glm::vec3 step_with_stick(const PictureInput& input);
  void apply(const LogicFrame& frame, const OwnTuning& tuning);
  void note_disturbance(const LogicFrame& frame);
  void roll_back(const Confirmation& confirmation, const OwnTuning& tuning);
  void end_lock(const OwnTuning& tuning);
  void bound_lead();
  void correct(glm::vec3 position, Cause cause);

  const Ground& ground_;
  LogicFrame logic_;
  Pose predicted_;
  detail::Follower render_;
  detail::Glide skill_glide_;
  detail::Inertia inertia_;
  RollbackCorrection rollback_;
  std::optional<SkillCorrection> lock_;
  std::optional<SkillCorrection> ended_lock_;
  std::vector<Correction> corrections_;

  glm::vec2 stick_{0};
  glm::dvec2 asked_{0};
  Seconds now_{0};
  std::optional<Seconds> clock_gap_;       ///< when the last confirmed command was sent, less when it ran
  std::optional<Cause> disturbance_;       ///< what else than timing has put Q off in this operation...
  Seconds disturbed_until_{0};             ///< ...and in all that began before this
  std::optional<Cause> left_uncorrected_;  ///< by a correction that is switched off
};

}  // namespace forestep::presentation
