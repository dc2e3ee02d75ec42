#pragma once

#include <gmock/gmock.h>

#include <algorithm>

#include "client/presentation/pose.hpp"

namespace forestep::presentation {

inline constexpr glm::vec2 east{1, 0};
inline constexpr glm::vec2 north{0, 1};
inline constexpr glm::vec2 released{0, 0};
inline constexpr float walking_speed = 4;

inline testing::AssertionResult is_at(glm::vec3 position, float x, float y, float tolerance = 0.001F) {
  if (glm::distance(glm::vec2(position), glm::vec2(x, y)) <= tolerance) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "it is at " << position.x << ", " << position.y << ", not " << x
                                     << ", " << y;
}

/// A wall from x = 2 to x = 3.
class WalledGround final : public Ground {
 public:
  [[nodiscard]] Pose walk(Pose pose, glm::vec2 stick, float speed, Seconds duration) const override {
    const bool is_west = pose.position.x < 2.5F;
    pose = Ground::walk(pose, stick, speed, duration);
    pose.position.x = is_west ? std::min(pose.position.x, 2.0F) : std::max(pose.position.x, 3.0F);
    return pose;
  }
  [[nodiscard]] Pose keep_out(Pose pose) const override { return walk(pose, released, 0, {}); }
};

}  // namespace forestep::presentation
