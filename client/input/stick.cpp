#include "client/input/stick.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

namespace forestep::input {

glm::vec2 direction_of(glm::vec2 vector) {
  const float length = std::hypot(vector.x, vector.y);
  return length > 0 ? vector / length : centred;
}

glm::vec2 DeadZone::filter(glm::vec2 tilt, float radius) {
  outside_ = std::hypot(tilt.x, tilt.y) > (outside_ ? radius * (enter_radius / leave_radius) : radius);
  return outside_ ? direction_of(tilt) : centred;
}

void KeyStick::press(int key, glm::ivec2 direction) {
  if (std::ranges::find(held_, key, &HeldKey::key) == held_.end()) held_.push_back({key, direction});
}

void KeyStick::release(int key) {
  const auto held = std::ranges::find(held_, key, &HeldKey::key);
  if (held == held_.end()) return;
  if (!held->polled && taps_.size() < max_waiting_taps) taps_.push_back(held->direction);
  held_.erase(held);
}

void KeyStick::release_all() {
  held_.clear();
  taps_.clear();
}

glm::vec2 KeyStick::poll() {
  // Taps take turns, or a tap to the left and one to the right during a stall would cancel out.
  glm::ivec2 forward{0};
  glm::ivec2 backward{0};
  const auto count = [&](glm::ivec2 direction) {
    forward = glm::max(forward, direction);
    backward = glm::min(backward, direction);
  };
  if (!taps_.empty()) {
    count(taps_.front());
    taps_.pop_front();
  }
  for (HeldKey& held : held_) {
    count(held.direction);
    held.polled = true;
  }
  return direction_of(forward + backward);
}

}  // namespace forestep::input
