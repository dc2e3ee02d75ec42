#pragma once

#include <glm/vec2.hpp>
#include <vector>

#include "shared/core/time.hpp"
#include "shared/protocol/command.hpp"

namespace forestep::input {

struct SkillPress {
  int slot = 1;      ///< 1, 2 or 3
  glm::vec2 aim{0};  ///< any length; zero aims where the hero faces
};

/// What the player wants in one picture. Keyboard, gamepad, script and autopilot all end here.
struct Intent {
  glm::vec2 stick{0};  ///< x east, y north; zero, or past the dead zone, where any length means full speed
  std::vector<SkillPress> casts;
  bool quit = false;
  std::vector<protocol::Order> orders;  ///< aimed casts, attacks, purchases and the like, sent as they are
  bool by_bot = false;      ///< on a map with teams: a bot's mind decides all of the above but `quit`
  Duration claimed_age{0};  ///< only the lab's cheats stamp their commands this much too early
};

}  // namespace forestep::input
