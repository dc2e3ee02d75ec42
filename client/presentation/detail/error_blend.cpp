#include "error_blend.hpp"

namespace forestep::presentation::detail {

void ErrorBlend::absorb(const Pose& old_estimate, const Pose& new_estimate) {
  offset_ += old_estimate.position - new_estimate.position;
  twist_ = glm::normalize(twist_ * old_estimate.rotation * glm::conjugate(new_estimate.rotation));
}

Pose ErrorBlend::applied_to(Pose estimate, Seconds dt, Seconds time_constant) {
  const float share = blend_share(dt, time_constant);
  offset_ *= 1 - share;
  twist_ = glm::normalize(glm::slerp(twist_, glm::quat(1, 0, 0, 0), share));
  estimate.position += offset_;
  estimate.rotation = twist_ * estimate.rotation;
  return estimate;
}

}  // namespace forestep::presentation::detail
