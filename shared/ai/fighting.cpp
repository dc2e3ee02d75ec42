// When a bot fights a hero, and when it runs.

#include <algorithm>

#include "shared/ai/pings.hpp"
#include "shared/sim/casting.hpp"

namespace forestep::ai {
namespace {

constexpr Fixed shortest_recall = metres(24);

// The gaps between these, and the times for which it keeps a choice, are what keep a bot from dithering.
constexpr int odds_to_attack_pct = 125;
constexpr int odds_to_fight_on_pct = 85;
constexpr int odds_to_stay_pct = 55;
constexpr int odds_to_hold_a_tower_pct = 35;
constexpr int odds_to_dive_pct = 400;

/// An own tower or core would shoot whoever stood there.
bool is_sheltered(Vec2 place, const Perception& seen) {
  return std::ranges::any_of(seen.own_structures, [&](const Creature* tower) {
    return is_within(tower->position(), place, attack_range(*tower, seen.rules));
  });
}

/// Its core is being hit, and it is there: running would save nothing.
bool makes_last_stand(const Thought& thought) {
  if (!thought.defends_core()) return false;
  const Creature& core = thought.seen.world.creatures[thought.memory.plan.place];
  return thought.seen.now - core.hurt_at < lasting_ms(3000) && thought.seen.is_near(core, metres(18));
}

bool is_outnumbered(const Thought& thought) {
  const Perception& seen = thought.seen;
  const Vec2 here = thought.self.position();
  const auto enemies = count_near(seen.enemies, here, metres(15));
  return enemies >= 2 && enemies >= count_near(seen.allies, here, metres(15)) + 2 && thought.odds_pct < 150;
}

bool wants_to_fight(const Hero& quarry, Thought& thought) {
  const Perception& seen = thought.seen;
  const int odds = seen.odds_pct(quarry.position());
  // Without minions a hero does little to a core, so one who cannot win kills those first.
  if (makes_last_stand(thought)) {
    const Vec2 core = seen.rules.battle.sites[thought.memory.plan.place].position;
    return odds >= odds_to_fight_on_pct || count_near(seen.enemy_minions, core, metres(9)) == 0;
  }
  if (!can_get_at(quarry, odds >= odds_to_dive_pct, thought)) return false;
  const bool is_joined = is_called(PingReason::attack, thought) || is_called(PingReason::help, thought) ||
                         std::ranges::any_of(seen.allies, [&](const Hero* ally) {
                           return is_within(ally->position(), quarry.position(), metres(7)) &&
                                  (has_just_hurt(quarry, *ally, seen.world) ||
                                   (ally != &seen.self && has_just_hurt(*ally, quarry, seen.world)));
                         });
  const bool is_helpless = quarry.mover.stunned_until > seen.now + 2 * seen.reaction;
  if (odds >= (is_joined || is_helpless ? odds_to_fight_on_pct : odds_to_attack_pct))
    thought.memory.fights_until = seen.now + commitment;
  return seen.now < thought.memory.fights_until;
}

/// The way out of a hostile area that will still strike when it can have moved.
std::optional<Vec2> way_out_of_areas(const Thought& thought) {
  const Perception& seen = thought.seen;
  for (const Area& area : seen.world.areas) {
    if (area.origin.team == thought.self.team) continue;
    const SkillRules& skill = area.origin.skill(seen.rules);
    const AreaRules& rules = skill.areas[area.index];
    const Ticks last_pulse = area.next_pulse + rules.interval * (rules.pulses - area.pulses_done - 1);
    if (rules.for_allies || (skill.areas_follow() && !skill.channel) ||
        last_pulse < seen.now + 2 * seen.reaction)
      continue;
    const Vec2 offset = thought.soon - area.position;
    if (!is_within(offset, {}, rules.radius + body_radius)) continue;
    if (rules.arc_steps >= Angle::per_turn / 2)
      return is_within(offset, {}, metres(1)) ? seen.fountain() - thought.soon : offset;
    const int off_aim = shortest_arc(area.direction, angle_of(offset));
    if (std::abs(off_aim) <= rules.arc_steps * 2 / 3)
      return unit_vector(Angle::wrapped(area.direction.steps + (off_aim < 0 ? -1 : 1) * Angle::per_turn / 4));
  }
  return std::nullopt;
}

/// The way out of the line of a shot that an enemy in view is winding up, if there is time.
std::optional<Vec2> way_out_of_shots(const Thought& thought) {
  const Perception& seen = thought.seen;
  for (const Hero* enemy : seen.enemies) {
    const Cast& cast = enemy->mover.cast;
    if (cast.releases_at + lasting_ms(500) <= seen.now || cast.slot == protocol::attack_slot) continue;
    const SkillRules& skill = skill_of(cast, rules_of(*enemy, seen.rules), seen.rules);
    if (!skill.missile || skill.aim == Aim::target) continue;
    const Vec2 way = unit_vector(cast.aim);
    const Vec2 side = across(way, thought.self.team);
    const Vec2 offset = thought.soon - cast.from.position;
    const Fixed along = Fixed::from_raw(wide_dot(offset, way) / Fixed::one);
    const Fixed aside = Fixed::from_raw(wide_dot(offset, side) / Fixed::one);
    const Ticks arrives =
        cast.releases_at + Ticks{along.scaled(ticks_per_second, skill.missile->speed.raw).raw};
    if (along > Fixed{} && along < skill.range + body_radius &&
        std::max(aside, -aside) < skill.missile->radius + body_radius.scaled(2, 1) &&
        arrives > seen.now + seen.reaction + lasting_ms(100)) {
      return aside < Fixed{} ? Vec2{} - side : side;
    }
  }
  return std::nullopt;
}

}  // namespace

Decision flee(const Thought& thought) {
  return {Stance::flee, thought.threat, thought.seen.fountain()};
}

bool can_recall(const Perception& seen) {
  const Vec2 here = seen.self.position();
  const auto is_after_it = [&](const Creature* creature) {
    return creature->mover.cast.target == seen.self.id && seen.is_near(*creature, metres(6));
  };
  if (seen.has(Change::bots_play_as_a_team) && (count_near(seen.enemy_minions, here, metres(7)) > 0 ||
                                                std::ranges::any_of(seen.monsters, is_after_it))) {
    return false;
  }
  return seen.nearest_enemy(metres(13)) == nullptr && seen.now - seen.self.hurt_at > lasting_ms(1500) &&
         seen.tower_over(here) == nullptr;
}

Decision go_home(const Thought& thought) {
  const Perception& seen = thought.seen;
  const Vec2 here = thought.self.position();
  if (is_within(here, seen.fountain(), seen.rules.battle.fountain_radius.scaled(2, 3)))
    return {Stance::trade, thought.threat};
  return can_recall(seen) && !is_within(here, seen.fountain(), shortest_recall) ? Decision{.recalls = true}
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

bool can_get_at(const Hero& quarry, bool is_far_ahead, const Thought& thought) {
  const Perception& seen = thought.seen;
  const Hero& self = thought.self;
  const Vec2 stand = thought.stand_for(quarry);
  if (seen.tower_over(stand) != nullptr || seen.tower_over(self.position()) != nullptr) {
    const bool may_dive =
        is_far_ahead && health_pct(self) > 50 && quarry.health < 5 * thought.blow_on(quarry);
    if (!may_dive) return false;
  }
  const Battle& battle = seen.rules.battle;
  if (is_within(stand, battle.fountains[index_of(quarry.team)], battle.fountain_radius + metres(2)))
    return false;

  // A healthy enemy who is out of reach and running cannot be caught.
  const bool runs_away = quarry.mover.stick &&
                         wide_dot(unit_vector(*quarry.mover.stick), quarry.position() - self.position()) > 0;
  if (runs_away && seen.has(Change::bots_play_as_a_team) &&
      quarry.mover.speed_now() >= self.mover.speed_now() &&
      !seen.is_near(quarry, std::max(seen.range + metres(2), metres(6)))) {
    return false;
  }
  return !runs_away || seen.is_near(quarry, seen.range + metres(4)) || health_pct(quarry) <= 35;
}

bool can_finish_quarry(int odds_needed_pct, const Thought& thought) {
  const Perception& seen = thought.seen;
  const Hero* quarry = thought.quarry;
  return quarry != nullptr && seen.is_near(*quarry, seen.range + metres(2)) &&
         seen.tower_over(thought.stand_for(*quarry)) == nullptr && health_pct(*quarry) < 35 &&
         thought.odds_pct >= odds_needed_pct;
}

std::optional<Decision> keep_recalling(Thought& thought) {
  if (!is_recalling(thought.self.mover) || thought.seen.nearest_enemy(metres(8)) != nullptr)
    return std::nullopt;
  return Decision{.recalls = true};
}

std::optional<Decision> go_home_when_hurt(Thought& thought) {
  const Perception& seen = thought.seen;
  bool& is_going_home = thought.memory.is_going_home;
  const int health = health_pct(thought.self);
  const Vec2 here = thought.self.position();
  if (makes_last_stand(thought)) {
    // The fountain is a few steps away, but a core that is falling cannot wait even for that.
    const bool is_falling = health_pct(seen.world.creatures[thought.memory.plan.place]) < 35;
    is_going_home = !is_falling && health < (is_going_home ? 60 : 20);
  } else {
    const bool is_in_base = is_within(here, seen.fountain(), metres(16));
    const bool is_idle = health < (is_in_base ? 65 : 45) && seen.difficulty.weighs_odds &&
                         !thought.memory.intent.target && can_recall(seen);
    const bool is_in_fountain = is_within(here, seen.fountain(), seen.rules.battle.fountain_radius);
    if (health < seen.difficulty.retreat_health_pct || is_idle || (is_in_fountain && health < 70))
      is_going_home = true;
    if (health >= (is_in_fountain ? 85 : 65)) is_going_home = false;
  }
  if (!is_going_home) return std::nullopt;
  return can_finish_quarry(odds_to_fight_on_pct, thought) ? thought.attack(*thought.quarry, Stance::fight)
                                                          : go_home(thought);
}

std::optional<Decision> back_off_when_outmatched(Thought& thought) {
  const Perception& seen = thought.seen;
  if (!seen.difficulty.weighs_odds || makes_last_stand(thought)) return std::nullopt;
  const bool holds = is_sheltered(thought.self.position(), seen);
  const bool is_outmatched = holds ? thought.odds_pct < odds_to_hold_a_tower_pct
                                   : thought.odds_pct < odds_to_stay_pct || is_outnumbered(thought);
  if (is_outmatched || (!holds && is_mobbed(thought) && seen.now >= thought.memory.fights_until))
    thought.memory.backs_off_until = seen.now + lasting_ms(1200);
  if (is_outmatched && !is_fit(thought.self)) thought.memory.is_going_home = true;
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

std::optional<Decision> join_fight(Thought& thought) {
  const Perception& seen = thought.seen;
  if (thought.quarry != nullptr) return std::nullopt;
  const Hero* besieger = makes_last_stand(thought) ? seen.nearest_enemy(metres(20)) : nullptr;
  if (besieger != nullptr) return Decision{Stance::trade, nullptr, besieger->position()};
  if (!seen.difficulty.weighs_odds || !is_fit(thought.self)) return std::nullopt;
  for (const Hero* enemy : seen.enemies) {
    const Vec2 place = enemy->position();
    if (!seen.is_near(*enemy, metres(24)) || count_near(seen.allies, place, metres(10)) == 0 ||
        (thought.objective.is_urgent && !is_within(place, thought.objective.post, metres(15)))) {
      continue;
    }
    if (seen.tower_over(place) == nullptr && seen.odds_pct(place) >= odds_to_fight_on_pct)
      return Decision{Stance::trade, nullptr, place};
  }
  return std::nullopt;
}

std::optional<Decision> keep_clear_of_group(Thought& thought) {
  const Perception& seen = thought.seen;
  const EnemyGroup& group = seen.group;
  const Vec2 here = thought.self.position();
  const Vec2 post = thought.objective.post;
  if (!seen.difficulty.weighs_odds || !is_within(here, group.place, metres(26)) || thought.defends_core() ||
      group.size <
          count_near(seen.allies, here, metres(15)) + count_near(seen.allies, group.place, metres(8)) + 2 ||
      !is_within(group.place, nearest_on_segment(group.place, here, post), metres(13))) {
    return std::nullopt;
  }
  const Fixed their_depth = length(group.place - seen.fountain());
  const bool is_cut_off = !is_within(here, seen.fountain(), their_depth - metres(4));
  const bool post_is_behind = is_within(post, seen.fountain(), their_depth) && is_sheltered(post, seen);
  if (post_is_behind && !is_cut_off) return std::nullopt;
  if (is_cut_off && can_recall(seen)) return Decision{.recalls = true};
  if (is_cut_off)
    return Decision{Stance::flee, thought.threat, here + normalised(here - group.place) * metres(4)};
  return is_within(here, group.place, metres(16)) ? flee(thought) : Decision{};
}

void sidestep(const Thought& thought, Decision& decision) {
  std::optional<Vec2> way = way_out_of_areas(thought);
  if (!way) way = way_out_of_shots(thought);
  if (way) {
    decision.goal = thought.soon + normalised(*way) * metres(3);
    decision.stops_within = {};
    return;
  }
  const Hero* threat = thought.threat;
  if (threat == nullptr || decision.stance == Stance::flee || !thought.is_pressed_by(*threat)) return;
  // It shoots as it gives ground.
  decision.goal = thought.seen.fountain();
  decision.stops_within = {};
  decision.holds_fire = false;
  if (decision.target == nullptr || !thought.reaches(*decision.target)) decision.target = threat;
}

}  // namespace forestep::ai
