#include "client/view/onlooker.hpp"

#include "client/view/figures.hpp"

namespace forestep::view {

Onlooker::Onlooker(const sim::World& world, const sim::Rules& rules, std::optional<Seat> own_seat,
                   const Choices& choices, Time now)
    : world_(world),
      choices_(choices),
      ground_(rules.terrain),
      units_(world, rules, own_seat, choices.all_units, now),
      missiles_(rules, viewpoint),
      battle_(rules, viewpoint) {
  if (own_seat) viewpoint = {*own_seat, world.heroes[index_of(*own_seat)].team};
  missiles_.frame_ran(world, {}, now);
}

void Onlooker::frame_ran(const sim::FrameReport& report, Time arrived) {
  battle_.frame_ran(world_, report);
  units_.frame_ran(world_, report, arrived);
  missiles_.frame_ran(world_, report, arrived);
  clock_.observe(world_.now(), arrived, choices_.tuning.remote);
}

presentation::Moment Onlooker::draw_units(Picture& next) {
  const presentation::Moment moment =
      clock_.advance(next.time, ground_, units_.routes(), choices_.tuning.remote);
  next.frame = world_.frame;
  next.buffered_playout = moment.buffered;
  next.hybrid_playout = moment.hybrid;
  units_.draw(next, world_, viewpoint.fog, choices_.strategy, choices_.watched, moment);
  return moment;
}

void Onlooker::draw_action(Picture& next, const Picture& last, const presentation::Moment& moment) {
  battle_.draw(next, world_,
               choices_.strategy == Strategy::buffered ? moment.buffered.time : moment.hybrid.time);
  missiles_.draw(next, choices_.strategy, moment);
  if (std::exchange(has_drawn_, true)) add_effects(next, last, moment.dt);
}

void Onlooker::add_effects(Picture& next, const Picture& last, presentation::Seconds dt) const {
  const auto add_for = [&](sim::UnitId id, const Figure& figure) {
    // While time stands still, a gait that has just begun stays so.
    if (dt > presentation::Seconds{0}) add_footing_effect(figure, next.effects);
    const Figure* before = sim::is_hero(id) ? last.figure_of(id) : nullptr;
    if (before == nullptr || before->teleports == figure.teleports) return;
    for (const Figure* end : {before, &figure})
      next.effects.push_back({EffectKind::blink, end->position, figure.colour, 0, Look::shadow});
  };
  add_for(sim::hero_id(viewpoint.seat), next.own.active().figure);
  for (const UnitPicture& unit : next.units) add_for(unit.id, unit.active.figure);
  for (Effect effect : last.effects) {
    effect.age_s += presentation::in_seconds(dt);
    if (effect.age_s < effect_lifetime_s) next.effects.push_back(effect);
  }
}

}  // namespace forestep::view
