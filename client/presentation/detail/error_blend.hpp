#pragma once

#include "../pose.hpp"

namespace forestep::presentation::detail {

/// Hides a jump in an estimate: the jump is kept as an offset of position and rotation, which decays.
class ErrorBlend {
 public:
  /// The estimate for one and the same moment has changed.
  void absorb(const Pose& old_estimate, const Pose& new_estimate);

  /// Lets the offset decay for one picture, and adds what is left.
  Pose applied_to(Pose estimate, Seconds dt, Seconds time_constant);

  [[nodiscard]] float distance() const { return glm::length(offset_); }

 private:
  glm::vec3 offset_{0};
  glm::quat twist_{1, 0, 0, 0};
};

}  // namespace forestep::presentation::detail
