#include "client/view/player_view.hpp"

#include <algorithm>

#include "shared/sim/hits.hpp"

namespace forestep::view {

namespace {

/// A purchase is announced when it shows, and not again when the logic confirms it.
void show_upgrades(const sim::Hero& upgraded, Picture& next, const Picture& last) {
  sim::Hero& hero = next.match->own;
  hero.gold = upgraded.gold;
  hero.last_trade = upgraded.last_trade;
  hero.ranks = upgraded.ranks;
  hero.stats = upgraded.stats;
  next.match->standings[index_of(hero.seat)].items = hero.items = upgraded.items;

  std::erase_if(next.events,
                [](const SeenEvent& seen) { return seen.event.kind == sim::EventKind::purchase; });
  for (const std::uint8_t item : hero.items) {
    if (!last.match || std::ranges::count(last.match->own.items, item) > 0) continue;
    next.events.push_back({{sim::EventKind::purchase, hero.id, hero.id, 0, item, hero.position()},
                           next.own.active().figure.position,
                           hero.kind,
                           hero.team,
                           hero.type});
  }
}

}  // namespace

PlayerView::PlayerView(const sim::World& world, const sim::Rules& rules, Seat seat, const Choices& choices,
                       Time now)
    : world_(world),
      rules_(rules),
      choices_(choices),
      own_(world.heroes[index_of(seat)], rules, choices.all_modes),
      shared_(world, rules, seat, choices, now),
      drawn_at_(now) {}

void PlayerView::frame_ran(const sim::FrameReport& report, Time arrived) {
  own_.frame_ran(world_, report);
  shared_.frame_ran(report, arrived);
}

void PlayerView::draw(Picture& next, const Picture& last, Time acting_time) {
  const Duration dt = next.interval = next.time - std::exchange(drawn_at_, next.time);
  next.own = own_.draw(world_, choices_.mode, dt, acting_time, choices_.tuning.own);
  const presentation::Moment moment = shared_.draw_units(next);
  const presentation::ShotClock clock{acting_time, next.shown_time};
  own_path_.add({.time = clock.own, .pose = next.own.active().shown.render}, next.time);

  const bool compensates = choices_.mode == tuning::Mode::exact && rules_.has(sim::Change::compensated_hits);
  next.lead = acting_time - std::chrono::ceil<Time>(world_.now());
  next.view_delay = std::chrono::round<Duration>(clock.view_delay());
  if (compensates)
    next.compensation =
        std::clamp(next.view_delay, Duration{0}, std::chrono::round<Duration>(rules_.max_compensation));

  const MoverRule::State* const predicted = own_.predicted();
  std::optional<Anticipation> anticipation;
  if (compensates && predicted != nullptr) anticipation.emplace(anticipate(*predicted, clock));
  shared_.draw_action(next, last, moment, anticipation);
  if (predicted != nullptr && predicted->hero) show_upgrades(*predicted->hero, next, last);
  hold_throw(next, dt, acting_time, anticipation && choices_.tuning.own.anticipate_casts);
}

/// By the logic's own rule. A cast that the logic refuses is simply not among them in the next picture.
Anticipation PlayerView::anticipate(const MoverRule::State& predicted, presentation::ShotClock clock) const {
  Anticipation anticipation{clock, own_path_};
  if (predicted.released.empty() || world_.winner) return anticipation;
  sim::Hero caster = world_.heroes[index_of(shared_.viewpoint.seat)];
  caster.mover = predicted.mover;
  for (const sim::Cast& cast : predicted.released) {
    const sim::Origin origin = sim::origin_of(caster, cast);
    std::optional<Vec2> target_place;
    if (origin.skill(rules_).aim == sim::Aim::target) {
      const sim::Unit* target = cast.target ? world_.find(*cast.target) : nullptr;
      if (target == nullptr || target->dead) continue;
      target_place = sim::position_at(*target, cast.releases_at - origin.compensation(rules_));
    }
    sim::add_shots(origin, caster, cast, target_place, rules_, anticipation.missiles, anticipation.areas);
  }
  return anticipation;
}

/// The hand keeps a missile until it can be shown: past the cap, or in a mode that does not anticipate it.
void PlayerView::hold_throw(Picture& next, Duration dt, Time acting_time, bool is_anticipated) {
  scene::Figure& figure = next.own.modes[static_cast<std::size_t>(next.own.mode)]->figure;
  if (figure.gesture == scene::Gesture::throw_missile) {
    throw_age_s_ = figure.gesture_age_s;
    throw_shown_until_ = acting_time;
    return;
  }
  const bool awaits_logic =
      !is_anticipated && world_.now() <= throw_shown_until_ && next.own.mode == tuning::Mode::exact;
  if (figure.gesture != scene::Gesture::none || !(awaits_logic || shared_.missiles().own_is_in_hand()))
    return;
  figure.gesture = scene::Gesture::throw_missile;
  figure.gesture_age_s = throw_age_s_ += presentation::in_seconds(dt);
}

}  // namespace forestep::view
