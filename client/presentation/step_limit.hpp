#pragma once

#include <algorithm>

#include "pose.hpp"

namespace forestep::presentation {

/// The most that a hero is drawn to move in one picture beyond what was asked of it, and in one second.
inline constexpr float max_unasked_step_m = 0.8F;
inline constexpr float max_unasked_speed = 48;

/// Where to draw a hero that is wanted at `wanted`, when the stick and its skills alone would have taken it
/// to `asked`. Applied last, it bounds every picture's step whatever the mode or the link has done, so even
/// the error of a long outage is seen as a glide and not as a jump. Leave it out for a blink or a respawn.
inline glm::vec3 within_step_limit(glm::vec3 wanted, glm::vec2 asked, Seconds dt, float pushed_m = 0) {
  const glm::vec2 unasked = glm::vec2(wanted) - asked;
  const float most = pushed_m + std::min(max_unasked_step_m, max_unasked_speed * in_seconds(dt));
  const float distance = glm::length(unasked);
  return distance <= most ? wanted : glm::vec3(asked + unasked * (most / distance), wanted.z);
}

}  // namespace forestep::presentation
