#include "client/ui/hud/controls/hero_controls.hpp"

#include <algorithm>

#include "client/view/adapters.hpp"
#include "shared/sim/progress.hpp"

namespace forestep::ui {
namespace {

/// A little short, because the logic's places differ a little from the drawn ones.
float attack_range_of(const MatchState& state) {
  constexpr float caution_m = 0.1F;
  return view::to_float(state.hero_rules().skills[protocol::attack_slot].range) - caution_m;
}

}  // namespace

input::Intent HeroControls::update(const MatchState& state, const HeroInput& pressed) {
  input::Intent intent{.stick = pressed.stick};
  stick_ = pressed.stick;
  pointing_ = pressed.pointing;
  refusal_ = {};
  for (const platform::Edge edge : pressed.edges) {
    follow_aim(state.now);
    take(state, edge, intent);
  }
  follow_aim(state.now);
  if (state.picture.own.vitals.dead) {
    held_ = waiting_ = std::nullopt;
    attack_pressed_at_.reset();
  } else if (!cast_waiting(state, intent)) {
    attack(state, intent);
  }
  return intent;
}

void HeroControls::take(const MatchState& state, platform::Edge edge, input::Intent& intent) {
  using platform::Action;
  const Action action = edge.action;
  if (action == Action::learn) is_learning_ = edge.is_press;
  if (action == Action::attack || action == Action::farm) {
    (action == Action::attack ? holds_attack_ : holds_farm_) = edge.is_press;
    if (edge.is_press) attack_pressed_at_ = state.now;
    if (edge.is_press || holds_attack_ || holds_farm_)
      minions_first_ = edge.is_press ? action == Action::farm : holds_farm_;
  }
  if (action == Action::cancel && edge.is_press) {
    held_ = waiting_ = std::nullopt;
    attack_pressed_at_.reset();
  }
  if (action == Action::recall && edge.is_press) {
    waiting_ = SkillPress{protocol::recall_slot, state.now};
    attack_pressed_at_.reset();
  }
  for (int slot = 0; slot < protocol::skill_slots; ++slot) {
    if (action != action_of_skill(slot)) continue;
    if (edge.is_press) {
      press_skill(state, slot, intent);
    } else if (held_skill() == slot) {
      waiting_ = SkillPress{slot, state.now, held_->aim};
      held_.reset();
    }
  }
}

void HeroControls::press_skill(const MatchState& state, int slot, input::Intent& intent) {
  const bool is_learnt = state.hero().ranks[slot] > 0;
  if (is_learnt && !is_learning_) {
    held_ = SkillPress{slot, state.now};
  } else if (sim::can_learn(state.hero(), slot)) {
    intent.orders.push_back({protocol::Verb::learn, {}, static_cast<std::uint8_t>(slot)});
  } else {
    refusal_ = is_learning_ ? "You cannot learn that now" : "Not learnt yet";
  }
}

/// A stick that springs back just before the release leaves its last aim.
void HeroControls::follow_aim(Time now) {
  if (!held_) return;
  if (pointing_.tilt != glm::vec2(0) || (pointing_.cursor && now - held_->since > longest_tap))
    held_->aim = pointing_;
}

Shot HeroControls::shot_of(const MatchState& state, const SkillPress& press) const {
  return press.aim ? aim_by_hand(state, press.slot, *press.aim)
                   : aim_unaided(state, press.slot, stick_, pointing_);
}

/// True if a skill has been sent, or still waits.
bool HeroControls::cast_waiting(const MatchState& state, input::Intent& intent) {
  if (!waiting_) return false;
  const view::OwnHeroPicture& own = state.picture.own;
  const SkillPress press = *waiting_;
  if (!own.can_cast[press.slot]) {
    const float patience_s = presentation::in_seconds(press.since + buffer_time - state.now);
    if (own.cooldown_left_s[press.slot] < patience_s) return true;
    if (own.cooldown_left_s[press.slot] > 0) refusal_ = "Not ready yet";
    waiting_.reset();
    return false;
  }
  waiting_.reset();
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
  if (attack_pressed_at_ && state.now - *attack_pressed_at_ > (is_far ? longest_approach : buffer_time))
    attack_pressed_at_.reset();
  if (target == nullptr) return;
  const glm::vec2 offset = glm::vec2(target->active.figure.position) - state.position();
  if (is_far) {
    intent.stick = offset;
  } else if (state.picture.own.can_cast[protocol::attack_slot]) {
    intent.orders.push_back(cast_order(protocol::attack_slot, {offset, target}));
    attack_pressed_at_.reset();
  }
}

void HeroControls::decorate(const MatchState& state, scene::Scene& scene) const {
  if (state.picture.own.vitals.dead || state.match().winner) return;
  if (held_) {
    const bool is_ready = state.picture.own.cooldown_left_s[held_->slot] <= 0;
    const glm::vec4 colour = is_ready ? glm::vec4(0.55F, 0.9F, 1, 1) : glm::vec4(0.8F, 0.8F, 0.8F, 0.7F);
    add_aim_shapes(state, held_->slot, shot_of(state, *held_), colour, scene);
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
