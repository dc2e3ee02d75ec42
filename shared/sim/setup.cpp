// How a match begins: who plays what, and where.

#include <algorithm>
#include <limits>

#include "shared/sim/progress.hpp"
#include "shared/sim/spawning.hpp"
#include "shared/sim/vision.hpp"
#include "shared/sim/walkers.hpp"

namespace forestep::sim {
namespace {

void settle_teams(std::vector<Pick>& picks, std::size_t team_size) {
  std::array<std::size_t, 2> members{};
  for (Pick& pick : picks) {
    if (pick.team >= members.size() || members[pick.team] == team_size) pick.team = Pick::any;
    if (pick.team != Pick::any) ++members[pick.team];
  }
  for (Pick& pick : picks) {
    if (pick.team != Pick::any) continue;
    pick.team = members[1] < members[0] ? 1 : 0;
    ++members[pick.team];
  }
}

/// Each bot takes a hero of a role that its team lacks, or failing that, one that its team lacks.
void settle_heroes(std::vector<Pick>& picks, const std::vector<UnitRules>& heroes, std::uint64_t seed) {
  Random random{seed};
  for (Pick& pick : picks) {
    if (pick.hero < heroes.size()) continue;
    const auto likeness = [&](std::size_t hero) {
      int sum = 0;
      for (const Pick& other : picks) {
        if (other.team != pick.team || other.hero >= heroes.size()) continue;
        sum += other.hero == hero ? max_seats : heroes[other.hero].role == heroes[hero].role ? 1 : 0;
      }
      return sum;
    };
    std::pair<int, std::uint64_t> best{std::numeric_limits<int>::max(), 0};
    std::size_t chosen = 0;
    for (std::size_t hero = 0; hero < heroes.size(); ++hero) {
      if (const std::pair rank(likeness(hero), random.next()); rank < best) {
        best = rank;
        chosen = hero;
      }
    }
    pick.hero = static_cast<std::uint8_t>(chosen);
  }
}

void settle_mirrored_heroes(std::vector<Pick>& picks, std::size_t heroes, std::uint64_t seed) {
  // Both teams go through the heroes from the same place, so teams of bots mirror each other.
  const std::uint64_t first = Random{seed}.below(heroes);
  for (Pick& pick : picks) {
    if (pick.hero < heroes) continue;
    for (std::size_t tried = 0; tried < heroes; ++tried) {
      const auto hero = static_cast<std::uint8_t>((first + tried) % heroes);
      const bool is_taken = std::ranges::any_of(
          picks, [&](const Pick& other) { return other.team == pick.team && other.hero == hero; });
      if (is_taken && tried + 1 < heroes) continue;
      pick.hero = hero;
      break;
    }
  }
}

void add_hero(World& world, const Rules& rules, Pick pick, Vec2 start, std::uint8_t bot_level) {
  const auto seat = static_cast<Seat>(world.heroes.size());
  Hero& hero = world.heroes.emplace_back(
      Hero{{hero_id(seat), pick.hero, Kind::hero, static_cast<Team>(pick.team)}, seat});
  hero.bot_level = bot_level;
  hero.memory.random = {world.random.next()};
  hero.mover = {.body = {start, rules.terrain.ground_height(start)}, .home = start};
  if (rules.team_size == 0) {
    hero.ranks.fill(1);
  } else {
    hero.level = rules.battle.start_level;
    hero.gold = rules.battle.start_gold;
    hero.mover.facing = hero.mover.heading = angle_of(Vec2{} - start);
  }
  for (int slot = 0; slot <= protocol::recall_slot; ++slot) {
    const bool is_unlearnt = slot < protocol::skill_slots && hero.ranks[slot] == 0;
    if (is_unlearnt || rules_of(hero, rules).skills[slot].name.empty()) hero.mover.ready_at[slot] = never;
  }
  const UnitRules& type = rules_of(hero, rules);
  for (const std::uint8_t status : type.innate) give_innate(hero, status, rules);
  if (pick.spell < rules.spells.size()) give_innate(hero, rules.spells[pick.spell], rules);
  if (type.builds.size() > 1)
    hero.build = static_cast<std::uint8_t>(hero.memory.random.below(type.builds.size()));
  refresh_stats(hero, rules);
}

}  // namespace

std::vector<Pick> lineup(const Rules& rules, std::span<const Pick> people, std::uint64_t seed) {
  std::vector<Pick> picks(people.begin(), people.end());
  if (rules.team_size == 0) {
    for (Pick& pick : picks) {
      pick = {static_cast<std::uint8_t>(Team::neutral),
              pick.hero < rules.heroes.size() ? pick.hero : std::uint8_t{0}};
    }
    return picks;
  }
  picks.resize(2 * rules.team_size);
  settle_teams(picks, rules.team_size);
  if (rules.has(Change::mixed_teams)) {
    settle_heroes(picks, rules.heroes, seed);
  } else {
    settle_mirrored_heroes(picks, rules.heroes.size(), seed);
  }
  Random random{~seed};
  for (Pick& pick : picks) {
    if (pick.spell >= rules.spells.size() && !rules.spells.empty())
      pick.spell = static_cast<std::uint8_t>(random.below(rules.spells.size()));
  }
  return picks;
}

World new_world(const Rules& rules, std::span<const Pick> people, int bot_level, std::uint64_t seed) {
  World world{.rules_version = rules.version, .random = {seed}};
  if (rules.team_size > 0) world.bot_level = static_cast<std::uint8_t>(std::clamp(bot_level, 1, 3));
  std::array<std::size_t, 3> next_start{0, rules.team_size, 0};
  for (const Pick pick : lineup(rules, people, seed)) {
    const bool is_person = world.heroes.size() < people.size();
    add_hero(world, rules, pick, rules.starts[next_start[pick.team]++], is_person ? 0 : world.bot_level);
  }
  place_walkers(world, rules);
  raise_structures(world, rules);
  if (rules.team_size > 0) update_vision(world, rules);
  return world;
}

World new_world(const Rules& rules, std::size_t people, std::uint64_t seed) {
  constexpr int middling = 2;
  return new_world(rules, std::vector<Pick>(people), middling, seed);
}

}  // namespace forestep::sim
