// The bots of every rules version: lists of behaviours, of which the first that applies is taken.
//
// Bots are rules, so a replay needs those of its own version. To change what they do, add a row with `since`,
// and give `until` to a row that it replaces; that row's function then moves to a file retired.cpp. To change
// a number within a behaviour, ask `seen.has(change)`. Either way, the rest of the bot is never copied.

#include "shared/ai/bot.hpp"

#include <algorithm>

namespace forestep::ai {
namespace {

using Plan = Behaviour<BotPlan, const Perception>;
using Tactic = Behaviour<Decision, Thought>;

/// Where on the map it should be, for the next few seconds.
constexpr std::array plans{
    Plan{finish_siege},
    Plan{defend_structure},
    Plan{take_large_camp},
    Plan{push_together},
};

/// Before all else, and without a sidestep.
constexpr std::array retreats{Tactic{go_home_when_hurt}, Tactic{back_off_when_outmatched}};

std::optional<Decision> update_objective(Thought& thought) {
  // Without this a bot would turn to and fro where two plans meet.
  constexpr Ticks plan_time = lasting_ms(3000);
  const Perception& seen = thought.seen;
  if (BotPlan& plan = thought.memory.plan; seen.now >= plan.until) {
    plan = first_that_applies(plans, seen.version, seen).value_or(BotPlan{});
    plan.until = seen.now + plan_time;
  }
  thought.objective = objective_of(seen, thought.memory);
  return std::nullopt;
}

constexpr std::array tactics{
    Tactic{fight_when_ahead}, Tactic{update_objective}, Tactic{take_last_hit},  Tactic{trade_blows},
    Tactic{attack_structure}, Tactic{attack_monster},   Tactic{attack_minions}, Tactic{go_to_post},
};

}  // namespace

Decision decide(const Perception& seen, BotMemory& memory) {
  Thought thought(seen, memory);
  if (const std::optional<Decision> retreat = first_that_applies(retreats, seen.version, thought))
    return *retreat;
  Decision decision = first_that_applies(tactics, seen.version, thought).value_or(Decision{});
  if (seen.difficulty.dodges) sidestep(thought, decision);
  return decision;
}

void think_as_hero(const World& world, const Rules& rules, const Census& census, const Hero& hero,
                   BotType type, FrameNumber last_asked, BotMemory& memory,
                   std::vector<protocol::Order>& orders) {
  // Allies take turns, and each thinks in the same frame as its opposite number.
  const auto turn = static_cast<FrameNumber>(std::ranges::count_if(
      world.heroes, [&](const Hero& other) { return other.team == hero.team && other.id < hero.id; }));
  if ((world.frame + turn) % difficulty_of(type.level).frames_per_thought >= world.frame - last_asked) return;
  write_orders(Perception(world, rules, census, hero, type), memory, orders);
}

}  // namespace forestep::ai
