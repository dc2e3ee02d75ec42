#include "client/view/missiles.hpp"

#include <algorithm>

#include "client/view/figures.hpp"
#include "shared/sim/vision.hpp"

namespace forestep::view {

void Missiles::frame_ran(const sim::World& world, const sim::FrameReport& report, Time arrived) {
  for (const sim::Missile& missile : world.missiles) {
    auto entry = flying_.find(missile.id);
    if (entry == flying_.end())
      entry = flying_.emplace(missile.id, Flying{missile, {sample_of(missile, world.now()), arrived}}).first;
    entry->second.missile.flight = missile.flight;  // one that homes in keeps changing it
  }
  for (const sim::Impact& impact : report.impacts) flying_.at(impact.missile).impact = impact;

  for (auto& [id, flying] : flying_) {
    const sim::Missile& missile = flying.missile;
    flying.tracked.track.add(sample_of(missile, world.now()), arrived);
    for (const sim::Team team : {sim::Team::blue, sim::Team::orange}) {
      flying.seen_by[index_of(team)] =
          missile.origin.team == team || sim::sees_place(team, missile.flight.at(world.now()), world, rules_);
    }
  }
  // What ended long ago, while the client was catching up, is not worth showing.
  std::erase_if(flying_, [&](const auto& entry) {
    return entry.second.impact && world.now() - entry.second.impact->time > presentation::Track::kept / 2;
  });
}

void Missiles::draw(Picture& picture, tuning::Strategy strategy, const presentation::Moment& moment) {
  // A missile neither walks nor swims.
  const presentation::Ground air;
  for (auto entry = flying_.begin(); entry != flying_.end();) {
    entry =
        draw_one(entry->second, picture, strategy, moment.on(air)) ? std::next(entry) : flying_.erase(entry);
  }
}

bool Missiles::own_is_in_hand() const {
  return std::ranges::any_of(flying_, [&](const auto& entry) {
    const sim::Origin& origin = entry.second.missile.origin;
    return origin.caster == sim::hero_id(viewpoint_.seat) && origin.slot < protocol::skill_slots &&
           !entry.second.flight;
  });
}

bool Missiles::draw_one(Flying& flying, Picture& picture, tuning::Strategy strategy,
                        const presentation::Moment& moment) const {
  const presentation::RemotePicture shown = flying.tracked.show(strategy, moment);
  if (shown.time < flying.missile.flight.start) return true;

  const sim::Origin& origin = flying.missile.origin;
  const scene::Figure* caster = picture.figure_of(origin.caster);
  const std::optional<sim::Impact>& impact = flying.impact;
  std::optional<presentation::MissileFlight::Hit> hit;
  if (const scene::Figure* victim = impact && impact->victim ? picture.figure_of(*impact->victim) : nullptr) {
    hit = {point_on(*victim, scene::chest_offset), impact->time - shown.time};
  }
  if (flying.flight) {
    const glm::vec3 before = flying.flight->position();
    flying.flight->advance(shown.pose.position, hit, moment.dt);
    if (hit && before != hit->body) flying.direction = glm::normalize(hit->body - before);
  } else {
    flying.flight.emplace(caster != nullptr ? hand_of(*caster) : shown.pose.position, shown.pose.position);
    flying.direction = {direction_of(flying.missile.direction), 0};
  }

  const bool has_ended = hit ? flying.flight->has_landed() : impact && shown.time >= impact->time;
  if (viewpoint_.fog != sim::Team::neutral && !flying.seen_by[index_of(viewpoint_.fog)]) return !has_ended;
  const sim::SkillRules& skill = origin.skill(rules_);
  const auto look = static_cast<scene::Look>(skill.look);
  const glm::vec3 colour = colour_of(origin.caster, origin.team);
  const glm::vec3 position = flying.flight->position();
  if (has_ended) {
    picture.effects.push_back(
        {hit ? scene::EffectKind::hit : scene::EffectKind::fizzle, position, colour, 0, look});
  } else {
    picture.bolts.push_back({position, flying.direction, colour, look, to_float(skill.missile->radius),
                             caster != nullptr ? hand_of(*caster) : position});
  }
  return !has_ended;
}

}  // namespace forestep::view
