// The bots of every rules version: lists of behaviours, of which the first that applies is taken.
//
// Bots are rules, so a replay needs those of its own version. To change what they do, add a row with `since`,
// and give `until` to a row that it replaces; that row's function then moves to the folder `retired`. To
// change a number within a behaviour, ask `seen.has(change)`. Either way, the rest of the bot is never
// copied.

#include "shared/ai/bot.hpp"

#include <algorithm>

#include "shared/ai/pings.hpp"
#include "shared/ai/retired/retired.hpp"
#include "shared/ai/skill_use.hpp"

namespace forestep::ai {
namespace {

using Plan = Behaviour<BotPlan, const Perception>;
using Tactic = Behaviour<Decision, Thought>;

constexpr Change team_play = Change::bots_play_as_a_team;

/// Where on the map it should be, for the next few seconds.
constexpr std::array plans{
    Plan{.attempt = retired::finish_siege, .until = team_play},
    Plan{.attempt = retired::defend_structure, .until = team_play},
    Plan{.attempt = retired::take_large_camp, .until = team_play},
    Plan{win_the_race, team_play},
    Plan{defend_core, team_play},
    Plan{finish_tower, team_play},
    Plan{defend_tower, team_play},
    Plan{press_advantage, team_play},
    Plan{hunt_large_camp, team_play},
    Plan{keep_side_lane, team_play},
    Plan{keep_jungle, team_play},
    Plan{push_together},
};

std::optional<Decision> update_plan(Thought& thought) {
  // Without this a bot would turn to and fro where two plans meet.
  constexpr Ticks plan_time = lasting_ms(3000);
  const Perception& seen = thought.seen;
  if (BotPlan& plan = thought.memory.plan; seen.now >= plan.until) {
    plan = first_that_applies(plans, seen.version, seen).value_or(BotPlan{});
    plan.until = seen.now + plan_time;
  }
  return std::nullopt;
}

std::optional<Decision> update_objective(Thought& thought) {
  thought.objective = objective_of(thought.seen, thought.memory);
  return std::nullopt;
}

/// Before all else, and without a sidestep.
constexpr std::array retreats{
    Tactic{.attempt = retired::go_home_when_hurt, .until = team_play},
    Tactic{.attempt = retired::back_off_when_outmatched, .until = team_play},
    Tactic{update_plan, team_play},
    Tactic{keep_recalling, team_play},
    Tactic{go_home_when_hurt, team_play},
    Tactic{finish_structure, team_play},
    Tactic{back_off_when_outmatched, team_play},
    Tactic{heed_danger, team_play},
};

constexpr std::array tactics{
    Tactic{.attempt = retired::fight_when_ahead, .until = team_play},
    Tactic{.attempt = update_plan, .until = team_play},
    Tactic{fight_when_ahead, team_play},
    Tactic{update_objective},
    Tactic{follow_call, team_play},
    Tactic{take_last_hit},
    Tactic{kill_besieging_minions, team_play},
    Tactic{trade_blows},
    Tactic{attack_structure},
    Tactic{attack_summon, team_play},
    Tactic{join_fight, team_play},
    Tactic{attack_monster},
    Tactic{attack_minions},
    Tactic{keep_clear_of_group, team_play},
    Tactic{recall_to_post, team_play},
    Tactic{go_to_post},
};

/// What a living bot wants to do.
Decision decide(Thought& thought) {
  const Perception& seen = thought.seen;
  if (const std::optional<Decision> retreat = first_that_applies(retreats, seen.version, thought))
    return *retreat;
  Decision decision = first_that_applies(tactics, seen.version, thought).value_or(Decision{});
  if (seen.difficulty.dodges && !decision.recalls)
    (seen.has(team_play) ? sidestep : retired::sidestep)(thought, decision);
  return decision;
}

/// All that a bot makes of what it sees is made here, and acts one reaction time later.
BotIntent think(const Perception& seen, BotMemory& memory) {
  BotIntent intent;
  memory.group = seen.group_now();
  answer_pings(memory.thought_at, seen, memory, intent);
  if (seen.self.dead) return intent;
  const BotPlan plan_before = memory.plan;
  const bool was_going_home = memory.is_going_home;
  Thought thought(seen, memory);
  const Decision decision = decide(thought);
  announce(plan_before, was_going_home, thought, intent);
  intent.goal = decision.goal;
  if (decision.target != nullptr && decision.stance != Stance::flee) intent.target = decision.target->id;
  intent.holds_fire = decision.holds_fire;
  intent.stops_within = decision.stops_within;
  if (decision.recalls) {
    intent.slot = protocol::recall_slot;
  } else {
    choose_cast(thought, decision, intent);
  }
  return intent;
}

/// Allies take turns, and each thinks in the same frame as its opposite number.
int turn_of(const Hero& hero, const World& world) {
  return static_cast<int>(std::ranges::count_if(
      world.heroes, [&](const Hero& other) { return other.team == hero.team && other.id < hero.id; }));
}

void act_after_reaction(const Perception& seen, BotMemory& memory, OrderWriter& writer) {
  if (memory.thought_at == Ticks{0} || seen.now - memory.thought_at > lasting_ms(2000)) {
    // It has just been given the hero.
    memory.intent = memory.next_intent = {};
    memory.thought_at = seen.now - seen.reaction + frame_length * turn_of(seen.self, seen.world);
  }
  const bool is_due = seen.now >= memory.thought_at + seen.reaction;
  if (is_due) {
    writer.learn_and_buy();
    memory.intent = memory.next_intent;
    memory.next_intent = think(seen, memory);
    memory.thought_at = seen.now;
  }
  writer.follow_intent(is_due);
}

void act_at_once(const Perception& seen, FrameNumber last_asked, BotMemory& memory, OrderWriter& writer) {
  const FrameNumber frame = seen.world.frame;
  const auto turn = static_cast<FrameNumber>(turn_of(seen.self, seen.world));
  if ((frame + turn) % seen.difficulty.frames_per_thought >= frame - last_asked) return;
  writer.learn_and_buy();
  if (seen.self.dead) return writer.steer(std::nullopt);
  Thought thought(seen, memory);
  retired::carry_out(decide(thought), seen, memory, writer);
}

}  // namespace

void think_as_hero(const World& world, const Rules& rules, const Census& census, const Hero& hero,
                   BotType type, FrameNumber last_asked, BotMemory& memory,
                   std::vector<protocol::Order>& orders) {
  const Perception seen(world, rules, census, hero, type, memory.group);
  OrderWriter writer(seen, memory, orders);
  seen.has(team_play) ? act_after_reaction(seen, memory, writer)
                      : act_at_once(seen, last_asked, memory, writer);
}

}  // namespace forestep::ai
