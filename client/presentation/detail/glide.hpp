#pragma once

#include "../pose.hpp"

namespace forestep::presentation::detail {

/// Pays out a frame's movement evenly over the length of a frame, so that it is not seen in 15 Hz steps.
class Glide {
 public:
  void add(glm::vec3 movement, Seconds over) {
    if (movement == glm::vec3(0)) return;
    owed_ += movement;
    time_left_ = over;
  }

  glm::vec3 take(Seconds dt) {
    const glm::vec3 step = dt < time_left_ ? owed_ * static_cast<float>(dt / time_left_) : owed_;
    owed_ -= step;
    time_left_ -= dt;
    return step;
  }

  [[nodiscard]] glm::vec3 owed() const { return owed_; }

 private:
  glm::vec3 owed_{0};
  Seconds time_left_{0};
};

}  // namespace forestep::presentation::detail
