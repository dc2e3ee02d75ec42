// When a bot fights a hero, and when it runs.

#include <algorithm>

#include "shared/ai/tactics.hpp"

namespace forestep::ai {
namespace {

constexpr Fixed shortest_recall = metres(24);

// The gaps between these, and the times for which it keeps a choice, are what keep a bot from dithering.
constexpr int odds_to_attack_pct = 135;
constexpr int odds_to_fight_on_pct = 90;
constexpr int odds_to_stay_pct = 55;
constexpr int odds_to_dive_pct = 400;
constexpr Ticks commitment = lasting_ms(1800);

Decision flee(const Thought& thought) {
  return {Stance::flee, thought.threat, thought.seen.fountain()};
}

Decision go_home(const Thought& thought) {
  const Perception& seen = thought.seen;
  const Vec2 here = thought.self.position();
  if (is_within(here, seen.fountain(), seen.rules.battle.fountain_radius.scaled(2, 3)))
    return {Stance::trade, thought.threat};
  const bool is_safe = seen.nearest_enemy(metres(13)) == nullptr &&
                       seen.now - thought.self.hurt_at > lasting_ms(1500) && seen.tower_over(here) == nullptr;
  return is_safe && !is_within(here, seen.fountain(), shortest_recall) ? Decision{.recalls = true}
                                                                       : flee(thought);
}

bool is_mobbed(const Thought& thought) {
  const Perception& seen = thought.seen;
  const auto attacks = [&](const Creature* minion) {
    return minion->mover.cast.target == thought.self.id && seen.is_near(*minion, metres(7));
  };
  return seen.now - thought.self.hurt_at < lasting_ms(400) && thought.odds_pct < 250 &&
         std::ranges::count_if(seen.enemy_minions, attacks) >= 3;
}

bool wants_to_fight(const Hero& quarry, Thought& thought) {
  const Perception& seen = thought.seen;
  const Hero& self = thought.self;
  const int odds = seen.odds_pct(quarry.position());
  const Vec2 stand = thought.stand_for(quarry);
  if (seen.tower_over(stand) != nullptr || seen.tower_over(self.position()) != nullptr) {
    const bool may_dive =
        odds >= odds_to_dive_pct && health_pct(self) > 50 && quarry.health < 5 * thought.blow_on(quarry);
    if (!may_dive) return false;
  }
  const Battle& battle = seen.rules.battle;
  if (is_within(stand, battle.fountains[index_of(quarry.team)], battle.fountain_radius + metres(2)))
    return false;

  // A healthy enemy who is out of reach and running cannot be caught.
  const bool runs_away = quarry.mover.stick &&
                         wide_dot(unit_vector(*quarry.mover.stick), quarry.position() - self.position()) > 0;
  if (runs_away && !seen.is_near(quarry, seen.range + metres(4)) && health_pct(quarry) > 35) return false;

  const bool ally_is_in_a_fight = std::ranges::any_of(seen.allies, [&](const Hero* ally) {
    return has_just_hurt(quarry, *ally, seen.world) &&
           is_within(ally->position(), quarry.position(), metres(4));
  });
  if (odds >= (ally_is_in_a_fight ? odds_to_fight_on_pct : odds_to_attack_pct))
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

  const Hero* quarry = thought.quarry;
  const bool would_win = quarry != nullptr && seen.is_near(*quarry, seen.range + metres(2)) &&
                         seen.tower_over(thought.stand_for(*quarry)) == nullptr && health_pct(*quarry) < 35 &&
                         thought.odds_pct >= odds_to_fight_on_pct;
  return would_win ? thought.attack(*quarry, Stance::fight) : go_home(thought);
}

std::optional<Decision> back_off_when_outmatched(Thought& thought) {
  const Perception& seen = thought.seen;
  if (seen.difficulty.weighs_odds) {
    const bool is_outmatched = thought.odds_pct < odds_to_stay_pct;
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

std::optional<Decision> trade_blows(Thought& thought) {
  if (thought.quarry == nullptr || thought.seen.tower_over(thought.self.position()) != nullptr ||
      !thought.reaches(*thought.quarry)) {
    return std::nullopt;
  }
  return Decision{Stance::trade, thought.quarry};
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

}  // namespace forestep::ai
