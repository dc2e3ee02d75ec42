#include "shared/sim/orders.hpp"

#include "shared/sim/casting.hpp"
#include "shared/sim/deaths.hpp"
#include "shared/sim/progress.hpp"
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
  end.report.events.push_back({EventKind::ping,
                               hero.id,
                               hero.id,
                               0,
                               order.slot,
                               {on_map(order.x_dm, half.x), on_map(order.y_dm, half.y)}});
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

void run_until(Unit& unit, Ticks time, Ticks frame_end, const Rules& rules, Travel& travel,
               const Crowd& crowd) {
  const Vec2 before = unit.position();
  advance(unit.mover, time, rules.terrain, travel, crowd);
  if (unit.position() != before) unit.moved_at = frame_end;
}

}  // namespace

void move_units(const protocol::Frame& frame, FrameEnd& end) {
  World& world = end.world;
  const Ticks start = world.now();
  const auto run_hero = [&](Hero& hero, Ticks time) {
    run_until(hero, time, start + frame_length, end.rules, end.report.travel[index_of(hero.seat)],
              {world.bodies, hero.id});
  };
  for (const protocol::Command& command : frame.commands) {
    Hero& hero = world.heroes[index_of(command.seat)];
    run_hero(hero, start + command.offset);
    const bool obeyed = give_order(hero, command.order, end);
    end.report.commands.push_back({command, obeyed, hero.mover});
  }
  ++world.frame;
  for (Hero& hero : world.heroes) run_hero(hero, world.now());
  // Nobody predicts a creature, and none is fast: one step a frame will do.
  Travel unused;
  for (Creature& creature : world.creatures) {
    run_until(creature, world.now(), world.now(), end.rules, unused = {}, {.longest_step = frame_length});
  }
  move_walkers(world, end.rules);
}

bool give_order(Hero& hero, const protocol::Order& order, FrameEnd& end) {
  const Rules& rules = end.rules;
  switch (order.verb) {
    case protocol::Verb::learn: return learn(hero, order.slot, rules);
    case protocol::Verb::sell: return sell(hero, order.slot, rules);
    case protocol::Verb::ping: return ping(hero, order, end);
    case protocol::Verb::surrender: return vote_to_surrender(hero, end);
    case protocol::Verb::buy:
      if (!buy(hero, order.slot, rules)) return false;
      end.report.add(EventKind::purchase, hero, hero.id, 0, order.slot);
      return true;
    case protocol::Verb::leave:
    case protocol::Verb::away:
      hero.presence = order.verb == protocol::Verb::away ? Presence::away : Presence::left;
      hero.bot_level = end.world.bot_level;
      break;
    case protocol::Verb::back:
      hero.presence = Presence::here;
      hero.bot_level = 0;
      break;
    case protocol::Verb::cast:
      // Pressing a skill that has no rank yet spends a point on it.
      if (order.slot < protocol::skill_slots && hero.ranks[order.slot] == 0)
        return learn(hero, order.slot, rules);
      break;
    case protocol::Verb::stop:
    case protocol::Verb::move: break;
  }
  return obey(hero.mover, order, rules_of(hero, rules), rules.terrain);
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
