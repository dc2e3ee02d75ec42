#include "client/view/shared_view.hpp"

#include "client/view/figures.hpp"

namespace forestep::view {

SharedView::SharedView(const sim::World& world, const sim::Rules& rules, std::optional<Seat> own_seat,
                       const Choices& choices, Time now)
    : world_(world),
      choices_(choices),
      ground_(rules.terrain),
      units_(world, rules, own_seat, choices.all_units, now),
      missiles_(rules, viewpoint),
      areas_(rules, viewpoint),
      battle_(rules, viewpoint) {
  if (own_seat) viewpoint = {*own_seat, world.heroes[index_of(*own_seat)].team};
  missiles_.frame_ran(world, {.launches = world.missiles});
}

void SharedView::frame_ran(const sim::FrameReport& report, Time arrived) {
  battle_.frame_ran(world_, report);
  units_.frame_ran(world_, report, arrived);
  missiles_.frame_ran(world_, report);
  areas_.frame_ran(world_, report);
  newest_arrived_ = arrived;
  clock_.observe(world_.now(), arrived, choices_.tuning.remote);
}

presentation::Moment SharedView::draw_units(Picture& next) {
  const presentation::Moment moment =
      clock_.advance(next.time, ground_, units_.routes(), choices_.tuning.remote);
  next.frame = world_.frame;
  next.shown_time = shown_time(moment);
  next.buffered_playout = moment.buffered;
  next.hybrid_playout = moment.hybrid;
  units_.draw(next, world_, viewpoint.fog, choices_.strategy, choices_.compared_unit, moment);
  return moment;
}

presentation::Seconds SharedView::shown_time(const presentation::Moment& moment) const {
  if (!newest_arrived_) return world_.now();  // the buffers have no time yet
  switch (choices_.strategy) {
    case tuning::Strategy::naive: return world_.now();
    case tuning::Strategy::reckoning: return world_.now() + (moment.now - *newest_arrived_);
    case tuning::Strategy::buffered:
      return std::min<presentation::Seconds>(moment.buffered.time, world_.now());
    case tuning::Strategy::hybrid: break;
  }
  return moment.hybrid.time;
}

void SharedView::draw_action(Picture& next, const Picture& last, const presentation::Moment& moment,
                             const std::optional<Anticipation>& anticipation) {
  battle_.draw(next, world_);
  areas_.draw(next, world_, anticipation);
  missiles_.draw(next, last, moment.dt, anticipation);
  if (std::exchange(has_drawn_, true)) add_effects(next, last, moment.dt);
}

void SharedView::add_effects(Picture& next, const Picture& last, presentation::Seconds dt) const {
  const auto add_for = [&](sim::UnitId id, const scene::Figure& figure) {
    // While time stands still, a gait that has just begun stays so.
    if (dt > presentation::Seconds{0}) add_footing_effect(figure, next.effects);
    const scene::Figure* before = sim::is_hero(id) ? last.figure_of(id) : nullptr;
    if (before == nullptr || before->teleports == figure.teleports) return;
    for (const scene::Figure* end : {before, &figure})
      next.effects.push_back(
          {scene::EffectKind::blink, end->position, figure.colour, 0, scene::Look::shadow});
  };
  add_for(sim::hero_id(viewpoint.seat), next.own.active().figure);
  for (const UnitPicture& unit : next.units) add_for(unit.id, unit.active.figure);
  for (scene::Effect effect : last.effects) {
    effect.age_s += presentation::in_seconds(dt);
    if (effect.age_s < scene::effect_lifetime_s) next.effects.push_back(effect);
  }
  if (next.effects.size() > max_effects) next.effects.resize(max_effects);  // the oldest are last
}

}  // namespace forestep::view
