#include "client/view/other_units.hpp"

#include "client/view/figures.hpp"

namespace forestep::view {

presentation::RemotePicture TrackedUnit::show(Strategy strategy, const presentation::Moment& moment) {
  Running& running = running_[static_cast<std::size_t>(strategy)];
  const bool is_stale = moment.now - running.shown_at > moment.dt * 1.5;
  if (!running.presenter || is_stale) running.presenter = presentation::make_presenter(strategy);
  running.shown_at = moment.now;
  return running.presenter->show(track, moment);
}

OtherUnits::OtherUnits(const sim::World& world, const sim::Rules& rules, Seat own_seat, Time now)
    : rules_(rules), routes_(routes_of(rules)) {
  for (const sim::Hero& hero : world.heroes) {
    if (hero.seat == own_seat) continue;
    add_unit({sim::hero_id(hero.seat), hero.seat}, {.colour = colour_of(hero.seat)},
             sample_of(hero.mover, rules), now);
  }
  for (const sim::Walker& walker : world.walkers) {
    const Figure figure = walker.is_patrol ? Figure{Model::sentinel, {0.62F, 0.2F, 0.2F}}
                                           : Figure{Model::courier, {0.25F, 0.6F, 0.55F}};
    add_unit({walker.id}, figure, sample_of(walker, world.now(), rules, routes_), now);
  }
}

void OtherUnits::frame_ran(const sim::World& world, const sim::FrameReport& report, Time arrived) {
  // A hero turns between two frames' ends. Without a sample there, interpolation would cut the corner.
  for (const sim::CommandRun& run : report.commands) {
    const auto unit = units_.find(sim::hero_id(run.command.seat));
    if (unit != units_.end()) unit->second.tracked.track.add(sample_of(run.after, rules_), arrived);
  }
  for (const sim::Hero& hero : world.heroes) {
    const auto unit = units_.find(sim::hero_id(hero.seat));
    if (unit == units_.end()) continue;
    unit->second.tracked.track.add(sample_of(hero.mover, rules_), arrived);
    unit->second.picture.has_left = hero.has_left;
  }
  for (const sim::Walker& walker : world.walkers) {
    units_.at(walker.id).tracked.track.add(sample_of(walker, world.now(), rules_, routes_), arrived);
  }
}

std::vector<UnitPicture> OtherUnits::draw(Strategy strategy, std::optional<sim::UnitId> watched,
                                          const presentation::Moment& moment) {
  std::vector<UnitPicture> pictures;
  for (auto& entry : units_) {
    Unit& unit = entry.second;
    const auto show = [&](std::size_t index) {
      const presentation::RemotePicture shown = unit.tracked.show(static_cast<Strategy>(index), moment);
      update_figure(unit.figures[index], shown.pose, moment.dt);
      return StrategyPicture{shown, unit.figures[index]};
    };
    UnitPicture& picture = pictures.emplace_back(unit.picture);
    if (picture.id == watched) {
      for (std::size_t index = 0; index < strategy_names.size(); ++index)
        picture.by_strategy.push_back(show(index));
    }
    const auto chosen = static_cast<std::size_t>(strategy);
    picture.active = picture.id == watched ? picture.by_strategy[chosen] : show(chosen);

    const presentation::Track& track = unit.tracked.track;
    const presentation::RemotePicture& shown = picture.active.shown;
    picture.logic = track.newest().pose.position;
    picture.speed = track.newest().speed * moment.ground.pace(shown.pose);
    picture.locked = shown.time < track.around(shown.time).first.locked_until;
  }
  return pictures;
}

void OtherUnits::add_unit(const UnitPicture& picture, const Figure& figure, const presentation::Sample& first,
                          Time now) {
  units_.emplace(picture.id, Unit{{first, now}, picture}).first->second.figures.fill(figure);
}

}  // namespace forestep::view
