#include "client/ui/hud/controls/hero_controls.hpp"

#include <algorithm>

namespace forestep::ui {

input::Intent HeroControls::update(const MatchState& state, const HeroInput& pressed, Upgrades& upgrades) {
  input::Intent intent{.stick = pressed.stick};
  stick_ = pressed.stick;
  pointing_ = pressed.pointing;
  by_mouse_ = pressed.by_mouse;
  is_on_map_ = pressed.is_on_map;
  refusal_ = {};
  for (const platform::Edge edge : pressed.edges) {
    follow_aim(state);
    take(state, edge, upgrades);
  }
  follow_aim(state);
  if (stick_ != glm::vec2(0) || state.picture.own.vitals.dead) click_.clear();
  if (state.picture.own.vitals.dead) {
    cancel();
    return intent;
  }

  is_dragging_ = go_pressed_at_ && state.now - state.picture.interval - *go_pressed_at_ > longest_tap;
  if (is_dragging_ && pointing_.cursor) click_.drag_to(state, *pointing_.cursor);
  const ClickOrder::Step step = click_.update(state);
  if (stick_ == glm::vec2(0)) intent.stick = stick_ = step.stick;

  if (cast_waiting(state, intent)) return intent;
  attack(state, intent);
  if (step.victim != nullptr && intent.orders.empty() && state.picture.own.can_cast[protocol::attack_slot]) {
    const glm::vec2 offset = glm::vec2(step.victim->active.figure.position) - state.position();
    intent.orders.push_back(cast_order(protocol::attack_slot, {state.position(), offset, step.victim}));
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
  take_click(state, edge);
  for (const int slot : {0, 1, 2, protocol::spell_slot, protocol::item_slot}) {
    if (action != action_of_slot(slot)) continue;
    if (const auto held = std::ranges::find(held_, slot, &QueuedCast::slot); held != held_.end()) {
      if (!edge.is_press) casts_.add({slot, state.now, held->aim});
      held_.erase(held);
    }
    if (edge.is_press) press_skill(state, slot, upgrades);
  }
}

void HeroControls::take_click(const MatchState& state, platform::Edge edge) {
  using platform::Action;
  const Action action = edge.action;
  if (action == Action::go) go_pressed_at_.reset();
  if (!edge.is_press) return;
  if (action == Action::stop || action == Action::recall || action == Action::attack ||
      action == Action::farm) {
    click_.clear();
    go_pressed_at_.reset();
  }
  if (action == Action::stop) cancel();
  if ((action != Action::go && action != Action::attack_move) || !pointing_.cursor) return;

  go_pressed_at_ = action == Action::go ? std::optional(state.now) : std::nullopt;
  // It calls off an aim, but not a tap that happens to overlap it.
  if (action == Action::go)
    std::erase_if(held_, [&](const QueuedCast& held) { return state.now - held.since > 2 * longest_tap; });
  const view::UnitPicture* const enemy = is_on_map_ ? nullptr : enemy_under(state, *pointing_.cursor);
  enemy != nullptr ? click_.attack(state, *enemy)
                   : click_.go_to(state, *pointing_.cursor, action == Action::attack_move);
}

void HeroControls::press_skill(const MatchState& state, int slot, Upgrades& upgrades) {
  const bool has_ranks = slot < protocol::skill_slots;
  if (!has_ranks && skill_in(state, slot).name.empty()) {
    refusal_ = slot == protocol::item_slot ? "You have no item to use" : "You have no spell";
  } else if (!has_ranks || (state.hero().ranks[slot] > 0 && !is_learning_)) {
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

void HeroControls::let_go() {
  cancel();
  holds_attack_ = holds_farm_ = is_learning_ = false;
  go_pressed_at_.reset();
}

/// A stick that springs back just before the release leaves its last aim.
void HeroControls::follow_aim(const MatchState& state) {
  // A release may have come just after the picture before, so one slow picture must not make a tap a hold.
  const Time held_until = state.now - state.picture.interval;
  for (QueuedCast& held : held_) {
    if (pointing_.tilt != glm::vec2(0) ||
        (pointing_.cursor && (by_mouse_ || held_until - held.since > longest_tap)))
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
  if (press.slot != protocol::recall_slot && skill_in(state, press.slot).aim == sim::Aim::target &&
      shot.target == nullptr) {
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
  click_.decorate(state, scene);
  if (is_aiming()) {
    const QueuedCast& held = held_.back();
    const bool is_ready =
        state.picture.own.cooldown_left_s[held.slot] <= 0 && hindrance_of(state, held.slot).empty();
    const glm::vec4 colour = is_ready ? glm::vec4(0.55F, 0.9F, 1, 1) : glm::vec4(0.8F, 0.8F, 0.8F, 0.7F);
    add_aim_shapes(state, held.slot, shot_of(state, held), colour, scene);
    return;
  }
  const bool attacks = holds_attack_ || holds_farm_ || attack_pressed_at_;
  if (attacks)
    scene.aims.push_back(
        {scene::AimShape::ring, state.figure().position, {1, 1, 1, 0.35F}, attack_range_of(state)});
  const bool hovers = by_mouse_ && !attacks;
  const bool can_point = pointing_.cursor && !is_on_map_;
  if (const view::UnitPicture* const target =
          !hovers ? attack_target(state) : (can_point ? enemy_under(state, *pointing_.cursor) : nullptr)) {
    scene.aims.push_back({scene::AimShape::ring,
                          target->active.figure.position,
                          {1, 0.25F, 0.2F, attacks ? 1 : 0.55F},
                          target->vitals->radius + 0.35F});
  }
}

}  // namespace forestep::ui
