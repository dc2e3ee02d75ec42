#include "client/view/other_units.hpp"

#include "client/view/figures.hpp"

namespace forestep::view {

namespace {

/// A small step is over within the frame, so that a shot is aimed at the truth. A large one is a quick glide.
glm::vec2 after_one_frame(glm::vec2 offset) {
  constexpr float least_m = 0.4F;
  constexpr float most_m = 1.5F;
  const float distance = glm::length(offset);
  const float blended = std::clamp(distance / 2, least_m, most_m);
  return distance <= blended ? glm::vec2(0) : offset * (1 - blended / distance);
}

}  // namespace

presentation::RemotePicture TrackedUnit::show(tuning::Strategy strategy, const presentation::Moment& moment) {
  Running& running = running_[static_cast<std::size_t>(strategy)];
  const bool is_stale = moment.now - running.shown_at > moment.dt * 1.5;
  if (!running.presenter || is_stale) running.presenter = presentation::make_presenter(strategy);
  running.shown_at = moment.now;
  return running.presenter->show(track, moment);
}

OtherUnits::OtherUnits(const sim::World& world, const sim::Rules& rules, std::optional<Seat> own_seat,
                       bool with_creatures, Time now)
    : rules_(rules), with_creatures_(with_creatures), routes_(routes_of(rules)) {
  if (own_seat) own_id_ = sim::hero_id(*own_seat);
  frame_ran(world, {}, now);
  for (const sim::Walker& walker : world.walkers) {
    entries_.at(walker.id).figures.fill(walker.is_patrol
                                            ? scene::Figure{scene::Model::sentinel, {0.62F, 0.2F, 0.2F}}
                                            : scene::Figure{scene::Model::courier, {0.25F, 0.6F, 0.55F}});
  }
}

void OtherUnits::frame_ran(const sim::World& world, const sim::FrameReport& report, Time arrived) {
  // A hero turns between two frames' ends. Without a sample there, interpolation would cut the corner.
  for (const sim::CommandRun& run : report.commands) {
    const sim::Hero& hero = world.heroes[index_of(run.command.seat)];
    if (const auto entry = entries_.find(hero.id); entry != entries_.end())
      entry->second.offset -= to_glm(run.shift);
    add_sample(hero, run.after, arrived);
  }
  for (auto& [id, entry] : entries_) {
    if (!sim::is_hero(id)) break;
    entry.offset = after_one_frame(entry.offset);
  }
  for (const sim::Hero& hero : world.heroes) add_sample(hero, hero.mover, arrived);
  if (with_creatures_) {
    for (const sim::Creature& creature : world.creatures) add_sample(creature, creature.mover, arrived);
  }
  for (const sim::Walker& walker : world.walkers)
    add_sample(walker.id, sample_of(walker, world.now(), rules_, routes_), arrived);
  std::erase_if(entries_, [&](const auto& entry) {
    return entry.second.tracked.track.newest().time < world.now() - Ticks{1};
  });
}

void OtherUnits::draw(Picture& into, const sim::World& world, sim::Team fog, tuning::Strategy strategy,
                      std::optional<sim::UnitId> compared_unit, const presentation::Moment& moment) {
  // A structure stands inside a wall of its own, which must not push it out.
  const presentation::Ground no_walls;
  const presentation::Moment rooted = moment.on(no_walls);
  for (auto& pair : entries_) {
    const sim::UnitId id = pair.first;
    Entry& entry = pair.second;
    const sim::Unit* unit = world.find(id);
    const bool is_hidden = unit != nullptr && !unit->is_seen_by(fog);
    if (is_hidden && !sim::is_hero(id)) continue;

    const auto show = [&](std::size_t index) {
      const bool is_rooted = unit != nullptr && sim::is_structure(unit->kind);
      presentation::RemotePicture shown =
          entry.tracked.show(static_cast<tuning::Strategy>(index), is_rooted ? rooted : moment);
      if (is_rooted) shown.pose.rotation = presentation::Pose{}.rotation;
      update_figure(entry.figures[index], shown.pose, moment.dt);
      if (unit != nullptr) set_appearance(entry.figures[index], *unit, rules_);
      if (shown.time < entry.teleported_at) --entry.figures[index].teleports;
      return StrategyPicture{shown, entry.figures[index]};
    };
    UnitPicture& picture = (is_hidden ? into.hidden_heroes : into.units).emplace_back(UnitPicture{id});
    if (id == compared_unit) {
      for (std::size_t index = 0; index < tuning::strategy_names.size(); ++index)
        picture.by_strategy.push_back(show(index));
    }
    const auto chosen = static_cast<std::size_t>(strategy);
    picture.active = id == compared_unit ? picture.by_strategy[chosen] : show(chosen);

    const presentation::Track& track = entry.tracked.track;
    const presentation::RemotePicture& shown = picture.active.shown;
    picture.logic = track.newest().pose.position - glm::vec3(entry.offset, 0);
    picture.speed = track.newest().speed * moment.ground.pace(shown.pose);
    picture.locked = shown.time < track.around(shown.time).first.locked_until;
    if (unit != nullptr) picture.vitals = vitals_of(*unit, world, rules_);
    if (sim::is_hero(id)) {
      picture.seat = static_cast<Seat>(id);
      picture.presence = world.heroes[index_of(*picture.seat)].presence;
    }
  }
}

OtherUnits::Entry& OtherUnits::add_sample(sim::UnitId id, const presentation::Sample& sample, Time arrived) {
  auto entry = entries_.find(id);
  if (entry == entries_.end()) entry = entries_.emplace(id, Entry{{sample, arrived}}).first;
  entry->second.tracked.track.add(sample, arrived);
  return entry->second;
}

void OtherUnits::add_sample(const sim::Unit& unit, const sim::Mover& mover, Time arrived) {
  if (unit.id == own_id_) return;
  presentation::Sample sample = sample_of(mover, sim::rules_of(unit, rules_), rules_);
  const auto known = entries_.find(unit.id);
  sample.teleported = known != entries_.end() && known->second.teleports != mover.teleports;
  if (known != entries_.end()) {
    glm::vec2& offset = known->second.offset;
    if (sample.teleported) offset = {};
    sample.pose.position += glm::vec3(offset, 0);
    // A path would put it where the logic has it at once.
    if (offset != glm::vec2(0)) sample.path.reset();
  }
  Entry& entry = add_sample(unit.id, sample, arrived);
  entry.teleports = mover.teleports;
  if (sample.teleported) entry.teleported_at = sample.time;
}

}  // namespace forestep::view
