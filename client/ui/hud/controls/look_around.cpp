#include "client/ui/hud/controls/look_around.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <utility>

#include "client/view/adapters.hpp"

namespace forestep::ui {

glm::vec2 edge_toward(glm::vec2 pointer, Rect view) {
  constexpr float width = 12;
  const Rect inner = view.inset(width);
  if (!view.contains(pointer)) return {0, 0};
  return glm::vec2(pointer.x >= inner.end().x, pointer.y < inner.corner.y) -
         glm::vec2(pointer.x < inner.corner.x, pointer.y >= inner.end().y);
}

void LookAround::update(const MatchState& state, const LookInput& input) {
  constexpr std::chrono::milliseconds time_constant{110};
  constexpr float longest_glide_m = 30;
  const Duration dt =
      std::clamp<Duration>(state.now - std::exchange(updated_at_, state.now).value_or(state.now), Duration{0},
                           std::chrono::milliseconds{250});
  const view::Vitals& vitals = state.picture.own.vitals;
  const bool is_hurt = vitals.health < std::exchange(health_, vitals.health);
  const bool respawns = died_at_ && !vitals.dead;
  const glm::vec2 shown = focus(state);
  choose_ally(state, input.next_ally);

  const glm::vec2 push = input.pan + push_of_edge(state.now, input);
  const glm::vec2 lean = lean_of_stick(state.now, input);
  const glm::vec2 edge = view::to_glm(state.rules.terrain.half_size);
  if (input.map_place || (push != glm::vec2(0) && !input.comes_back)) {
    pinned_ = glm::clamp(input.map_place.value_or(shown + push * pan_m_per_s * presentation::in_seconds(dt)),
                         -edge, edge);
    pinned_until_ = state.now + linger_time;
  } else if (input.comes_back || respawns || lean != glm::vec2(0) ||
             (vitals.dead
                  ? input.next_ally
                  : !input.is_aiming && (is_hurt || input.is_steering || state.now >= pinned_until_))) {
    pinned_.reset();
  }

  offset_ = pinned_.value_or(shown) - glm::vec2(anchor(state));
  if (pinned_) return;
  // From across the map it only shows the last of the way.
  offset_ *= longest_glide_m / std::max(longest_glide_m, glm::length(offset_));
  offset_ += (input.rest + lean - offset_) * presentation::blend_share(dt, time_constant);
}

glm::vec3 LookAround::focus(const MatchState& state) const {
  const glm::vec3 followed = anchor(state);
  return {pinned_.value_or(glm::vec2(followed) + offset_), followed.z};
}

glm::vec3 LookAround::anchor(const MatchState& state) const {
  const scene::Figure* const ally = ally_ ? state.picture.figure_of(sim::hero_id(*ally_)) : nullptr;
  return (ally != nullptr ? *ally : state.figure()).position;
}

/// The nearest at first, and then in the order of their seats.
void LookAround::choose_ally(const MatchState& state, bool steps) {
  if (!state.picture.own.vitals.dead) {
    died_at_.reset();
    ally_.reset();
    return;
  }
  died_at_ = died_at_.value_or(state.now);
  if (state.now - *died_at_ < mourning_time) return;
  std::vector<std::pair<Seat, float>> living;
  for (const view::UnitPicture& unit : state.picture.units) {
    if (unit.seat && unit.vitals && unit.vitals->team == state.team() && !unit.vitals->dead)
      living.emplace_back(*unit.seat, glm::distance(unit.active.figure.position, anchor(state)));
  }
  if (living.empty()) return;
  auto chosen = std::ranges::find_if(living, [&](const auto& ally) { return ally.first == ally_; });
  if (chosen == living.end()) {
    chosen = std::ranges::min_element(living, {}, &std::pair<Seat, float>::second);
  } else if (steps && ++chosen == living.end()) {
    chosen = living.begin();
  }
  ally_ = chosen->first;
}

/// A pointer that has been left at the edge by a player at the keys counts only once it moves again.
glm::vec2 LookAround::push_of_edge(Time now, const LookInput& input) {
  if (input.edge == glm::vec2(0) || input.is_steering || input.comes_back) {
    at_edge_since_.reset();
  } else if (input.pointer_moved && !at_edge_since_) {
    at_edge_since_ = now;
  }
  return at_edge_since_ && now - *at_edge_since_ >= dwell_time ? input.edge : glm::vec2(0);
}

glm::vec2 LookAround::lean_of_stick(Time now, const LookInput& input) {
  const bool is_tilted = input.tilt != glm::vec2(0);
  stick_has_aimed_ = is_tilted && (stick_has_aimed_ || input.is_aiming);
  tilted_since_ = is_tilted && !stick_has_aimed_ ? std::optional(tilted_since_.value_or(now)) : std::nullopt;
  return tilted_since_ && now - *tilted_since_ >= dwell_time ? input.tilt * lean_m : glm::vec2(0);
}

}  // namespace forestep::ui
