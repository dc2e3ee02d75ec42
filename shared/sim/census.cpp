#include "shared/sim/census.hpp"

#include "shared/sim/world.hpp"

namespace forestep::sim {
namespace {

void list_sightings(Sightings& seen, Team team, const World& world) {
  seen.dead_enemies = 0;
  for (auto* list : {&seen.allies, &seen.enemies}) list->clear();
  for (const Hero& hero : world.heroes) {
    const bool is_ally = hero.team == team;
    if (hero.dead && !is_ally) ++seen.dead_enemies;
    if (!hero.dead && hero.is_seen_by(team)) (is_ally ? seen.allies : seen.enemies).push_back(&hero);
  }
  for (auto* list : {&seen.own_minions, &seen.enemy_minions, &seen.own_structures, &seen.enemy_structures,
                     &seen.monsters, &seen.own_summons, &seen.enemy_summons}) {
    list->clear();
  }
  for (const Creature& creature : world.creatures) {
    if (creature.dead || !creature.is_seen_by(team)) continue;
    const bool is_own = creature.team == team;
    if (creature.kind == Kind::monster) {
      seen.monsters.push_back(&creature);
    } else if (creature.summon) {
      (is_own ? seen.own_summons : seen.enemy_summons).push_back(&creature);
    } else if (creature.kind == Kind::minion) {
      (is_own ? seen.own_minions : seen.enemy_minions).push_back(&creature);
    } else {
      (is_own ? seen.own_structures : seen.enemy_structures).push_back(&creature);
    }
  }
}

}  // namespace

bool has_just_hurt(const Hero& attacker, const Hero& victim, const World& world) {
  const Ticks at = victim.attacked_by_at[index_of(attacker.seat)];
  return at > Ticks{0} && world.now() - at <= std::chrono::seconds{1};
}

void Census::tally(const World& world) {
  for (const Team team : {Team::blue, Team::orange}) list_sightings(seen_by[index_of(team)], team, world);
  aggressors.clear();
  for (const Hero& hero : world.heroes) {
    const auto is_victim = [&](const Hero& other) { return has_just_hurt(hero, other, world); };
    if (std::ranges::any_of(world.heroes, is_victim)) aggressors.push_back(&hero);
  }
  hurt_monsters.clear();
  for (const Creature& creature : world.creatures) {
    if (creature.kind == Kind::monster && world.now() - creature.hurt_at <= std::chrono::seconds{1})
      hurt_monsters.push_back(&creature);
  }
}

Census census_of(const World& world, const Rules& rules) {
  Census census;
  census.grid.fill(world, rules);
  census.tally(world);
  return census;
}

}  // namespace forestep::sim
