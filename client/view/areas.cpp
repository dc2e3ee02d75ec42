#include "client/view/areas.hpp"

#include <algorithm>

#include "client/view/adapters.hpp"
#include "shared/sim/areas.hpp"
#include "shared/sim/statuses.hpp"
#include "shared/sim/vision.hpp"

namespace forestep::view {
namespace {

bool follows_caster(const sim::Blast& blast, const sim::Rules& rules) {
  return blast.area && blast.origin.skill(rules).areas_follow();
}

/// For an onlooker it must go with the caster as that is drawn, and so cannot come before the release.
Ticks onlookers_time(const sim::Blast& blast, const sim::Rules& rules) {
  return follows_caster(blast, rules) ? blast.time + blast.origin.compensation(rules)
                                      : std::max(blast.time, blast.origin.released_at);
}

bool is_hostile(const sim::Blast& blast, const Picture& picture, const sim::Rules& rules) {
  return blast.origin.caster != sim::hero_id(picture.own.seat) &&
         are_opposed(blast.origin.team, picture.own.vitals.team) &&
         !(blast.area && blast.origin.skill(rules).areas[*blast.area].for_allies);
}

}  // namespace

void Areas::frame_ran(const sim::World& world, const sim::FrameReport& report) {
  for (const sim::Blast& blast : report.blasts) {
    if (sees(blast, world)) tested_.push_back(blast);
  }
  // What happened long ago, while the client was catching up, is not worth showing.
  for (std::vector<sim::Blast>* blasts : {&tested_, &pending_, &anticipated_})
    std::erase_if(
        *blasts, [&](const sim::Blast& blast) { return world.now() - blast.time > std::chrono::seconds{2}; });
}

void Areas::draw(Picture& picture, const sim::World& world, const std::optional<Anticipation>& anticipation) {
  picture.blasts = std::exchange(tested_, {});
  pending_.insert(pending_.end(), picture.blasts.begin(), picture.blasts.end());
  std::erase_if(pending_, [&](const sim::Blast& blast) {
    const Clock clock = anticipation ? clock_of(blast, picture) : Clock::others;
    const bool is_due = clock == Clock::others
                            ? picture.shown_time >= onlookers_time(blast, rules_)
                            : clock == Clock::incoming ||
                                  anticipation->clock.has_reached(blast.time, blast.origin.view_delay);
    if (is_due && !was_anticipated(blast)) strike(blast, picture, anticipation);
    return is_due;
  });

  for (const sim::Area& area : world.areas) {
    if (sees(sim::next_blast(area, rules_), world)) draw_area(area, picture, anticipation);
  }
  if (anticipation) {
    for (const sim::Area& area : anticipation->areas) draw_area(area, picture, anticipation);
  }

  if (!rules_.has(sim::Change::compensated_hits)) return;
  for (const sim::Hero& hero : world.heroes) {
    const bool is_winding_up =
        hero.mover.cast.releases_at > world.now() && hero.mover.cast.slot != protocol::attack_slot;
    if (is_winding_up && hero.seat != viewpoint_.seat && are_opposed(hero.team, picture.own.vitals.team))
      add_aims(hero, picture);
  }
}

Areas::Clock Areas::clock_of(const sim::Blast& blast, const Picture& picture) const {
  const sim::Origin& origin = blast.origin;
  if (origin.caster == sim::hero_id(viewpoint_.seat)) return Clock::own_shot;
  return blast.area && is_hostile(blast, picture, rules_) ? Clock::incoming : Clock::others;
}

bool Areas::sees(const sim::Blast& blast, const sim::World& world) const {
  const sim::Team team = viewpoint_.fog;
  if (blast.origin.team == team) return true;
  // An area that goes with its caster would point at one who hides in brush.
  const sim::Unit* caster = follows_caster(blast, rules_) ? world.find(blast.origin.caster) : nullptr;
  return caster != nullptr ? caster->is_seen_by(team) : sim::sees_place(team, blast.position, world, rules_);
}

scene::Zone Areas::zone_of(const sim::Blast& blast, const Picture& picture) const {
  const sim::Origin& origin = blast.origin;
  const scene::Figure* caster = follows_caster(blast, rules_) ? picture.figure_of(origin.caster) : nullptr;
  return {static_cast<scene::Look>(origin.skill(rules_).look),
          caster != nullptr ? caster->position : glm::vec3(to_glm(blast.position), 0),
          colour_of(origin.caster, origin.team),
          to_float(blast.radius),
          to_radians(blast.direction.steps),
          to_radians(blast.arc_steps),
          1,
          is_hostile(blast, picture, rules_)};
}

bool Areas::was_anticipated(const sim::Blast& blast) const {
  return std::ranges::any_of(anticipated_, [&](const sim::Blast& shown) {
    return shown.area == blast.area && shown.pulse == blast.pulse &&
           is_same_cast(shown.origin, blast.origin, rules_);
  });
}

/// Shows the pulses that this picture has reached before the logic, and the warning of the next.
void Areas::draw_area(sim::Area area, Picture& picture, const std::optional<Anticipation>& anticipation) {
  const sim::Origin& origin = area.origin;
  const sim::AreaRules& shape = origin.skill(rules_).areas[area.index];
  sim::Blast next = sim::next_blast(area, rules_);
  const Clock clock = anticipation ? clock_of(next, picture) : Clock::others;
  const auto has_reached = [&](Ticks time) {
    return clock == Clock::incoming ? anticipation->clock.own >= time
                                    : anticipation->clock.has_reached(time, origin.view_delay);
  };
  if (clock == Clock::own_shot && !has_reached(origin.released_at - origin.compensation(rules_))) return;

  while (clock != Clock::others && has_reached(next.time)) {
    if (!was_anticipated(next)) strike(anticipated_.emplace_back(next), picture, anticipation);
    if (++area.pulses_done == shape.pulses) return;
    area.next_pulse += shape.interval;
    next = sim::next_blast(area, rules_);
  }

  scene::Zone& zone = picture.zones.emplace_back(zone_of(next, picture));
  if (area.pulses_done > 0 || shape.delay == Ticks{0}) return;
  const presentation::Seconds left = clock == Clock::others
                                         ? onlookers_time(next, rules_) - picture.shown_time
                                     : clock == Clock::incoming ? next.time - anticipation->clock.own
                                                                : next.time - picture.shown_time;
  zone.warning = std::clamp(1 - static_cast<float>(left / shape.delay), 0.0F, 1.0F);
}

void Areas::strike(const sim::Blast& blast, Picture& picture,
                   const std::optional<Anticipation>& anticipation) const {
  scene::Zone zone = zone_of(blast, picture);
  // Past the cap an own strike is shown late, and the hero has walked on from where the logic has it.
  if (anticipation && follows_caster(blast, rules_) && clock_of(blast, picture) == Clock::own_shot)
    zone.position = anticipation->own_path.interpolated(onlookers_time(blast, rules_)).position;
  picture.effects.push_back({scene::EffectKind::blast, zone.position, zone.colour, 0, zone.look, zone.radius,
                             zone.facing, zone.arc, zone.is_hostile});
}

void Areas::add_aims(const sim::Hero& enemy, Picture& picture) const {
  const scene::Figure* figure = picture.figure_of(enemy.id);
  const sim::Cast& cast = enemy.mover.cast;
  const sim::SkillRules& skill = sim::skill_of(cast, sim::rules_of(enemy, rules_), rules_);
  if (figure == nullptr || skill.aim == sim::Aim::target) return;

  // From where it will be at the release, if it walks on.
  sim::Mover mover = enemy.mover;
  sim::Travel unused;
  sim::advance(mover, cast.releases_at, rules_.terrain, unused);
  std::vector<sim::Missile> missiles;
  std::vector<sim::Area> areas;
  sim::add_shots(sim::origin_of(enemy, mover.cast), enemy, mover.cast, std::nullopt, rules_, missiles, areas);

  const glm::vec4 colour(colour_of(enemy.id, enemy.team), 1);
  const float facing = to_radians(cast.aim.steps);
  const glm::vec3 from = position_of(mover.cast.from);
  for (const sim::Missile& missile : missiles) {
    picture.aims.push_back({scene::AimShape::beam, from, colour,
                            to_float(length(missile.flight.to - missile.flight.from)), facing, 0,
                            2 * to_float(missile.radius(rules_)), true});
  }
  for (const sim::Area& area : areas) {
    const sim::AreaRules& shape = skill.areas[area.index];
    if (shape.for_allies) continue;
    picture.aims.push_back({scene::AimShape::sector,
                            skill.areas_follow() ? from : glm::vec3(to_glm(area.position), 0), colour,
                            to_float(shape.radius), facing, to_radians(shape.arc_steps), 0, true});
  }
}

}  // namespace forestep::view
