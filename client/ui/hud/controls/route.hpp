#pragma once

#include <optional>

#include "client/ui/hud/match_state.hpp"

namespace forestep::ui {

/// The nearest place to it where the hero can stand.
glm::vec2 standing_room_near(const MatchState& state, glm::vec2 place);

/// Holds the stick as a player would to get somewhere. It steers the predicted hero, not the logic's, so the
/// link's delay is not in its loop, and the relay and prediction see an ordinary stick.
class Route {
 public:
  /// Call it once a picture. Empty once the hero is there, or can get no nearer.
  std::optional<glm::vec2> stick_toward(const MatchState& state, glm::vec2 goal);

 private:
  [[nodiscard]] bool is_stuck(const MatchState& state, glm::vec2 position);

  glm::vec2 stick_{0};
  std::optional<glm::vec2> last_goal_;
  std::optional<Time> checked_at_;
  glm::vec2 checked_position_{0};
};

}  // namespace forestep::ui
