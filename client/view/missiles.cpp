#include "client/view/missiles.hpp"

#include <algorithm>

#include "client/view/figures.hpp"

namespace forestep::view {
namespace {

const Figure& figure_of(sim::UnitId id, const Picture& picture) {
  const auto unit = std::ranges::find(picture.units, id, &UnitPicture::id);
  return unit == picture.units.end() ? picture.own.active().figure : unit->active.figure;
}

}  // namespace

void Missiles::frame_ran(const sim::World& world, const sim::FrameReport& report, Time arrived) {
  for (const sim::Missile& missile : world.missiles) {
    if (flying_.contains(missile.id)) continue;
    flying_.emplace(missile.id, Flying{missile, {sample_of(missile, world.now()), arrived}});
  }
  for (const sim::Impact& impact : report.impacts) flying_.at(impact.missile).impact = impact;
  for (auto& [id, flying] : flying_)
    flying.tracked.track.add(sample_of(flying.missile, world.now()), arrived);

  // What ended long ago, while the client was catching up, is not worth showing.
  std::erase_if(flying_, [&](const auto& entry) {
    return entry.second.impact && world.now() - entry.second.impact->time > presentation::Track::kept / 2;
  });
}

void Missiles::draw(Picture& picture, Strategy strategy, const presentation::Moment& moment) {
  // A missile neither walks nor swims.
  const presentation::Ground air;
  const presentation::Moment in_air{moment.now, moment.dt,     moment.buffered, moment.hybrid,
                                    air,        moment.routes, moment.tuning};
  for (auto entry = flying_.begin(); entry != flying_.end();) {
    entry = draw_one(entry->second, picture, strategy, in_air) ? std::next(entry) : flying_.erase(entry);
  }
}

bool Missiles::own_is_in_hand() const {
  return std::ranges::any_of(flying_, [&](const auto& entry) {
    return entry.second.missile.caster == own_seat_ && !entry.second.flight;
  });
}

bool Missiles::draw_one(Flying& flying, Picture& picture, Strategy strategy,
                        const presentation::Moment& moment) {
  const presentation::RemotePicture shown = flying.tracked.show(strategy, moment);
  if (shown.time < flying.missile.flight.start) return true;

  const std::optional<sim::Impact>& impact = flying.impact;
  std::optional<presentation::MissileFlight::Hit> hit;
  if (impact && impact->victim) {
    hit = {point_on(figure_of(*impact->victim, picture), chest_offset), impact->time - shown.time};
  }
  if (flying.flight) {
    const glm::vec3 before = flying.flight->position();
    flying.flight->advance(shown.pose.position, hit, moment.dt);
    if (hit && before != hit->body) flying.direction = glm::normalize(hit->body - before);
  } else {
    const Figure& caster = figure_of(sim::hero_id(flying.missile.caster), picture);
    flying.flight.emplace(point_on(caster, hand_offset), shown.pose.position);
    flying.direction = {direction_of(flying.missile.direction), 0};
  }

  const glm::vec3 colour = colour_of(flying.missile.caster);
  if (hit ? flying.flight->has_landed() : impact && shown.time >= impact->time) {
    picture.effects.push_back(
        {hit ? EffectKind::hit : EffectKind::fizzle, flying.flight->position(), colour});
    return false;
  }
  picture.bolts.push_back({flying.flight->position(), flying.direction, colour});
  return true;
}

}  // namespace forestep::view
