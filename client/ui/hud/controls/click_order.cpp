#include "client/ui/hud/controls/click_order.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace forestep::ui {
namespace {

/// How far beyond its range an attack-move turns aside for an enemy.
constexpr float notice_m = 2.5F;

}  // namespace

void ClickOrder::go_to(const MatchState& state, glm::vec2 place, bool fights) {
  clear();
  goal_ = standing_room_near(state, place);
  fights_ = fights;
  given_at_ = state.now;
}

void ClickOrder::attack(const MatchState& state, const view::UnitPicture& enemy) {
  clear();
  target_ = enemy.id;
  last_seen_ = enemy.active.figure.position;
  given_at_ = state.now;
}

void ClickOrder::drag_to(const MatchState& state, glm::vec2 place) {
  // With the pointer at its feet the hero would spin, and one radius for both would start and stop it.
  const float least_m = goal_ ? 0.5F : 0.9F;
  if (target_ || fights_) return;
  goal_.reset();
  if (glm::distance(place, state.position()) > least_m) goal_ = standing_room_near(state, place);
}

const view::UnitPicture* ClickOrder::follow_target(const MatchState& state) {
  const float range_m = attack_range_of(state);
  const view::UnitPicture* target = target_ ? unit_in(state, *target_) : nullptr;
  if (target_ && target == nullptr && !fights_) goal_ = last_seen_;  // into the fog
  if (target != nullptr && (target->vitals->dead || (fights_ && gap_to(state, *target) > range_m + notice_m)))
    target = nullptr;
  if (fights_ && (target == nullptr || gap_to(state, *target) > range_m)) {
    const view::UnitPicture* const found =
        find_target(state, {.range_m = range_m, .slack_m = goal_ ? notice_m : 0, .spares_monsters = true});
    if (found != nullptr) target = found;
  }
  target_ = target != nullptr ? std::optional(target->id) : std::nullopt;
  if (target != nullptr) last_seen_ = target->active.figure.position;
  return target;
}

ClickOrder::Step ClickOrder::update(const MatchState& state) {
  if (const view::UnitPicture* const target = follow_target(state)) {
    // Between two blows it walks on a little, or it would start and stop at the edge of its range.
    constexpr float margin_m = 0.5F;
    const float spare_m = attack_range_of(state) - gap_to(state, *target);
    const bool can_strike = state.picture.own.can_cast[protocol::attack_slot];
    is_chasing_ = spare_m < 0 || (is_chasing_ && !can_strike && spare_m < margin_m);
    if (is_chasing_) return {route_.stick_toward(state, last_seen_).value_or(glm::vec2(0))};
    route_ = {};
    return {.victim = target};
  }
  const std::optional<glm::vec2> stick = goal_ ? route_.stick_toward(state, *goal_) : std::nullopt;
  if (!stick) goal_.reset();
  return {stick.value_or(glm::vec2(0))};
}

void ClickOrder::decorate(const MatchState& state, scene::Scene& scene) const {
  using scene::AimShape;
  constexpr glm::vec4 green{0.45F, 1, 0.45F, 1};
  constexpr glm::vec4 red{1, 0.25F, 0.2F, 1};
  const float pulse = std::max(0.0F, 1 - 4 * presentation::in_seconds(state.now - given_at_));
  if (goal_) {
    const glm::vec3 place(*goal_, state.figure().position.z);
    scene.aims.push_back({AimShape::ring, place, fights_ ? red : green, 0.45F + 0.6F * pulse});
    scene.aims.push_back({AimShape::sector, place, fights_ ? red : green, 0.2F});
  }
  if (const view::UnitPicture* const target = target_ ? unit_in(state, *target_) : nullptr)
    scene.aims.push_back(
        {AimShape::ring, target->active.figure.position, red, target->vitals->radius + 0.35F + 0.5F * pulse});
  if (fights_ && pulse > 0)
    scene.aims.push_back({AimShape::ring, state.figure().position, {1, 1, 1, 0.35F}, attack_range_of(state)});
}

}  // namespace forestep::ui
