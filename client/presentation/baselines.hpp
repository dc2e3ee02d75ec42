#pragma once

// The two usual ways of showing the own hero, to measure prediction against.

#include "follower.hpp"
#include "glide.hpp"

namespace forestep::presentation {

/// No pre-presentation: R goes to each new L over the length of a frame.
class NoPrediction {
 public:
  NoPrediction(const LogicFrame& start, const Ground& ground);

  OwnPicture draw(const PictureInput& input, const OwnTuning& tuning);

 private:
  const Ground& ground_;
  LogicFrame logic_;
  Glide glide_;
  Follower render_;
};

/// R follows the stick, and is pulled toward L when they are too far apart. It cannot tell the latency offset
/// from real error, so on a slow link it fights the stick.
class ThresholdPrediction {
 public:
  ThresholdPrediction(const LogicFrame& start, const Ground& ground);

  OwnPicture draw(const PictureInput& input, const OwnTuning& tuning);

 private:
  const Ground& ground_;
  LogicFrame logic_;
  Glide skill_glide_;
  Pose pose_;
  Follower render_;
  glm::vec2 stick_{0};
};

}  // namespace forestep::presentation
