#include "skill_correction.hpp"

namespace forestep::presentation {

void SkillCorrection::add_picture(glm::vec2 asked_travel) {
  blocked_render += asked_travel;
}

void SkillCorrection::add_frame(const LogicFrame& frame) {
  displacement += frame.skill_displacement;
  blocked_logic += frame.blocked_travel;
  imposed = imposed || frame.lock_is_imposed;
}

glm::vec3 SkillCorrection::corrected() const {
  return start + displacement + glm::vec3(blocked_render - blocked_logic, 0);
}

}  // namespace forestep::presentation
