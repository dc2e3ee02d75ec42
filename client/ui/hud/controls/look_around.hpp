#pragma once

#include <optional>

#include "client/ui/hud/match_state.hpp"
#include "client/ui/rect.hpp"

namespace forestep::ui {

/// What the player does to the camera in one picture.
struct LookInput {
  std::optional<glm::vec2> map_place;  ///< while the minimap is held
  glm::vec2 pan{0};                    ///< by keys
  glm::vec2 edge{0};                   ///< toward the edge of the view that the pointer is at
  bool pointer_moved = false;
  glm::vec2 tilt{0};  ///< of the right stick
  bool is_aiming = false;
  bool is_steering = false;  ///< by a stick, or by a button that is held
  bool comes_back = false;
  bool next_ally = false;
  glm::vec2 rest{0};  ///< from the hero to where the camera settles
};

/// East and north for a pointer at the right and the top of the view; zero away from its edges.
glm::vec2 edge_toward(glm::vec2 pointer, Rect view);

/// A player's camera. It stays where the minimap, the edge or the keys leave it for a moment, leans with the
/// right stick, and then glides back to the hero, or to an ally while the hero is dead.
class LookAround {
 public:
  static constexpr Duration linger_time = std::chrono::milliseconds{1800};
  /// Before that, the edge is only being crossed, and the stick is about to aim.
  static constexpr Duration dwell_time = std::chrono::milliseconds{150};
  static constexpr Duration mourning_time = std::chrono::seconds{2};
  static constexpr float pan_m_per_s = 32;
  static constexpr float lean_m = 15;

  void update(const MatchState& state, const LookInput& input);
  [[nodiscard]] glm::vec3 focus(const MatchState& state) const;
  [[nodiscard]] std::optional<Seat> followed_ally() const { return ally_; }
  /// It has been left at a place, and does not follow.
  [[nodiscard]] bool is_away() const { return pinned_.has_value(); }

 private:
  void choose_ally(const MatchState& state, bool steps);
  [[nodiscard]] glm::vec3 anchor(const MatchState& state) const;
  glm::vec2 push_of_edge(Time now, const LookInput& input);
  glm::vec2 lean_of_stick(Time now, const LookInput& input);

  std::optional<glm::vec2> pinned_;
  Time pinned_until_{0};
  glm::vec2 offset_{0};  ///< from the anchor
  std::optional<Seat> ally_;
  std::optional<Time> died_at_;
  std::optional<Time> at_edge_since_;
  std::optional<Time> tilted_since_;
  bool stick_has_aimed_ = false;  ///< and has not been back to its middle
  std::optional<Time> updated_at_;
  int health_ = 0;
};

}  // namespace forestep::ui
