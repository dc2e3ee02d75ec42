#include "client/ui/hud/controls/hero_controls.hpp"

#include <algorithm>

#include "client/view/adapters.hpp"

namespace forestep::ui {
namespace {

/// A little short, because the logic's places differ a little from the drawn ones.
float attack_range_of(const MatchState& state) {
  constexpr float caution_m = 0.1F;
  return view::to_float(state.hero_rules().skills[protocol::attack_slot].range) - caution_m;
}

}  // namespace

input::Intent HeroControls::update(const MatchState& state, const HeroInput& pressed, Upgrades& upgrades) {
  input::Intent intent{.stick = pressed.stick};
  stick_ = pressed.stick;
  pointing_ = pressed.pointing;
  refusal_ = {};
  for (const platform::Edge edge : pressed.edges) {
    follow_aim(state);
    take(state, edge, upgrades);
  }
  follow_aim(state);
  if (state.picture.own.vitals.dead) {
    cancel();
  } else if (!cast_waiting(state, intent)) {
    attack(state, intent);
  }
  return intent;
}

void HeroControls::take(const MatchState& state, platform::Edge edge, Upgrades& upgrades) {
  using platform::Action;
  const Action action = edge.action;
  if (action == Action::learn) is_learning_ = edge.is_press;
  if (action == Action::attack || action == Action::farm) {
    (action == Action::attack ? holds_attack_ : holds_farm_) = edge.is_press;
    if (edge.is_press) attack_pressed_at_ = state.now;
    if (edge.is_press || holds_attack_ || holds_farm_)
      minions_first_ = edge.is_press ? action == Action::farm : holds_farm_;
  }
  if (action == Action::cancel && edge.is_press) cancel();
  if (action == Action::recall && edge.is_press) {
    casts_.add({protocol::recall_slot, state.now});
    attack_pressed_at_.reset();
  }
  for (int slot = 0; slot < protocol::skill_slots; ++slot) {
    if (action != action_of_skill(slot)) continue;
    if (const auto held = std::ranges::find(held_, slot, &QueuedCast::slot); held != held_.end()) {
      if (!edge.is_press) casts_.add({slot, state.now, held->aim});
      held_.erase(held);
    }
    if (edge.is_press) press_skill(state, slot, upgrades);
  }
}

void HeroControls::press_skill(const MatchState& state, int slot, Upgrades& upgrades) {
  if (state.hero().ranks[slot] > 0 && !is_learning_) {
    held_.push_back({slot, state.now});
  } else if (!upgrades.order({protocol::Verb::learn, {}, static_cast<std::uint8_t>(slot)}, state.rules)) {
    refusal_ = is_learning_ ? "You cannot learn that now" : "Not learnt yet";
  }
}

void HeroControls::cancel() {
  held_.clear();
  casts_.clear();
  attack_pressed_at_.reset();
}

/// A stick that springs back just before the release leaves its last aim.
void HeroControls::follow_aim(const MatchState& state) {
  // A release may have come just after the picture before, so one slow picture must not make a tap a hold.
  const Time held_until = state.now - state.picture.interval;
  for (QueuedCast& held : held_) {
    if (pointing_.tilt != glm::vec2(0) || (pointing_.cursor && held_until - held.since > longest_tap))
      held.aim = pointing_;
  }
}

Shot HeroControls::shot_of(const MatchState& state, const QueuedCast& press) const {
  return press.aim ? aim_by_hand(state, press.slot, stick_, *press.aim)
                   : aim_unaided(state, press.slot, stick_, pointing_);
}

/// True if a skill has been sent, or still waits.
bool HeroControls::cast_waiting(const MatchState& state, input::Intent& intent) {
  const std::optional<QueuedCast> next = casts_.take_next(state);
  if (const std::string_view cause = casts_.take_refusal(); !cause.empty()) refusal_ = cause;
  if (!next) return !casts_.is_empty();
  const QueuedCast& press = *next;
  const Shot shot = shot_of(state, press);
  const bool needs_target =
      press.slot != protocol::recall_slot && state.hero_rules().skills[press.slot].aim == sim::Aim::target;
  if (needs_target && shot.target == nullptr) {
    refusal_ = "No target in range";
    return false;
  }
  intent.orders.push_back(cast_order(press.slot, shot));
  return true;
}

const view::UnitPicture* HeroControls::attack_target(const MatchState& state) const {
  return find_target(state, {protocol::attack_slot, attack_range_of(state),
                             stick_ == glm::vec2(0) ? approach_m : 0, minions_first_, pointing_});
}

void HeroControls::attack(const MatchState& state, input::Intent& intent) {
  if (!holds_attack_ && !holds_farm_ && !attack_pressed_at_) return;
  const view::UnitPicture* const target = attack_target(state);
  const bool is_far = target != nullptr && gap_to(state, *target) > attack_range_of(state);
  if (attack_pressed_at_ &&
      state.now - *attack_pressed_at_ > (is_far ? longest_approach : CastQueue::buffer_time))
    attack_pressed_at_.reset();
  if (target == nullptr) return;
  const glm::vec2 offset = glm::vec2(target->active.figure.position) - state.position();
  if (is_far) {
    intent.stick = offset;
  } else if (state.picture.own.can_cast[protocol::attack_slot]) {
    intent.orders.push_back(cast_order(protocol::attack_slot, {state.position(), offset, target}));
    attack_pressed_at_.reset();
  }
}

void HeroControls::decorate(const MatchState& state, scene::Scene& scene) const {
  if (state.picture.own.vitals.dead || state.match().winner) return;
  if (is_aiming()) {
    const QueuedCast& held = held_.back();
    const bool is_ready = state.picture.own.cooldown_left_s[held.slot] <= 0;
    const glm::vec4 colour = is_ready ? glm::vec4(0.55F, 0.9F, 1, 1) : glm::vec4(0.8F, 0.8F, 0.8F, 0.7F);
    add_aim_shapes(state, held.slot, shot_of(state, held), colour, scene);
    return;
  }
  const bool attacks = holds_attack_ || holds_farm_ || attack_pressed_at_;
  if (attacks)
    scene.aims.push_back(
        {scene::AimShape::ring, state.figure().position, {1, 1, 1, 0.35F}, attack_range_of(state)});
  if (const view::UnitPicture* const target = attack_target(state)) {
    scene.aims.push_back({scene::AimShape::ring,
                          target->active.figure.position,
                          {1, 0.25F, 0.2F, attacks ? 1 : 0.55F},
                          target->vitals->radius + 0.35F});
  }
}

}  // namespace forestep::ui
