#pragma once

// A small battle with round numbers, so that tests of the rules do not depend on the game's balance.

#include "shared/content/bundle.hpp"
#include "shared/sim/progress.hpp"
#include "shared/sim/spawning.hpp"
#include "shared/sim/vision.hpp"
#include "tests/sim/stage.hpp"

namespace forestep::sim {

inline constexpr const char* battle_map = R"(version = 1
name = "test"
size = [120, 60]
mirror = "middle"
heroes = ["tester"]
units = "u"
items = "i"
starts = [[-56, 0], [-56, 2]]
wall = [{ box = [[-1, -25], [1, -20]], height = 1 }]
brush = [{ disc = [0, 25], radius = 3 }]
lane = [{ name = "only", route = [[0, 0]], towers = [[-20, 2], [-35, 2]] }]
camp = [{ at = [-30, -25], units = ["beast"], first_ms = 200000, respawn_ms = 5000 }]
[battle]
fountain = [-56, 0]
fountain_radius = 4
core = [-46, 0]
core_unit = "core"
tower_unit = "tower"
wave = ["grunt", "grunt"]
siege = "ram"
siege_every = 2
first_wave_ms = 300000
wave_interval_ms = 10000
breach_pct = 50
start_gold = 1000
start_level = 1
gold_per_second = 0
experience_per_second = 0
respawn_ms = 2000
respawn_per_level_ms = 1000
recall_ms = 2000
surrender_from_ms = 1000
)";

inline constexpr const char* battle_units = R"(version = 1
unit = [
{ key = "grunt", name = "G", kind = "minion", radius = 0.4, speed = 0.5, gold = 30, experience = 60, stats = { health = 100 }, growth = { health = 20 } },
{ key = "ram", name = "R", kind = "minion", radius = 0.4, speed = 0.5 },
{ key = "tower", name = "T", kind = "tower", radius = 1, team_gold = 100, stats = { health = 1000 } },
{ key = "core", name = "C", kind = "core", radius = 1, stats = { health = 100 } },
{ key = "beast", name = "B", kind = "monster", radius = 1, speed = 0.5, team_gold = 50, empowers_ms = 10000, stats = { health = 200 } },
]
)";

inline constexpr const char* battle_items = R"(version = 1
item = [
{ key = "plate", name = "P", price = 500, stats = { armor = 100, resist = 300, health = 200 } },
{ key = "boots", name = "B", price = 100, stats = { speed_pct = 25, attack_speed_pct = 100, cooldown_pct = 90, lifesteal_pct = 50 } },
{ key = "crown", name = "C", price = 5000, stats = { power = 1 } },
]
)";

/// Its first skill is the one given.
inline content::Bundle battle_bundle(const std::string& skill = "") {
  const std::string head = "[[skill]]\nname = 's'\ncooldown_ms = 5000\n";
  const std::string hero =
      "version = 1\nname = 'Tester'\nspeed = 4\ngold = 200\nexperience = 50\nbuild = ['boots', 'plate']\n"
      "stats = { health = 1000, attack = 100, power = 50 }\ngrowth = { health = 100 }\n"
      "attack = { look = 'steel', range = 2, interval_ms = 1000, wind_up_ms = 200 }\n";
  return {{"map.toml", battle_map},
          {{"tester.toml", hero + head + skill + "\n" + head + head}},
          content::TextFile{"units.toml", battle_units},
          content::TextFile{"items.toml", battle_items}};
}

/// The same with two heroes 4 m apart in the open. A first press learns the skill.
inline content::Bundle duel_bundle(const std::string& skill) {
  content::Bundle bundle = battle_bundle(skill);
  const std::string starts = "[[-56, 0], [-56, 2]]";
  bundle.map.text.replace(bundle.map.text.find(starts), starts.size(), "[[-2, 15]]");
  return bundle;
}

/// Seats 0 and 2 are blue, 1 and 3 orange. The first two stand 2 m apart, far from all; the rest are at home.
struct BattleStage : Stage {
  explicit BattleStage(const std::string& skill = "") : BattleStage(battle_bundle(skill)) {}
  explicit BattleStage(const content::Bundle& bundle) : Stage(content::parse_rules(bundle)) {
    put(0, 0, 15).put(1, 2, 15);
    for (Hero& each : world.heroes) learn(each, 0, rules);
  }

  BattleStage& put(int seat, double x, double y) {
    world.heroes[seat].mover.body.position = at(x, y);
    update_vision(world, rules);
    return *this;
  }
  UnitId add(std::uint8_t type, Team team, double x, double y) {
    return spawn(world, rules, type, team, at(x, y), 0).id;
  }
  static Vec2 at(double x, double y) {
    return {millimetres(static_cast<int>(x * 1000)), millimetres(static_cast<int>(y * 1000))};
  }

  /// Casts, and waits for a second.
  BattleStage& cast(int slot, int seat = 0, Angle aim = to_east) {
    order(cast_order(slot, aim), 0, seat).run(15);
    return *this;
  }
  BattleStage& attack(int seat = 0) { return cast(protocol::attack_slot, seat); }

  Hero& unit(int seat) { return world.heroes[seat]; }
  int lost(int seat) { return unit(seat).stats[Stat::health] - unit(seat).health; }
};

inline constexpr std::uint8_t grunt = 0;
inline constexpr std::uint8_t beast = 4;

}  // namespace forestep::sim
