#pragma once

#include "shared/ai/ai.hpp"
#include "shared/ai/steering.hpp"
#include "shared/sim/progress.hpp"
#include "shared/sim/spawning.hpp"
#include "shared/sim/vision.hpp"
#include "tests/sim/stage.hpp"

namespace forestep::ai {

/// Blue's seats. Orange's same hero is `enemy` further on.
inline constexpr int knight = 0;
inline constexpr int ranger = 1;
inline constexpr int mage = 2;
inline constexpr int rogue = 3;
inline constexpr int cleric = 4;
inline constexpr int enemy = 5;

inline constexpr std::size_t middle_lane = 1;

inline Vec2 spot(double x, double y) {
  return {millimetres(static_cast<int>(x * 1000)), millimetres(static_cast<int>(y * 1000))};
}

/// The arena with no waves and no monsters, and ten heroes who stand at home until they are put somewhere.
struct ArenaStage : Stage {
  ArenaStage() : Stage(test::rules_of("arena")) {
    rules.battle.first_wave = never;
    std::vector<Pick> picks(10);
    for (std::uint8_t seat = 0; seat < 10; ++seat)
      picks[seat] = {static_cast<std::uint8_t>(seat / 5), static_cast<std::uint8_t>(seat % 5)};
    world = new_world(rules, picks, 3, 1);
    std::ranges::fill(world.camps_return_at, lasting_ms(1'000'000));
    run(1);
  }

  Hero& put(int seat, double x, double y) {
    world.heroes[seat].mover.body.position = spot(x, y);
    update_vision(world, rules);
    return world.heroes[seat];
  }

  /// A bot of the best level, which has learnt nothing and has no gold.
  Hero& bot(int seat, double x, double y) {
    world.heroes[seat].bot_level = 3;
    world.heroes[seat].gold = 0;
    return put(seat, x, y);
  }

  UnitId add(std::string_view key, Team team, double x, double y, std::size_t place = middle_lane) {
    const auto type = std::ranges::find(rules.creatures, key, &UnitRules::key) - rules.creatures.begin();
    const UnitId id = spawn(world, rules, static_cast<std::uint8_t>(type), team, spot(x, y), place).id;
    update_vision(world, rules);
    return id;
  }

  /// One that stays where it is.
  UnitId add_still(std::string_view key, Team team, double x, double y) {
    const UnitId id = add(key, team, x, y);
    creature(id).mover.stunned_until = never;
    return id;
  }

  /// The outer tower of the middle lane.
  UnitId tower(Team team) {
    const auto is_it = [&](const Site& site) { return site.lane == middle_lane && site.team == team; };
    return world.creatures[std::ranges::find_if(rules.battle.sites, is_it) - rules.battle.sites.begin()].id;
  }

  void attack(int seat, UnitId target) {
    order(attack_order(world.heroes[seat], *world.find(target)), 0, seat);
  }

  /// False if it has not come true within that time.
  bool run_until(int seconds, auto&& is_true) {
    for (int frame = 0; frame < seconds * frames_per_second && !is_true(); ++frame) run(1);
    return is_true();
  }

  bool casts(int seat, int slot, int seconds) {
    const Ticks from = world.now();
    return run_until(seconds,
                     [&] { return hero(seat).cast.slot == slot && hero(seat).cast.started >= from; });
  }

  Creature& creature(UnitId id) { return static_cast<Creature&>(*world.find(id)); }
  std::optional<UnitId> target_of(UnitId id) { return creature(id).memory.target; }
};

inline bool is_hurt(const Unit& unit) {
  return unit.hurt_at != long_ago;
}

}  // namespace forestep::ai
