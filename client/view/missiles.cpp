#include "client/view/missiles.hpp"

#include <algorithm>

#include "client/view/adapters.hpp"
#include "client/view/figures.hpp"
#include "shared/sim/hits.hpp"
#include "shared/sim/vision.hpp"

namespace forestep::view {
namespace {

using presentation::Seconds;

glm::vec2 place_on(const sim::Missile& missile, Seconds time) {
  return presentation::point_on(timed(missile.flight), time, {})->position;
}

float height_of(const sim::Missile& missile) {
  return to_float(missile.height) + scene::hand_offset.z;
}

/// The radius with which a unit stops a skill's missile of that team, if it does.
std::optional<float> body_of(const UnitPicture& unit, sim::Team team) {
  if (!unit.vitals) {
    const bool is_patrol = unit.active.figure.model == scene::Model::sentinel;
    return is_patrol ? std::optional(to_float(sim::body_radius)) : std::nullopt;
  }
  const Vitals& vitals = *unit.vitals;
  if (vitals.dead || sim::is_structure(vitals.kind) || !are_opposed(team, vitals.team)) return std::nullopt;
  return vitals.radius;
}

}  // namespace

void Missiles::frame_ran(const sim::World& world, const sim::FrameReport& report) {
  const auto confirmed = [&](sim::UnitId id) {
    return std::ranges::find_if(
        flying_, [&](const Flying& flying) { return flying.is_confirmed && flying.missile.id == id; });
  };
  for (const sim::Missile& missile : report.launches) {
    auto known = std::ranges::find_if(flying_, [&](const Flying& flying) {
      return !flying.is_confirmed && flying.missile.area == missile.area &&
             is_same_cast(flying.missile.origin, missile.origin, rules_);
    });
    if (known == flying_.end()) known = flying_.insert(known, Flying{missile});
    known->missile = missile;
    known->is_confirmed = true;
  }
  // One that homes in keeps changing its flight.
  for (const sim::Missile& missile : world.missiles) {
    if (const auto known = confirmed(missile.id); known != flying_.end())
      known->missile.flight = missile.flight;
  }
  for (const sim::Impact& impact : report.impacts) {
    if (const auto known = confirmed(impact.missile); known != flying_.end()) known->impact = impact;
  }

  for (Flying& flying : flying_) {
    const sim::Missile& missile = flying.missile;
    const Vec2 place = missile.flight.at(flying.impact ? flying.impact->time : world.now());
    for (const sim::Team team : {sim::Team::blue, sim::Team::orange})
      flying.seen_by[index_of(team)] =
          missile.origin.team == team || sim::sees_place(team, place, world, rules_);
    // The logic has let it pass, so it flies on.
    if (flying.is_confirmed && !flying.impact && flying.touch &&
        world.now() > flying.touch->time + frame_length / 2) {
      flying.bent.reset();
      flying.is_over = false;
    }
  }
  for (const sim::Missile& missile : report.launches) {
    if (is_seen(*confirmed(missile.id))) launches_.push_back(missile);
  }
  for (const sim::Impact& impact : report.impacts) {
    if (const auto known = confirmed(impact.missile); known != flying_.end() && is_seen(*known))
      impacts_.push_back(impact);
  }
  // What ended long ago, while the client was catching up, is not worth showing.
  std::erase_if(flying_, [&](const Flying& flying) {
    return flying.impact &&
           (flying.is_over || world.now() - flying.impact->time > presentation::Track::kept / 2);
  });
}

void Missiles::draw(Picture& picture, const Picture& last, Seconds dt,
                    const std::optional<Anticipation>& anticipation) {
  picture.launches = std::exchange(launches_, {});
  picture.impacts = std::exchange(impacts_, {});
  const Drawing drawing{picture, last, dt, anticipation};
  follow_anticipation(drawing);
  for (Flying& flying : flying_) {
    if (flying.is_over) continue;
    if (flying.missile.area) {
      sweep(flying, drawing);
      continue;
    }
    if (flying.bent) {
      fly_bent(flying, drawing);
    } else {
      if (!flying.straight) leave_hand(flying, drawing);
      if (flying.straight) fly_straight(flying, drawing);
    }
    if (flying.is_over || !(flying.straight || flying.bent) || !is_seen(flying)) continue;

    const sim::Origin& origin = flying.missile.origin;
    const scene::Figure* caster = picture.figure_of(origin.caster);
    picture.bolts.push_back({flying.position, flying.direction, colour_of(origin.caster, origin.team),
                             static_cast<scene::Look>(origin.skill(rules_).look),
                             to_float(flying.missile.radius(rules_)),
                             caster != nullptr ? hand_of(*caster) : flying.position});
  }
}

bool Missiles::own_is_in_hand() const {
  return std::ranges::any_of(flying_, [&](const Flying& flying) {
    const int slot = flying.missile.origin.slot;
    return is_own(flying) && slot != protocol::attack_slot && slot != sim::trigger_slot &&
           !flying.missile.area && !flying.straight && !flying.bent;
  });
}

bool Missiles::is_own(const Flying& flying) const {
  return flying.missile.origin.caster == sim::hero_id(viewpoint_.seat);
}

/// Adds the missiles that prediction has newly released, and takes back those that it no longer has.
void Missiles::follow_anticipation(const Drawing& drawing) {
  std::vector<sim::Missile> released =
      drawing.anticipation ? drawing.anticipation->missiles : std::vector<sim::Missile>{};
  for (auto flying = flying_.begin(); flying != flying_.end();) {
    const auto same = std::ranges::find_if(released, [&](const sim::Missile& missile) {
      return missile.area == flying->missile.area &&
             is_same_cast(missile.origin, flying->missile.origin, rules_);
    });
    if (flying->is_confirmed) {
      ++flying;
    } else if (same != released.end()) {
      (flying++)->missile = *same;
      released.erase(same);
    } else {
      if (!flying->is_over && (flying->straight || flying->bent)) end(*flying, nullptr, drawing.picture);
      flying = flying_.erase(flying);
    }
  }
  for (const sim::Missile& missile : released) flying_.push_back({missile, false});
}

void Missiles::leave_hand(Flying& flying, const Drawing& drawing) const {
  const sim::Missile& missile = flying.missile;
  const sim::Origin& origin = missile.origin;
  const Picture& picture = drawing.picture;
  const bool flies_true = drawing.anticipation && !missile.target &&
                          (is_own(flying) || are_opposed(origin.team, picture.own.vitals.team));
  // An enemy's that flies true leaves as soon as it is known; any other with the drawn caster's throw.
  const bool has_left =
      drawing.anticipation && is_own(flying)
          ? drawing.anticipation->clock.has_reached(missile.flight.start, origin.view_delay)
          : flies_true || picture.shown_time >= missile.flight.start + origin.compensation(rules_);
  if (!has_left) return;

  const glm::vec3 on_path(place_on(missile, flies_true ? missile.flight.start : picture.shown_time),
                          height_of(missile));
  const scene::Figure* caster = picture.figure_of(origin.caster);
  flying.position = caster != nullptr ? hand_of(*caster) : on_path;
  flying.direction = {direction_of(missile.direction), 0};
  if (flies_true) {
    flying.straight.emplace(timed(missile.flight), height_of(missile), flying.position);
  } else {
    flying.bent.emplace(flying.position, on_path);
  }
}

void Missiles::fly_straight(Flying& flying, const Drawing& drawing) const {
  const sim::Missile& missile = flying.missile;
  const Picture& picture = drawing.picture;
  presentation::StraightFlight& flight = *flying.straight;
  std::optional<presentation::StraightFlight::Target> target;
  if (drawing.anticipation && !is_own(flying) && !picture.own.vitals.dead) {
    target = {picture.own.active().figure.position,
              picture.own.vitals.radius + to_float(missile.radius(rules_)), picture.own.speed};
  }
  const Seconds before = flight.time();
  flight.advance(timed(missile.flight), {picture.shown_time + picture.view_delay, picture.shown_time},
                 target);
  flying.position = flight.position();
  flying.direction = {direction_of(missile.direction), 0};

  // The touch is shown at once. Damage and stuns wait for the logic.
  const bool has_ended = flying.impact && flight.time() >= flying.impact->time;
  const std::optional<sim::UnitId> touched =
      flying.touch || missile.pierces(rules_) ? std::nullopt : touched_by(flying, before, drawing);
  if (touched) flying.touch = {missile.id, touched, std::chrono::ceil<Ticks>(flight.time())};
  if (touched || (has_ended && flying.impact->victim)) {
    flying.bent.emplace(flying.position, flying.position);
  } else if (has_ended || flight.time() >= missile.flight.end) {
    flying.touch.reset();
    end(flying, nullptr, drawing.picture);
  }
}

/// The first body that it has met since that time of its flight, among those that are drawn in its time.
std::optional<sim::UnitId> Missiles::touched_by(const Flying& flying, Seconds since,
                                                const Drawing& drawing) const {
  const sim::Missile& missile = flying.missile;
  const Seconds now = flying.straight->time();
  const glm::vec2 from = place_on(missile, since);
  const glm::vec2 to = place_on(missile, now);
  std::optional<sim::UnitId> first;
  float earliest = 2;
  const auto consider = [&](sim::UnitId id, float radius, glm::vec2 was_at, glm::vec2 is_at) {
    const float reach = radius + to_float(missile.radius(rules_));
    const float share = presentation::first_contact(from - was_at, to - is_at, reach).value_or(earliest);
    if (share >= earliest || !sim::has_clear_line(missile, to_fixed(glm::mix(from, to, share)),
                                                  to_fixed(glm::mix(was_at, is_at, share)), rules_)) {
      return;
    }
    first = id;
    earliest = share;
  };

  if (is_own(flying)) {
    for (const UnitPicture& unit : drawing.picture.units) {
      const scene::Figure& figure = unit.active.figure;
      const scene::Figure* before = drawing.last.figure_of(unit.id);
      const bool has_walked = before != nullptr && before->teleports == figure.teleports;
      if (const std::optional<float> radius = body_of(unit, missile.origin.team))
        consider(unit.id, *radius, (has_walked ? *before : figure).position, figure.position);
    }
  } else if (drawing.anticipation && flying.straight->is_incoming() && !drawing.picture.own.vitals.dead) {
    const presentation::Track& path = drawing.anticipation->own_path;
    consider(sim::hero_id(viewpoint_.seat), drawing.picture.own.vitals.radius,
             path.interpolated(since).position, path.interpolated(now).position);
  }
  return first;
}

void Missiles::fly_bent(Flying& flying, const Drawing& drawing) const {
  const sim::Missile& missile = flying.missile;
  const Seconds now = drawing.picture.shown_time;
  // One that homes in cannot miss, so the own hero's need not wait for the logic's word.
  std::optional<sim::Impact> impact = flying.impact;
  if (!impact && drawing.anticipation && is_own(flying) && missile.target)
    impact = {missile.id, missile.target, missile.flight.end};
  if (flying.straight) {
    if (!impact || !impact->victim) impact = flying.touch;
    impact->time = std::chrono::floor<Ticks>(now - drawing.dt);
  }

  const scene::Figure* victim =
      impact && impact->victim ? drawing.picture.figure_of(*impact->victim) : nullptr;
  std::optional<presentation::MissileFlight::Hit> hit;
  if (victim != nullptr) hit = {point_on(*victim, scene::chest_offset), impact->time - now};
  flying.bent->advance({place_on(missile, now), height_of(missile)}, hit, drawing.dt);
  if (hit && flying.position != hit->body) flying.direction = glm::normalize(hit->body - flying.position);
  flying.position = flying.bent->position();
  if (hit ? flying.bent->has_landed() : impact && now >= impact->time) end(flying, victim, drawing.picture);
}

/// It is drawn as ground that goes with its caster. The logic reports each whom it strikes.
void Missiles::sweep(Flying& flying, const Drawing& drawing) const {
  const sim::Missile& missile = flying.missile;
  const sim::Origin& origin = missile.origin;
  const Seconds casters_time =
      drawing.picture.shown_time +
      (drawing.anticipation && is_own(flying) ? drawing.picture.view_delay : Duration{0});
  const Seconds time = casters_time - origin.compensation(rules_);
  const scene::Figure* caster = drawing.picture.figure_of(origin.caster);
  flying.is_over = time >= (flying.impact ? flying.impact->time : missile.flight.end);
  if (caster == nullptr || time < missile.flight.start) return;

  const auto look = static_cast<scene::Look>(origin.skill(rules_).look);
  const glm::vec3 colour = colour_of(origin.caster, origin.team);
  const float radius = to_float(missile.radius(rules_));
  scene::Zone zone{look, caster->position, colour, radius};
  zone.is_hostile = !is_own(flying) && are_opposed(origin.team, drawing.picture.own.vitals.team);
  if (flying.is_over) {
    drawing.picture.effects.push_back({scene::EffectKind::blast, zone.position, colour, 0, look, radius,
                                       zone.facing, zone.arc, zone.is_hostile});
  } else {
    drawing.picture.zones.push_back(zone);
  }
}

void Missiles::end(Flying& flying, const scene::Figure* victim, Picture& picture) const {
  flying.is_over = true;
  if (!is_seen(flying)) return;
  const sim::Origin& origin = flying.missile.origin;
  picture.effects.push_back({victim != nullptr ? scene::EffectKind::hit : scene::EffectKind::fizzle,
                             victim != nullptr ? point_on(*victim, scene::chest_offset) : flying.position,
                             colour_of(origin.caster, origin.team), 0,
                             static_cast<scene::Look>(origin.skill(rules_).look)});
}

bool Missiles::is_seen(const Flying& flying) const {
  return viewpoint_.fog == sim::Team::neutral || flying.seen_by[index_of(viewpoint_.fog)];
}

}  // namespace forestep::view
