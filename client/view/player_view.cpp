#include "client/view/player_view.hpp"

namespace forestep::view {

PlayerView::PlayerView(const sim::World& world, const sim::Rules& rules, Seat seat, const Choices& choices,
                       Time now)
    : world_(world),
      choices_(choices),
      own_(world.heroes[index_of(seat)], rules, choices.all_modes),
      shared_(world, rules, seat, choices, now),
      drawn_at_(now) {}

void PlayerView::frame_ran(const sim::FrameReport& report, Time arrived) {
  own_.frame_ran(world_, report);
  shared_.frame_ran(report, arrived);
}

void PlayerView::draw(Picture& next, const Picture& last, Time acting_time) {
  const Duration dt = next.time - std::exchange(drawn_at_, next.time);
  next.own = own_.draw(world_, choices_.mode, dt, acting_time, choices_.tuning.own);
  shared_.draw_action(next, last, shared_.draw_units(next));
  hold_throw(next, dt, acting_time);
  next.lead = acting_time - std::chrono::ceil<Time>(world_.now());
}

/// A wind-up is anticipated but its missile is not, so the hand keeps it until the missile can be shown.
void PlayerView::hold_throw(Picture& next, Duration dt, Time acting_time) {
  scene::Figure& figure = next.own.modes[static_cast<std::size_t>(next.own.mode)]->figure;
  if (figure.gesture == scene::Gesture::throw_missile) {
    throw_age_s_ = figure.gesture_age_s;
    throw_shown_until_ = acting_time;
    return;
  }
  const bool awaits_logic = world_.now() <= throw_shown_until_ && next.own.mode == tuning::Mode::exact;
  if (figure.gesture != scene::Gesture::none || !(awaits_logic || shared_.missiles().own_is_in_hand()))
    return;
  figure.gesture = scene::Gesture::throw_missile;
  figure.gesture_age_s = throw_age_s_ += presentation::in_seconds(dt);
}

}  // namespace forestep::view
