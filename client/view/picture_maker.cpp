#include "client/view/picture_maker.hpp"

#include "client/view/figures.hpp"

namespace forestep::view {

PictureMaker::PictureMaker(const sim::World& world, const sim::Rules& rules, Seat seat,
                           const Choices& choices, Time now)
    : world_(world),
      choices_(choices),
      seat_(seat),
      own_(world.heroes[index_of(seat)], rules, choices.all_modes),
      ground_(rules.terrain),
      others_(world, rules, seat, now),
      missiles_(rules, seat),
      battle_(rules, seat),
      drawn_at_(now) {
  missiles_.frame_ran(world, {}, now);
}

void PictureMaker::frame_ran(const sim::FrameReport& report, Time arrived) {
  own_.frame_ran(world_, report);
  battle_.frame_ran(world_, report);
  others_.frame_ran(world_, report, arrived);
  missiles_.frame_ran(world_, report, arrived);
  remote_clock_.observe(world_.now(), arrived, choices_.tuning.remote);
}

void PictureMaker::draw(Picture& next, const Picture& last, Time acting_time) {
  const Tuning& tuning = choices_.tuning;
  const Duration dt = next.time - std::exchange(drawn_at_, next.time);
  next.frame = world_.frame;
  next.own = own_.draw(world_, choices_.mode, dt, acting_time, tuning.own);
  const presentation::Moment moment =
      remote_clock_.advance(next.time, ground_, others_.routes(), tuning.remote);
  next.buffered_playout = moment.buffered;
  next.hybrid_playout = moment.hybrid;
  others_.draw(next, world_, choices_.strategy, choices_.watched, moment);
  battle_.draw(next, world_,
               choices_.strategy == Strategy::buffered ? moment.buffered.time : moment.hybrid.time);
  missiles_.draw(next, choices_.strategy, moment);
  hold_throw(next, dt, acting_time);
  add_effects(next, last, dt);
  next.lead = acting_time - std::chrono::ceil<Time>(world_.now());
  has_drawn_ = true;
}

/// A wind-up is anticipated but its missile is not, so the hand keeps it until the missile can be shown.
void PictureMaker::hold_throw(Picture& next, Duration dt, Time acting_time) {
  Figure& figure = next.own.modes[static_cast<std::size_t>(next.own.mode)]->figure;
  if (figure.gesture == Gesture::throw_missile) {
    throw_age_s_ = figure.gesture_age_s;
    throw_shown_until_ = acting_time;
    return;
  }
  const bool awaits_logic = world_.now() <= throw_shown_until_ && next.own.mode == Mode::exact;
  if (figure.gesture != Gesture::none || !(awaits_logic || missiles_.own_is_in_hand())) return;
  figure.gesture = Gesture::throw_missile;
  figure.gesture_age_s = throw_age_s_ += presentation::in_seconds(dt);
}

void PictureMaker::add_effects(Picture& next, const Picture& last, Duration dt) {
  const auto add_for = [&](sim::UnitId id, const Figure& figure) {
    add_footing_effect(figure, next.effects);
    // Nothing but a teleport takes a hero this far in one picture, unless the picture was long.
    const Figure* before = sim::is_hero(id) && has_drawn_ ? last.figure_of(id) : nullptr;
    if (before == nullptr ||
        glm::distance(before->position, figure.position) < 1.5F + 20 * presentation::in_seconds(dt))
      return;
    for (const Figure* end : {before, &figure})
      next.effects.push_back({EffectKind::blink, end->position, figure.colour, 0, Look::shadow});
  };
  add_for(sim::hero_id(seat_), next.own.active().figure);
  for (const UnitPicture& unit : next.units) add_for(unit.id, unit.active.figure);
  for (Effect effect : last.effects) {
    effect.age_s += presentation::in_seconds(dt);
    if (effect.age_s < effect_lifetime_s) next.effects.push_back(effect);
  }
}

}  // namespace forestep::view
