#include <algorithm>

#include "shared/ai/retired/retired.hpp"
#include "shared/sim/targeting.hpp"

namespace forestep::ai::retired {
namespace {

/// A team gathers at the large monster for the first part of each period, and then gives up for a while.
constexpr Ticks hunt_period = lasting_ms(150'000);
constexpr Ticks hunt_patience = lasting_ms(40'000);

/// The core if it is beset; else a tower that the bot can reach in time, or the last of a lane.
const Creature* structure_to_defend(const Perception& seen, bool is_grouped, bool has_lane) {
  const Creature* chosen = nullptr;
  for (const Creature* structure : seen.own_structures) {
    if (is_guarded(*structure, seen.world, seen.rules)) continue;
    const auto heroes = count_near(seen.enemies, structure->position(), siege_radius);
    const auto minions = count_near(seen.enemy_minions, structure->position(), siege_radius);
    const bool is_core = structure->kind == Kind::core;
    const bool is_beset = minions > 0 && heroes >= (has_lane || is_grouped ? 2 : 1);
    if (!is_beset && !(is_core && heroes + minions > 0)) continue;
    const auto nearer = std::ranges::count_if(seen.allies, [&](const Hero* ally) {
      return ally != &seen.self &&
             is_within(ally->position(), structure->position(), seen.distance_to(*structure));
    });
    if (nearer > heroes) continue;
    if (is_core) return structure;
    const bool is_last = is_within(structure->position(), seen.fountain(), metres(30));
    if (is_last || seen.is_near(*structure, metres(is_grouped ? 45 : 30))) chosen = structure;
  }
  return chosen;
}

/// Everybody is told when the large monster comes and goes.
std::optional<std::size_t> large_camp_to_take(const Perception& seen) {
  const std::vector<Camp>& camps = seen.rules.battle.camps;
  if (seen.now < seen.difficulty.groups_from || seen.allies.size() < 3) return std::nullopt;
  for (std::size_t camp = 0; camp < camps.size(); ++camp) {
    if (!is_large(camps[camp], seen.rules) || seen.world.camps_return_at[camp] != never) continue;
    const bool is_engaged = std::ranges::any_of(seen.monsters, [&](const Creature* monster) {
      return monster->place == camp && seen.now - monster->hurt_at < lasting_ms(3000);
    });
    if (is_engaged || (seen.now - seen.difficulty.groups_from) % hunt_period < hunt_patience) return camp;
  }
  return std::nullopt;
}

/// The enemy structure that is too near to falling to walk away from.
const Creature* structure_to_finish(const Perception& seen, bool is_grouped) {
  const auto found = std::ranges::find_if(seen.enemy_structures, [&](const Creature* structure) {
    return seen.is_near(*structure, metres(20)) && !is_guarded(*structure, seen.world, seen.rules) &&
           (structure->kind == Kind::core || (is_grouped && seen.dead_enemies >= 2));
  });
  return found != seen.enemy_structures.end() ? *found : nullptr;
}

}  // namespace

std::optional<BotPlan> finish_siege(const Perception& seen) {
  const Creature* structure = structure_to_finish(seen, plays_grouped(seen));
  if (structure == nullptr) return std::nullopt;
  return plan_for(BotPlan::Task::push, lane_of(*structure, seen.rules).value_or(weakest_lane(seen)));
}

std::optional<BotPlan> defend_structure(const Perception& seen) {
  const Creature* structure = structure_to_defend(seen, plays_grouped(seen), own_lane(seen).has_value());
  if (structure == nullptr) return std::nullopt;
  return plan_for(BotPlan::Task::defend, structure->place);
}

std::optional<BotPlan> take_large_camp(const Perception& seen) {
  const std::optional<std::size_t> camp = large_camp_to_take(seen);
  if (!camp) return std::nullopt;
  return plan_for(BotPlan::Task::large_camp, *camp);
}

}  // namespace forestep::ai::retired
