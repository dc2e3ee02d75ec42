#include "shared/sim/backdating.hpp"

#include <algorithm>

#include "shared/sim/casting.hpp"
#include "shared/sim/frame_end.hpp"
#include "shared/sim/statuses.hpp"

namespace forestep::sim {
namespace {

bool can_be_dodged(const SkillRules& skill) {
  const bool hurts_area = !std::ranges::all_of(skill.areas, &AreaRules::for_allies);
  return hurts_area || (skill.missile && skill.aim != Aim::target);
}

/// A recall, a channel and a sweep act on the world for as long as their lock lasts, so it cannot be past.
bool can_backdate(const protocol::Order& order, const Mover& mover, const Surroundings& around) {
  if (order.verb != protocol::Verb::cast) return order.steers();
  const SkillRules& skill = skill_in(mover, order.slot, around.unit, around.rules);
  return order.slot != protocol::recall_slot && !skill.channel && !skill.sweeps();
}

enum class Danger { none, enemy, shot };

Danger danger_at(Vec2 place, const Surroundings& around) {
  Danger danger = Danger::none;
  for (const Threat& threat : around.threats) {
    const bool is_enemy =
        threat.by != around.crowd.self && (threat.team != around.team || threat.team == Team::neutral);
    if (is_enemy && is_within(place, threat.position, threat_range))
      danger = std::max(danger, threat.is_shot ? Danger::shot : Danger::enemy);
  }
  return danger;
}

/// Runs the mover on, and returns the worst danger along its way.
Danger run_past(Mover& mover, Ticks until, const Surroundings& around) {
  Danger danger = danger_at(mover.body.position, around);
  for (Travel unused; mover.now < until;) {
    const Ticks frame_end = (mover.now / frame_length + 1) * frame_length;
    advance(mover, std::min(until, frame_end), around.terrain, unused, around.crowd);
    danger = std::max(danger, danger_at(mover.body.position, around));
  }
  return danger;
}

/// Whether a body that has come or gone would put the hero on another path from its anchor.
bool has_new_way(const Hero& hero, std::span<const Obstacle> these, std::span<const Obstacle> those) {
  return std::ranges::any_of(these, [&](const Obstacle& body) {
    const Fixed reach = body.radius + body_radius + millimetres(500);
    const Vec2 nearest = nearest_on_segment(body.position, hero.anchor->body.position, hero.position());
    return body.id != hero.id && is_within(body.position, nearest, reach) &&
           std::ranges::count(those, body) == 0;
  });
}

}  // namespace

void list_threats(const World& world, const Rules& rules, std::vector<Threat>& threats) {
  threats.clear();
  for_each_living(world, [&](const Unit& unit) {
    if (unit.kind != Kind::hero && unit.kind != Kind::tower) return;
    const Cast& cast = unit.mover.cast;
    const bool winds_up =
        world.now() < cast.releases_at && can_be_dodged(skill_of(cast, rules_of(unit, rules), rules));
    threats.push_back({unit.id, unit.team, unit.position(), winds_up});
  });
  const auto add_shot = [&](const Origin& origin, Vec2 position) {
    if (can_be_dodged(origin.skill(rules))) threats.push_back({origin.caster, origin.team, position, true});
  };
  for (const Missile& missile : world.missiles) add_shot(missile.origin, missile.flight.at(world.now()));
  for (const Area& area : world.areas) add_shot(area.origin, area.position);
}

Backdated obey_late(Mover& mover, std::optional<Mover>& anchor, GraceUsed& used, const protocol::Order& order,
                    Ticks late, const Surroundings& around) {
  const Rules& rules = around.rules;
  const Ticks now = mover.now;
  if (anchor && anchor->teleports == mover.teleports && can_backdate(order, mover, around)) {
    // A cast that has been released stays released, and from where it was.
    const Ticks released = mover.cast.releases_at <= now ? mover.cast.releases_at : Ticks{0};
    for (const Danger allowed : {Danger::none, Danger::enemy}) {
      const Ticks grace = allowed == Danger::none ? rules.grace : used.left_of(rules.grace_near_enemies, now);
      const Ticks moment = std::max({now - late, now - grace, anchor->now, released});
      if (moment >= now) break;
      const auto run_to = [&](Mover& hero, Ticks until) {
        Travel unused;
        advance(hero, until, around.terrain, unused, around.crowd);
      };
      const auto obey_then = [&](Mover& then) {
        if (!obey(then, order, around.unit, rules, around.terrain)) return false;
        // Only the movement is back-dated. Others get the whole wind-up to see a shot coming.
        if (order.verb == protocol::Verb::cast && then.cast.releases_at > Ticks{0})
          then.cast.releases_at += now - moment;
        return true;
      };
      const auto run_safely = [&](Mover& hero, Ticks until) {
        return run_past(hero, until, around) <= allowed;
      };
      const auto result = presentation::backdate(mover, *anchor, moment, now, run_to, obey_then, run_safely);
      if (result == presentation::Backdating::unsafe) continue;
      if (result == presentation::Backdating::refused) return {.obeyed = false};
      if (allowed == Danger::enemy) used.draw(now - moment, now);
      return {.by = now - moment};
    }
  }
  const bool obeyed = obey(mover, order, around.unit, rules, around.terrain);
  if (anchor && obeyed) anchor = mover;
  return {obeyed};
}

void note_undisturbed(FrameEnd& end) {
  Scratch& scratch = end.report.scratch;
  scratch.stood_before = end.world.bodies;
  for (const Hero& hero : end.world.heroes) {
    if (hero.anchor) scratch.undisturbed[index_of(hero.seat)] = hero.mover;
  }
}

void renew_anchors(FrameEnd& end) {
  World& world = end.world;
  const Scratch& scratch = end.report.scratch;
  for (Hero& hero : world.heroes) {
    if (end.rules.grace == Ticks{0} || hero.bot_level > 0 || hero.presence != Presence::here) {
      hero.anchor.reset();
    } else if (!hero.anchor || hero.mover != scratch.undisturbed[index_of(hero.seat)] ||
               hero.mover.teleports != hero.anchor->teleports ||
               (world.bodies != scratch.stood_before &&
                (has_new_way(hero, world.bodies, scratch.stood_before) ||
                 has_new_way(hero, scratch.stood_before, world.bodies)))) {
      hero.anchor = hero.mover;
    } else {
      // To a frame's end, where the hero's own steps ended too.
      const Ticks oldest = (world.now() - end.rules.grace) / frame_length * frame_length;
      Travel unused;
      if (hero.anchor->now < oldest)
        advance(*hero.anchor, oldest, end.rules.terrain, unused, {world.bodies, hero.id});
    }
  }
}

}  // namespace forestep::sim
