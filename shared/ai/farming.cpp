// What a bot does about minions, monsters and structures on the way to its objective.

#include "shared/ai/tactics.hpp"
#include "shared/sim/targeting.hpp"

namespace forestep::ai {
namespace {

/// Standing there would put it in reach of an enemy who is stronger.
bool is_exposed(Vec2 stand, const Thought& thought) {
  const Hero* threat = thought.threat;
  return threat != nullptr && thought.odds_pct < 70 && thought.seen.has(Change::bots_play_as_a_team) &&
         stand != thought.self.position() && !thought.defends_core() &&
         is_within(stand, threat->position(), attack_range(*threat, thought.seen.rules) + metres(1));
}

/// What the minion will have left when a blow that is decided on now lands.
std::int64_t health_when_hit(const Creature& minion, const Thought& thought) {
  const Perception& seen = thought.seen;
  if (!seen.has(Change::bots_play_as_a_team)) return minion.health;
  const SkillRules& blow = rules_of(thought.self, seen.rules).skills[protocol::attack_slot];
  Ticks wait = seen.reaction + blow.wind_up;
  if (blow.missile) wait += Ticks{seen.range.scaled(ticks_per_second, blow.missile->speed.raw).raw};
  std::int64_t health = minion.health;
  for (const Creature* own : seen.own_minions) {
    if (own->mover.cast.target != minion.id) continue;
    const Ticks interval = std::max(own->mover.cooldowns[protocol::attack_slot], frame_length);
    health -= std::int64_t{own->stats[Stat::attack]} * wait.count() / interval.count();
  }
  return health;
}

/// Of those that it can hit safely: one in reach with the least health, or else the nearest.
const Creature* best_of(std::span<const Creature* const> creatures, const Thought& thought,
                        auto&& is_wanted) {
  const Perception& seen = thought.seen;
  // Far enough to notice a structure from where it waits out of its reach.
  const Fixed farming_range = metres(seen.has(Change::bots_play_as_a_team) ? 11 : 9);
  const Creature* best = nullptr;
  const auto cost = [&](const Creature& creature) {
    return std::pair(thought.reaches(creature) ? Fixed{} : seen.distance_to(creature), creature.health);
  };
  for (const Creature* creature : creatures) {
    if (!seen.is_near(*creature, farming_range + metres(is_structure(creature->kind) ? 2 : 0)) ||
        !is_wanted(*creature)) {
      continue;
    }
    const Vec2 stand = thought.stand_for(*creature);
    if (seen.tower_to_fear(stand) != nullptr || is_exposed(stand, thought)) continue;
    if (best == nullptr || cost(*creature) < cost(*best)) best = creature;
  }
  return best;
}

const Creature* minion_that_dies_of(int blows, const Thought& thought) {
  if (!thought.seen.difficulty.times_last_hits) return nullptr;
  return best_of(thought.seen.enemy_minions, thought, [&](const Creature& minion) {
    const std::int64_t blow = thought.blow_on(minion);
    const std::int64_t spare = thought.seen.has(Change::bots_play_as_a_team) ? 0 : blow / 4;
    return minion.health <= blow * (blows + 2) && health_when_hit(minion, thought) <= blow * blows + spare;
  });
}

std::optional<Decision> farm(const Creature* creature, const Thought& thought) {
  if (creature == nullptr) return std::nullopt;
  return thought.attack(*creature, Stance::farm);
}

/// It is needed elsewhere, and soon.
bool is_hurrying(const Thought& thought) {
  return thought.objective.is_urgent &&
         !is_within(thought.self.position(), thought.objective.post, metres(18));
}

}  // namespace

std::optional<Decision> finish_structure(Thought& thought) {
  const Perception& seen = thought.seen;
  for (const Creature* structure : seen.enemy_structures) {
    if (!seen.is_near(*structure, seen.range + metres(4))) continue;
    const std::int64_t blows =
        (structure->kind == Kind::core ? 6 : 3) * count_near(seen.allies, structure->position(), metres(9));
    if (structure->health <= blows * thought.blow_on(*structure) &&
        count_near(seen.own_minions, structure->position(), metres(10)) > 0) {
      return thought.attack(*structure, Stance::farm);
    }
  }
  return std::nullopt;
}

std::optional<Decision> kill_besieging_minions(Thought& thought) {
  if (thought.memory.plan.task != BotPlan::Task::defend) return std::nullopt;
  const Vec2 site = thought.seen.rules.battle.sites[thought.memory.plan.place].position;
  const auto besieges = [&](const Creature& minion) {
    return is_within(minion.position(), site, siege_radius);
  };
  return farm(best_of(thought.seen.enemy_minions, thought, besieges), thought);
}

std::optional<Decision> take_last_hit(Thought& thought) {
  if (is_hurrying(thought)) return std::nullopt;
  const Creature* minion = minion_that_dies_of(1, thought);
  if (minion == nullptr || !thought.seen.is_near(*minion, thought.seen.range + metres(3)))
    return std::nullopt;
  return farm(minion, thought);
}

std::optional<Decision> attack_structure(Thought& thought) {
  const Perception& seen = thought.seen;
  if (is_hurrying(thought)) return std::nullopt;
  const auto is_open = [&](const Creature& structure) {
    return !is_guarded(structure, seen.world, seen.rules);
  };
  return farm(best_of(seen.enemy_structures, thought, is_open), thought);
}

std::optional<Decision> attack_summon(Thought& thought) {
  if (is_hurrying(thought)) return std::nullopt;
  const auto is_in_the_way = [&](const Creature& summon) {
    return thought.reaches(summon) || thought.threat == nullptr;
  };
  return farm(best_of(thought.seen.enemy_summons, thought, is_in_the_way), thought);
}

std::optional<Decision> attack_monster(Thought& thought) {
  const auto is_of_camp = [&](const Creature& monster) { return thought.objective.camp == monster.place; };
  return farm(best_of(thought.seen.monsters, thought, is_of_camp), thought);
}

std::optional<Decision> attack_minions(Thought& thought) {
  const auto is_on_its_way = [&](const Creature& minion) {
    return is_within(minion.position(), thought.objective.post, metres(18));
  };
  std::optional<Decision> decision =
      farm(best_of(thought.seen.enemy_minions, thought, is_on_its_way), thought);
  // It holds its blow for the last hit.
  if (decision && !thought.objective.is_pushing && minion_that_dies_of(2, thought) != nullptr)
    decision->holds_fire = true;
  return decision;
}

std::optional<Decision> recall_to_post(Thought& thought) {
  const Perception& seen = thought.seen;
  const Vec2 post = thought.objective.post;
  if (is_within(thought.self.position(), post, metres(30)) ||
      is_within(thought.self.position(), post, way_by_recall(post, thought.self, seen.rules)) ||
      !can_recall(seen)) {
    return std::nullopt;
  }
  return Decision{.recalls = true};
}

std::optional<Decision> go_to_post(Thought& thought) {
  const Perception& seen = thought.seen;
  const Vec2 here = thought.self.position();
  Vec2 post = seen.rules.terrain.pushed_out(thought.objective.post, {});
  if (const Creature* tower = seen.tower_to_fear(post)) post = short_of(*tower, thought.objective.lane, seen);
  const bool must_leave = seen.tower_to_fear(here) != nullptr;
  const bool is_there = is_within(here, post, metres(thought.memory.stick || must_leave ? 1 : 3));
  return Decision{Stance::farm, nullptr, is_there ? std::nullopt : std::optional(post)};
}

}  // namespace forestep::ai
