#include "shared/sim/orders.hpp"

#include "shared/sim/backdating.hpp"
#include "shared/sim/casting.hpp"
#include "shared/sim/deaths.hpp"
#include "shared/sim/progress.hpp"
#include "shared/sim/statuses.hpp"
#include "shared/sim/triggers.hpp"
#include "shared/sim/walkers.hpp"

namespace forestep::sim {
namespace {

constexpr Ticks surrender_vote_time = std::chrono::seconds{30};
constexpr Ticks ping_interval = std::chrono::seconds{1};

bool ping(Hero& hero, const protocol::Order& order, FrameEnd& end) {
  if (hero.mover.now - hero.pinged_at < ping_interval) return false;
  hero.pinged_at = hero.mover.now;
  const Vec2 half = end.rules.terrain.half_size;
  const auto on_map = [](std::int16_t decimetres, Fixed most) {
    return Fixed::from_raw(
        std::clamp<std::int64_t>(std::int64_t{decimetres} * Fixed::one / 10, -most.raw, most.raw));
  };
  hero.ping = {order.slot, {on_map(order.x_dm, half.x), on_map(order.y_dm, half.y)}};
  end.report.events.push_back({EventKind::ping, hero.id, hero.id, 0, order.slot, hero.ping.place});
  return true;
}

bool vote_to_surrender(Hero& hero, FrameEnd& end) {
  World& world = end.world;
  if (end.rules.team_size == 0 || world.winner || world.now() < end.rules.battle.surrender_from) return false;
  if (world.now() >= hero.surrenders_until) end.report.add(EventKind::surrender, hero, hero.id);
  hero.surrenders_until = world.now() + surrender_vote_time;
  if (const SurrenderVote vote = surrender_vote(hero.team, world); vote.votes >= vote.needed) {
    world.surrendered = true;
    end_match(world, opponent_of(hero.team));
  }
  return true;
}

/// `run` takes the unit on. This notes what that did.
void run_and_note(Unit& unit, Ticks frame_end, FrameEnd& end, const auto& run) {
  const Vec2 place = unit.position();
  const Ticks time = unit.mover.now;
  run();
  if (unit.position() != place) unit.moved_at = frame_end;
  if (unit.mover.has_released_since(time)) end.report.scratch.due_casts.emplace_back(&unit, unit.mover.cast);
}

void advance_hero(Hero& hero, Ticks until, FrameEnd& end) {
  Mover& mover = hero.mover;
  while (mover.now < until) {
    const Ticks step_end = (mover.now / HeroTrail::step_time + 1) * HeroTrail::step_time;
    const std::uint8_t teleports = mover.teleports;
    advance(mover, std::min(until, step_end), end.rules.terrain, end.report.travel[index_of(hero.seat)],
            {end.world.bodies, hero.id});
    if (mover.teleports != teleports) hero.escaped_at = mover.now;
    if (mover.now == step_end) hero.trail.add(hero.position(), end.rules);
  }
}

/// For an order that has been obeyed.
void note_cast(Hero& hero, const protocol::Order& order, FrameEnd& end) {
  if (order.verb != protocol::Verb::cast) return;
  if (skill_of(hero.mover.cast, rules_of(hero, end.rules), end.rules).travels())
    hero.escaped_at = hero.mover.now;
  const auto claim_gift = [&](Mover& mover) {
    for (Status& status : mover.statuses) {
      if (status.source != own_gift) continue;
      status.source = hero.id;
      status.rank = origin_of(hero, hero.mover.cast).rank;
    }
  };
  claim_gift(hero.mover);
  if (hero.anchor) claim_gift(*hero.anchor);
  if (order.slot < protocol::skill_slots) note_moment(Moment::cast, hero, hero.id, end);
}

CommandRun run_command(Hero& hero, const protocol::Command& command, FrameEnd& end) {
  const Rules& rules = end.rules;
  const protocol::Order& order = command.order;
  if ((!order.steers() && order.verb != protocol::Verb::cast) || is_upgrade(order, hero)) {
    const Mover before = hero.mover;
    const bool obeyed = give_order(hero, order, end);
    if (hero.anchor && (order.is_relays() || hero.mover != before)) hero.anchor = hero.mover;
    return {command, obeyed, hero.mover};
  }
  const Vec2 place = hero.position();
  const std::uint8_t teleports = hero.mover.teleports;
  const Backdated result = obey_late(hero.mover, hero.anchor, hero.grace_used, order, command.late,
                                     {rules,
                                      rules_of(hero, rules),
                                      rules.terrain,
                                      {end.world.bodies, hero.id},
                                      hero.team,
                                      end.report.scratch.threats});
  if (result.obeyed) note_cast(hero, order, end);
  const Vec2 shift = hero.mover.teleports == teleports ? hero.position() - place : Vec2{};
  if (shift != Vec2{}) hero.moved_at = end.world.now() + frame_length;
  return {command, result.obeyed, hero.mover, result.by, shift};
}

}  // namespace

void move_units(const protocol::Frame& frame, FrameEnd& end) {
  World& world = end.world;
  const Ticks start = world.now();
  end.report.scratch.due_casts.clear();
  // Before any hero has moved, so that neither the order of seats counts nor anything that a client lacks.
  if (std::ranges::any_of(frame.commands, [](const protocol::Command& any) { return any.late > Ticks{0}; }))
    list_threats(world, end.rules, end.report.scratch.threats);
  const auto run_hero = [&](Hero& hero, Ticks time) {
    run_and_note(hero, start + frame_length, end, [&] { advance_hero(hero, time, end); });
  };
  for (const protocol::Command& command : frame.commands) {
    Hero& hero = world.heroes[index_of(command.seat)];
    run_hero(hero, start + command.offset);
    end.report.commands.push_back(run_command(hero, command, end));
  }
  ++world.frame;
  for (Hero& hero : world.heroes) run_hero(hero, world.now());
  // Nobody predicts a creature, and none is fast: one step a frame will do.
  for (Creature& creature : world.creatures) {
    run_and_note(creature, world.now(), end, [&] {
      Travel unused;
      advance(creature.mover, world.now(), end.rules.terrain, unused, {.longest_step = frame_length});
    });
    if (!is_structure(creature.kind)) creature.trail.add(creature.position(), end.rules);
  }
  move_walkers(world, end.rules);
  for (Walker& walker : world.walkers) {
    if (walker.is_patrol) walker.trail.add(walker.position, end.rules);
  }
}

bool give_order(Hero& hero, const protocol::Order& order, FrameEnd& end) {
  const Rules& rules = end.rules;
  if (is_upgrade(order, hero)) {
    if (!upgrade(hero, order, rules)) return false;
    if (order.verb == protocol::Verb::buy) end.report.add(EventKind::purchase, hero, hero.id, 0, order.slot);
    return true;
  }
  switch (order.verb) {
    case protocol::Verb::ping: return ping(hero, order, end);
    case protocol::Verb::surrender: return vote_to_surrender(hero, end);
    case protocol::Verb::leave:
    case protocol::Verb::away:
      hero.presence = order.verb == protocol::Verb::away ? Presence::away : Presence::left;
      hero.bot_level = end.world.bot_level;
      break;
    case protocol::Verb::back:
      hero.presence = Presence::here;
      hero.bot_level = 0;
      break;
    default: break;
  }
  if (!obey(hero.mover, order, rules_of(hero, rules), rules, rules.terrain)) return false;
  note_cast(hero, order, end);
  return true;
}

SurrenderVote surrender_vote(Team team, const World& world) {
  int people = 0;
  int votes = 0;
  for (const Hero& hero : world.heroes) {
    // Who is away still counts, so that nobody can give the match up during a teammate's outage.
    if (hero.team != team || (hero.bot_level > 0 && hero.presence != Presence::away)) continue;
    ++people;
    votes += world.now() < hero.surrenders_until ? 1 : 0;
  }
  return {votes, people / 2 + 1};
}

}  // namespace forestep::sim
