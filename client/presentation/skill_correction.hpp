#pragma once

#include "own_hero.hpp"

namespace forestep::presentation {

/// A lock blocks one stretch of stick input in the picture and an earlier one in the logic. This adds up
/// both. Locks that overlap or touch count as one.
struct SkillCorrection {
  glm::vec3 start{0};           ///< Q_start
  glm::vec3 displacement{0};    ///< D
  glm::vec2 blocked_render{0};  ///< B_render
  glm::vec2 blocked_logic{0};   ///< B_logic
  bool imposed = false;         ///< another player had a part in it

  void add_picture(glm::vec2 asked_travel);
  void add_frame(const LogicFrame& frame);

  /// Q = Q_start + D + B_render − B_logic
  [[nodiscard]] glm::vec3 corrected() const;

  [[nodiscard]] Cause cause() const { return imposed ? Cause::other_player : Cause::skill_lock; }
};

}  // namespace forestep::presentation
