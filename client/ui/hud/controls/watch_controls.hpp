#pragma once

#include "client/platform/devices.hpp"
#include "client/ui/hud/match_state.hpp"

namespace forestep::ui {

/// Blue's, then orange's.
std::vector<view::Participant> heroes_by_team(const view::Picture& picture);

/// A watcher's say in what is seen: which hero, whose fog, and where the camera is.
class WatchControls {
 public:
  /// `distance_m` is the camera's: the further away it is, the faster it flies.
  void update(const MatchState& state, const platform::Controls& controls, Duration dt, float distance_m);

  void follow(const view::Participant& hero);
  void look_at(glm::vec2 place) { free_focus_ = place; }

  /// Empty while the camera follows the hero.
  [[nodiscard]] std::optional<glm::vec2> free_focus() const { return free_focus_; }

  view::Viewpoint viewpoint;

 private:
  void step_hero(const view::Picture& picture, std::ptrdiff_t step);
  void cycle_fog(const view::Picture& picture);

  std::optional<glm::vec2> free_focus_;
  sim::Team first_fog_ = sim::Team::blue;
};

}  // namespace forestep::ui
