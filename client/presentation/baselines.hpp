#pragma once

// The two usual ways of showing the own hero, to measure prediction against.

#include "detail/follower.hpp"
#include "detail/glide.hpp"

namespace forestep::presentation {

/// No pre-presentation: R goes to each new L over the length of a frame.
class NoPrediction {
 public:
  /// The ground must outlive it.
  NoPrediction(const LogicFrame& start, const Ground& ground);
  NoPrediction(const LogicFrame& start, const Ground&& temporary) = delete;

  OwnPicture draw(const PictureInput& input, const OwnTuning& tuning = {});

 private:
  const Ground& ground_;
  LogicFrame logic_;
  detail::Glide glide_;
  detail::Follower render_;
};

/// R follows the stick, and is pulled toward L when they are too far apart. It cannot tell the latency offset
/// from real error, so on a slow link it fights the stick.
class ThresholdPrediction {
 public:
  /// The ground must outlive it.
  ThresholdPrediction(const LogicFrame& start, const Ground& ground);
  ThresholdPrediction(const LogicFrame& start, const Ground&& temporary) = delete;

  OwnPicture draw(const PictureInput& input, const OwnTuning& tuning = {});

 private:
  const Ground& ground_;
  LogicFrame logic_;
  detail::Glide skill_glide_;
  Pose pose_;
  detail::Follower render_;
  glm::vec2 stick_{0};
};

}  // namespace forestep::presentation
