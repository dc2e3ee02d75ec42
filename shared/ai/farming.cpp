// What a bot does about minions, monsters and structures on the way to its objective.

#include "shared/ai/tactics.hpp"
#include "shared/sim/targeting.hpp"

namespace forestep::ai {
namespace {

constexpr Fixed farming_range = metres(9);

/// Of those that it can hit safely: one in reach with the least health, or else the nearest.
const Creature* best_of(std::span<const Creature* const> creatures, const Thought& thought,
                        auto&& is_wanted) {
  const Perception& seen = thought.seen;
  const Creature* best = nullptr;
  const auto cost = [&](const Creature& creature) {
    return std::pair(thought.reaches(creature) ? Fixed{} : seen.distance_to(creature), creature.health);
  };
  for (const Creature* creature : creatures) {
    if (!seen.is_near(*creature, farming_range + metres(is_structure(creature->kind) ? 2 : 0)) ||
        !is_wanted(*creature) || seen.tower_to_fear(thought.stand_for(*creature)) != nullptr) {
      continue;
    }
    if (best == nullptr || cost(*creature) < cost(*best)) best = creature;
  }
  return best;
}

const Creature* minion_that_dies_of(int blows, const Thought& thought) {
  if (!thought.seen.difficulty.times_last_hits) return nullptr;
  return best_of(thought.seen.enemy_minions, thought, [&](const Creature& minion) {
    return minion.health <= thought.blow_on(minion) * blows + thought.blow_on(minion) / 4;
  });
}

std::optional<Decision> farm(const Creature* creature, const Thought& thought) {
  if (creature == nullptr) return std::nullopt;
  return thought.attack(*creature, Stance::farm);
}

}  // namespace

std::optional<Decision> take_last_hit(Thought& thought) {
  const Creature* minion = minion_that_dies_of(1, thought);
  if (minion == nullptr || !thought.seen.is_near(*minion, thought.seen.range + metres(3)))
    return std::nullopt;
  return farm(minion, thought);
}

std::optional<Decision> attack_structure(Thought& thought) {
  const Perception& seen = thought.seen;
  const auto is_open = [&](const Creature& structure) {
    return !is_guarded(structure, seen.world, seen.rules);
  };
  return farm(best_of(seen.enemy_structures, thought, is_open), thought);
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
    decision->target = nullptr;
  return decision;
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
