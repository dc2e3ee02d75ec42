#include "shared/ai/pings.hpp"

#include <algorithm>

namespace forestep::ai {
namespace {

/// After one bot has said what it intends, its team keeps quiet for this long...
constexpr Ticks quiet_time = lasting_ms(20'000);
/// ...and does not say the same of the same place for this long.
constexpr Ticks repeat_time = lasting_ms(60'000);
constexpr Fixed same_place = metres(15);

constexpr Fixed furthest_call = metres(75);
constexpr Fixed danger_radius = metres(13);
constexpr Ticks danger_time = lasting_ms(8000);

void say(PingReason reason, Vec2 place, BotIntent& intent) {
  intent.ping = static_cast<std::uint8_t>(reason);
  intent.ping_place = place;
}

bool has_said(const Hero& hero, PingReason reason, Vec2 place, Ticks since) {
  return hero.pinged_at > since && PingReason{hero.ping.reason} == reason &&
         is_within(hero.ping.place, place, same_place);
}

bool is_intention(std::uint8_t reason) {
  return PingReason{reason} >= PingReason::defending && PingReason{reason} < PingReason::cannot_come;
}

bool has_team_heard_enough(PingReason reason, Vec2 place, const Perception& seen) {
  // That the core needs defending is said over anything else, and said again sooner.
  const bool is_alarm = reason == PingReason::defending && is_within(place, seen.fountain(), metres(15));
  return std::ranges::any_of(seen.world.heroes, [&](const Hero& ally) {
    if (ally.team != seen.self.team || !is_intention(ally.ping.reason)) return false;
    return is_alarm ? has_said(ally, reason, place, seen.now - quiet_time)
                    : seen.now - ally.pinged_at < quiet_time ||
                          has_said(ally, reason, place, seen.now - repeat_time);
  });
}

/// Where the bot stands among those of its team who are willing, by distance from the ping.
struct Volunteers {
  bool has_any = false;
  std::optional<int> rank;  ///< none if it is not among them
};

Volunteers volunteers_for(const Hero& caller, const Perception& seen, const auto& is_willing) {
  Volunteers found;
  int nearer = 0;
  for (const Hero& ally : seen.world.heroes) {
    const bool is_self = &ally == &seen.self;
    if (ally.team != caller.team || (ally.bot_level == 0 && !is_self) || !is_willing(ally)) continue;
    found.has_any = true;
    if (is_self) found.rank = 0;
    if (is_nearer(ally, seen.self, caller.ping.place)) ++nearer;
  }
  if (found.rank) found.rank = nearer;
  return found;
}

void answer(const Hero& caller, const Perception& seen, BotMemory& memory, BotIntent& intent) {
  const Vec2 place = caller.ping.place;
  const PingReason reason{caller.ping.reason};
  const auto reply = [&](PingReason with, Vec2 at) {
    if (!has_said(seen.self, with, at, seen.now - lasting_ms(5000))) say(with, at, intent);
  };
  if (reason == PingReason::danger) {
    const auto is_near = [&](const Hero& ally) {
      return !ally.dead && is_within(ally.position(), place, danger_radius);
    };
    if (is_within(seen.self.position(), place, metres(40)))
      memory.call = {caller.ping.reason, place, seen.now + danger_time};
    if (volunteers_for(caller, seen, is_near).rank == 0)
      reply(PingReason::falling_back, seen.self.position());
    return;
  }
  const Creature* core = core_under_siege(seen);
  const bool is_free = core == nullptr || is_within(place, core->position(), metres(25));
  const Volunteers able = volunteers_for(caller, seen, [&](const Hero& ally) {
    return is_free && !ally.dead && is_fit(ally) && way_to(place, ally, seen.rules) <= furthest_call;
  });
  if (able.rank && *able.rank < (reason == PingReason::look ? 1 : 3)) {
    const Fixed speed = std::max(seen.self.mover.speed, metres(1));
    const Ticks walk{way_to(place, seen.self, seen.rules).scaled(ticks_per_second * 5 / 4, speed.raw).raw};
    const Ticks stay = lasting_ms(reason == PingReason::attack ? 15'000
                                  : reason == PingReason::help ? 8000
                                                               : 3000);
    memory.call = {caller.ping.reason, place, seen.now + walk + stay};
    memory.is_going_home = false;
    if (able.rank == 0) reply(PingReason::on_my_way, place);
  } else if (!able.has_any && volunteers_for(caller, seen, [](const Hero&) { return true; }).rank == 0) {
    reply(PingReason::cannot_come, seen.self.position());
  }
}

}  // namespace

void answer_pings(Ticks since, const Perception& seen, BotMemory& memory, BotIntent& intent) {
  for (const Hero& ally : seen.world.heroes) {
    const PingReason reason{ally.ping.reason};
    const bool asks = reason <= PingReason::help && reason != PingReason::on_my_way;
    if (ally.pinged_at >= since && asks && ally.team == seen.self.team && &ally != &seen.self)
      answer(ally, seen, memory, intent);
  }
}

void announce(const BotPlan& plan_before, bool was_going_home, const Thought& thought, BotIntent& intent) {
  const Perception& seen = thought.seen;
  const BotPlan& plan = thought.memory.plan;
  const auto offer = [&](PingReason reason, Vec2 place) {
    if (intent.ping == BotIntent::none && !has_team_heard_enough(reason, place, seen))
      say(reason, place, intent);
  };
  if (thought.memory.is_going_home) {
    // Only to a person who might count on it.
    const auto is_partner = [&](const Hero* ally) {
      return ally->bot_level == 0 && ally != &seen.self && seen.is_near(*ally, same_place);
    };
    if (!was_going_home && !seen.is_at_home() && std::ranges::any_of(seen.allies, is_partner))
      offer(PingReason::falling_back, seen.self.position());
    return;
  }
  if ((plan.task == plan_before.task && plan.place == plan_before.place) ||
      seen.now < thought.memory.call.until)
    return;
  switch (plan.task) {
    case BotPlan::Task::defend:
      return offer(PingReason::defending, seen.rules.battle.sites[plan.place].position);
    case BotPlan::Task::push: return offer(PingReason::pushing, front_of(plan.place, seen));
    case BotPlan::Task::large_camp:
      return offer(PingReason::large_camp, seen.rules.battle.camps[plan.place].position);
    case BotPlan::Task::own_lane: return;
  }
}

bool is_being_said(const BotIntent& intent, const Perception& seen) {
  if (!is_intention(intent.ping) || PingReason{intent.ping} == PingReason::falling_back) return false;
  // An earlier seat's ping of this very frame is not in the world yet.
  const auto is_saying_it = [&](const Hero& ally) {
    return ally.team == seen.self.team && ally.id < seen.self.id && ally.bot_level > 0 &&
           ally.memory.intent.ping == intent.ping;
  };
  return has_team_heard_enough(PingReason{intent.ping}, intent.ping_place, seen) ||
         std::ranges::any_of(seen.world.heroes, is_saying_it);
}

bool is_called(PingReason reason, const Thought& thought) {
  const BotCall& call = thought.memory.call;
  return thought.seen.now < call.until && PingReason{call.reason} == reason && !thought.defends_core();
}

std::optional<Decision> heed_danger(Thought& thought) {
  if (!is_called(PingReason::danger, thought)) return std::nullopt;
  const Vec2 here = thought.self.position();
  const Vec2 place = thought.memory.call.place;
  if (is_within(here, place, danger_radius)) {
    const bool is_in_the_way = wide_dot(thought.seen.fountain() - here, place - here) > 0 &&
                               !is_within(here, place, danger_radius.scaled(1, 2));
    if (!is_in_the_way) return flee(thought);
    return Decision{Stance::flee, thought.threat, here + normalised(here - place) * metres(4)};
  }
  // It waits at the edge, rather than walk back in.
  const std::optional<Vec2> goal = thought.memory.intent.goal;
  const bool leads_away = goal && wide_dot(*goal - here, place - here) < 0 && thought.threat != nullptr;
  if (leads_away || !is_within(here, place, danger_radius + metres(4)) || thought.odds_pct < 100)
    return std::nullopt;
  return Decision{Stance::trade, thought.threat};
}

std::optional<Decision> follow_call(Thought& thought) {
  const Perception& seen = thought.seen;
  BotCall& call = thought.memory.call;
  if (PingReason{call.reason} == PingReason::danger || !is_called(PingReason{call.reason}, thought))
    return std::nullopt;
  thought.objective = {call.place, lane_nearest_to(call.place, seen), std::nullopt, true, true};
  if (PingReason{call.reason} == PingReason::look) return std::nullopt;
  for (const Creature* monster : seen.monsters) {
    if (!is_within(monster->mover.home, call.place, metres(7))) continue;
    thought.objective.camp = monster->place;
    if (seen.now - monster->hurt_at < lasting_ms(2000))
      call.until = std::max(call.until, seen.now + lasting_ms(3000));
  }
  return std::nullopt;
}

}  // namespace forestep::ai
