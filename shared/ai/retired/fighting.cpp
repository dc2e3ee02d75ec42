#include <algorithm>

#include "shared/ai/retired/retired.hpp"

namespace forestep::ai::retired {
namespace {

constexpr int first_odds_to_attack_pct = 135;
constexpr int first_odds_to_fight_on_pct = 90;
constexpr int first_odds_to_stay_pct = 55;
constexpr int first_odds_to_dive_pct = 400;

bool wants_to_fight(const Hero& quarry, Thought& thought) {
  const Perception& seen = thought.seen;
  const int odds = seen.odds_pct(quarry.position());
  if (!can_get_at(quarry, odds >= first_odds_to_dive_pct, thought)) return false;
  const bool ally_is_in_a_fight = std::ranges::any_of(seen.allies, [&](const Hero* ally) {
    return has_just_hurt(quarry, *ally, seen.world) &&
           is_within(ally->position(), quarry.position(), metres(4));
  });
  if (odds >= (ally_is_in_a_fight ? first_odds_to_fight_on_pct : first_odds_to_attack_pct))
    thought.memory.fights_until = seen.now + commitment;
  return seen.now < thought.memory.fights_until;
}

}  // namespace

std::optional<Decision> go_home_when_hurt(Thought& thought) {
  const Perception& seen = thought.seen;
  bool& is_going_home = thought.memory.is_going_home;
  const int health = health_pct(thought.self);
  const bool is_at_home =
      is_within(thought.self.position(), seen.fountain(), seen.rules.battle.fountain_radius);
  if (health < seen.difficulty.retreat_health_pct || (is_at_home && health < 70)) is_going_home = true;
  if (health >= (is_at_home ? 95 : 65)) is_going_home = false;
  if (!is_going_home) return std::nullopt;
  return can_finish_quarry(first_odds_to_fight_on_pct, thought)
             ? thought.attack(*thought.quarry, Stance::fight)
             : go_home(thought);
}

std::optional<Decision> back_off_when_outmatched(Thought& thought) {
  const Perception& seen = thought.seen;
  if (seen.difficulty.weighs_odds) {
    const bool is_outmatched = thought.odds_pct < first_odds_to_stay_pct;
    if (is_outmatched || is_mobbed(thought)) thought.memory.backs_off_until = seen.now + commitment;
    if (is_outmatched && health_pct(thought.self) < 36) thought.memory.is_going_home = true;
  }
  if (seen.now >= thought.memory.backs_off_until) return std::nullopt;
  return flee(thought);
}

std::optional<Decision> fight_when_ahead(Thought& thought) {
  if (thought.quarry == nullptr || !wants_to_fight(*thought.quarry, thought)) return std::nullopt;
  return thought.attack(*thought.quarry, Stance::fight);
}

void sidestep(const Thought& thought, Decision& decision) {
  const Perception& seen = thought.seen;
  const Vec2 here = thought.self.position();
  for (const Area& area : seen.world.areas) {
    const SkillRules& skill = area.origin.skill(seen.rules);
    const AreaRules& rules = skill.areas[area.index];
    if (area.origin.team == thought.self.team || rules.for_allies || skill.areas_follow() ||
        !is_within(here, area.position, rules.radius + body_radius)) {
      continue;
    }
    const Vec2 away =
        is_within(here, area.position, metres(1)) ? seen.fountain() - here : here - area.position;
    decision.goal = here + normalised(away) * metres(3);
    return;
  }
  const Hero* threat = thought.threat;
  const bool is_reloading = thought.self.mover.ready_at[protocol::attack_slot] > seen.now + lasting_ms(200);
  if (threat != nullptr && is_reloading && attack_range(*threat, seen.rules) + metres(2) < seen.range &&
      seen.is_near(*threat, seen.range.scaled(1, 2))) {
    decision.goal = seen.fountain();
  }
}

}  // namespace forestep::ai::retired
