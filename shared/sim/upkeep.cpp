#include "shared/sim/upkeep.hpp"

#include "shared/sim/progress.hpp"

namespace forestep::sim {
namespace {

// Of a hero's full health, each second, from its own fountain and from the enemy's:
constexpr int fountain_heal_pct = 20;
constexpr int fountain_damage_pct = 40;

/// A monster that has been left alone for this long recovers quickly.
constexpr Ticks monster_calm_time = std::chrono::seconds{5};

/// More often than once a second, so that it is seen to flow.
constexpr int fountain_pulses_per_second = 5;

void run_fountains(Hero& hero, FrameEnd& end) {
  const Battle& battle = end.rules.battle;
  const auto is_in = [&](Team owner) {
    return !hero.dead &&
           is_within(hero.position(), battle.fountains[index_of(owner)], battle.fountain_radius);
  };
  const auto pulse = [&](int pct) {
    return hero.stats[Stat::health] * pct / (100 * fountain_pulses_per_second) + 1;
  };
  if (is_in(hero.team)) heal(hero, pulse(fountain_heal_pct));
  if (is_in(opponent_of(hero.team))) hurt(hero, pulse(fountain_damage_pct), DamageType::pure, hero.id, end);
}

void sample_gold(World& world) {
  if (world.now() % gold_sample_interval != Ticks{0} || world.gold_history.size() == max_gold_samples) return;
  world.gold_history.reserve(max_gold_samples);
  TeamGold& sample = world.gold_history.emplace_back();
  for (const Hero& hero : world.heroes) sample.earned[index_of(hero.team)] += hero.score.gold_earned;
}

}  // namespace

void run_upkeep(FrameEnd& end) {
  if (end.rules.team_size > 0 && end.rules.has(Change::statuses)) sample_gold(end.world);
  World& world = end.world;
  const bool second_is_over = world.frame % frames_per_second == 0;
  for_each_living(world, [&](Unit& unit) {
    if (world.now() >= unit.shield_until) unit.shield = 0;
    if (!second_is_over) return;
    const bool is_calm = unit.kind == Kind::monster && world.now() - unit.hurt_at >= monster_calm_time;
    heal(unit, unit.stats[Stat::regen] + (is_calm ? unit.stats[Stat::health] / 4 : 0));
  });
  if (end.rules.team_size == 0) return;
  for (Hero& hero : world.heroes) {
    if (world.frame % (frames_per_second / fountain_pulses_per_second) == 0) run_fountains(hero, end);
    if (!second_is_over) continue;
    earn(hero, end.rules.battle.gold_per_second);
    gain_experience(hero, end.rules.battle.experience_per_second, end.rules, end.report);
  }
}

}  // namespace forestep::sim
