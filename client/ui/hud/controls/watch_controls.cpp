#include "client/ui/hud/controls/watch_controls.hpp"

#include <algorithm>

#include "client/view/adapters.hpp"

namespace forestep::ui {
namespace {

sim::Team team_of(const view::Participant& hero) {
  return hero.vitals.team;
}

}  // namespace

std::vector<view::Participant> heroes_by_team(const view::Picture& picture) {
  std::vector<view::Participant> heroes = picture.participants();
  std::ranges::sort(heroes, {},
                    [](const view::Participant& hero) { return std::pair(team_of(hero), hero.seat); });
  return heroes;
}

void WatchControls::update(const MatchState& state, const platform::Controls& controls, Duration dt,
                           float distance_m) {
  using platform::Action;
  constexpr float distances_per_second = 1.2F;
  for (const Action action : controls.actions) {
    if (action == Action::next_hero) step_hero(state.picture, 1);
    if (action == Action::previous_hero) step_hero(state.picture, -1);
    if (action == Action::cycle_fog && state.rules.team_size > 0) cycle_fog(state.picture);
    if (action == Action::players_view) free_focus_.reset();
    if (action == Action::free_camera)
      free_focus_ = free_focus_ ? std::nullopt : std::optional(state.position());
  }
  if (controls.intent.stick == glm::vec2(0)) return;
  const glm::vec2 edge = view::to_glm(state.rules.terrain.half_size);
  const glm::vec2 flight =
      controls.intent.stick * distance_m * distances_per_second * presentation::in_seconds(dt);
  free_focus_ = glm::clamp(free_focus_.value_or(state.position()) + flight, -edge, edge);
}

void WatchControls::follow(const view::Participant& hero) {
  viewpoint.seat = hero.seat;
  if (viewpoint.fog != sim::Team::neutral) viewpoint.fog = team_of(hero);
  free_focus_.reset();
}

void WatchControls::step_hero(const view::Picture& picture, std::ptrdiff_t step) {
  const std::vector<view::Participant> heroes = heroes_by_team(picture);
  const std::ptrdiff_t place =
      std::ranges::find(heroes, viewpoint.seat, &view::Participant::seat) - heroes.begin();
  follow(heroes[(place + step + std::ssize(heroes)) % std::ssize(heroes)]);
}

/// Everything, then the followed hero's team, then the other: whose first hero is followed from then on.
void WatchControls::cycle_fog(const view::Picture& picture) {
  const std::vector<view::Participant> heroes = heroes_by_team(picture);
  if (viewpoint.fog == sim::Team::neutral) {
    viewpoint.fog = first_fog_ = picture.own.vitals.team;
    return;
  }
  const auto other = std::ranges::find(heroes, sim::opponent_of(viewpoint.fog), team_of);
  if (viewpoint.fog == first_fog_ && other != heroes.end()) {
    viewpoint = {other->seat, team_of(*other)};
  } else {
    viewpoint.fog = sim::Team::neutral;
  }
}

}  // namespace forestep::ui
