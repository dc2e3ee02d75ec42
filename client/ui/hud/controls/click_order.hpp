#pragma once

#include "client/ui/hud/controls/aiming.hpp"
#include "client/ui/hud/controls/route.hpp"

namespace forestep::ui {

/// The mouse scheme's standing order: to go somewhere, to attack somebody, or to go and attack on the way.
class ClickOrder {
 public:
  /// What it asks of the hero in one picture.
  struct Step {
    glm::vec2 stick{0};
    const view::UnitPicture* victim = nullptr;  ///< in range
  };

  /// Each replaces the order before.
  void go_to(const MatchState& state, glm::vec2 place, bool fights);
  void attack(const MatchState& state, const view::UnitPicture& enemy);
  void clear() { *this = {}; }
  /// For a button that is held. An attack goes on.
  void drag_to(const MatchState& state, glm::vec2 place);

  Step update(const MatchState& state);
  /// The marker on the ground, and the ring under the target.
  void decorate(const MatchState& state, scene::Scene& scene) const;
  [[nodiscard]] std::optional<glm::vec2> goal() const { return goal_; }

 private:
  const view::UnitPicture* follow_target(const MatchState& state);

  std::optional<glm::vec2> goal_;
  bool fights_ = false;  ///< on the way, and where it arrives
  std::optional<sim::UnitId> target_;
  glm::vec2 last_seen_{0};
  bool is_chasing_ = false;
  Time given_at_{0};
  Route route_;
};

}  // namespace forestep::ui
