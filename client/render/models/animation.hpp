#pragma once

// Animation. A pose places the hips, hands and feet, and each model hangs its own body on them.

#include <array>
#include <glm/vec3.hpp>

#include "client/scene/scene.hpp"

namespace forestep::render {

inline constexpr float standing_hip_m = 0.68F;
inline constexpr float cast_duration_s = 0.4F;
inline constexpr float wind_up_s = 0.15F;

/// In metres from the figure's position, with x ahead and y to its left. Pairs are left, then right.
struct BodyPose {
  glm::vec3 hip{0, 0, standing_hip_m};
  float lean_rad = 0;      ///< forward
  float twist_rad = 0;     ///< of the shoulders, to the left
  float sway_rad = 0;      ///< to the right
  float nod_rad = 0;       ///< of the head on the body, forward
  float cape_rad = 0.15F;  ///< away from the back
  std::array<glm::vec3, 2> hands{{{0.2F, 0.36F, 0.84F}, {0.04F, -0.33F, 0.68F}}};
  std::array<glm::vec3, 2> feet{{{0.03F, 0.13F, 0}, {-0.03F, -0.13F, 0}}};
  glm::vec3 staff{0.05F, 0.08F, 1};      ///< the way that the thing in the left hand points
  glm::vec3 blade{0.8F, -0.25F, 0.55F};  ///< and the thing in the right
};

/// How far an attack has got: it is drawn back, strikes at the figure's `wind_up_s`, and recovers.
struct AttackPhase {
  float drawn = 0;
  float struck = 0;
};

AttackPhase attack_phase_of(const scene::Figure& figure);

BodyPose pose_of(const scene::Figure& figure);

}  // namespace forestep::render
