#pragma once

#include <algorithm>

#include "../pose.hpp"
#include "forestep.h"

namespace forestep::presentation {

inline glm::vec2 from_c(ForestepVec2 vector) {
  return {vector.x, vector.y};
}

inline glm::vec3 from_c(ForestepVec3 vector) {
  return {vector.x, vector.y, vector.z};
}

inline ForestepVec3 to_c(glm::vec3 vector) {
  return {vector.x, vector.y, vector.z};
}

inline Pose from_c(const ForestepPose& pose) {
  const glm::quat rotation(pose.rotation.w, pose.rotation.x, pose.rotation.y, pose.rotation.z);
  return {from_c(pose.position),
          from_c(pose.velocity),
          rotation == glm::quat(0, 0, 0, 0) ? Pose{}.rotation : rotation,
          static_cast<Footing>(std::clamp(pose.footing, 0, static_cast<int>(Footing::fall))),
          pose.running != 0,
          pose.action};
}

inline ForestepPose to_c(const Pose& pose) {
  return {to_c(pose.position),
          to_c(pose.velocity),
          {pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w},
          static_cast<int>(pose.footing),
          pose.running ? 1 : 0,
          pose.action};
}

class CallbackGround final : public Ground {
 public:
  explicit CallbackGround(const ForestepGround* ground)
      : calls_(ground != nullptr ? *ground : ForestepGround{}) {}

  [[nodiscard]] Pose walk(Pose pose, glm::vec2 stick, float speed, Seconds duration) const override {
    if (calls_.walk == nullptr) return keep_out(Ground::walk(pose, stick, speed * pace(pose), duration));
    ForestepPose plain = to_c(pose);
    calls_.walk(calls_.user, &plain, stick.x, stick.y, speed, duration.count());
    return from_c(plain);
  }

  [[nodiscard]] Pose keep_out(Pose pose) const override {
    if (calls_.keep_out == nullptr) return pose;
    ForestepPose plain = to_c(pose);
    calls_.keep_out(calls_.user, &plain);
    return from_c(plain);
  }

  [[nodiscard]] float pace(const Pose& pose) const override {
    const ForestepPose plain = to_c(pose);
    return calls_.pace != nullptr ? calls_.pace(calls_.user, &plain) : 1;
  }

 private:
  ForestepGround calls_;
};

}  // namespace forestep::presentation
