// Content at its limits, and the game's own.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "shared/protocol/recorder.hpp"
#include "shared/sim/release.hpp"
#include "shared/sim/snapshot.hpp"
#include "shared/sim/summons.hpp"
#include "tests/sim/battle_stage.hpp"

namespace forestep::sim::limits_test {
namespace {

/// Nothing dies, every lane and camp is full, and slow missiles and statuses are everywhere.
content::Bundle crowded_bundle() {
  const std::string tough =
      "stats = { health = 50000, regen = 2000, attack = 1, power = 2000, armor = 2000, resist = 2000 }\n"
      "attack = { look = 'fire', range = 30, interval_ms = 200, wind_up_ms = 50, missile_speed = 1 }\nsight "
      "= 50\n";
  const auto eight = [](const char* key) {
    return fmt::format("[{0}, {0}, {0}, {0}, {0}, {0}, {0}, {0}]", key);
  };
  std::string map = R"(version = 1
name = 'crowd'
size = [160, 160]
mirror = 'middle'
heroes = ['h']
units = 'u'
items = 'i'
starts = [[-12, 0], [-12, 2], [-12, 4], [-12, 6], [-12, 8]]
)";
  for (int lane = 0; lane < 4; ++lane) {
    map += fmt::format(
        "[[lane]]\nname = 'l'\nroute = [[0, {0}]]\ntowers = [[-50, {0}], [-55, {0}], [-60, {0}], [-65, "
        "{0}]]\n",
        10 * lane - 15);
  }
  for (int camp = 0; camp < 16; ++camp) {
    map += fmt::format("[[camp]]\nat = [{}, {}]\nunits = {}\nfirst_ms = 0\nrespawn_ms = 5000\n",
                       -3 - 4 * (camp % 4), 12 + 4 * (camp / 4), eight("'monster'"));
  }
  const std::string pace = battle_map;
  map +=
      "[battle]\nfountain = [-75, 0]\nfountain_radius = 1\ncore = [-20, 0]\ncore_unit = 'core'\ntower_unit = "
      "'tower'\n"
      "siege = 'minion'\nsiege_every = 1\nfirst_wave_ms = 100\nwave = " +
      eight("'minion'") + "\n" + pace.substr(pace.find("wave_interval_ms"));
  std::string units = "version = 1\n";
  for (const char* kind : {"minion", "monster", "tower", "core"})
    units += fmt::format("[[unit]]\nkey = '{0}'\nname = 'U'\nkind = '{0}'\nradius = 0.2\nspeed = 5\n{1}",
                         kind, tough);
  std::string hero = "version = 1\nname = 'H'\nspeed = 12\n" + tough +
                     "[[summon]]\nkey = 's'\nname = 'S'\nspeed = 5\n" + tough;
  for (int skill = 0; skill < protocol::skill_slots; ++skill) {
    hero += "[[skill]]\nname = 'S'\ncooldown_ms = 0\nsummon = 's'\nsummon_ms = 60000\n";
    for (int area = 0; area < 3; ++area)
      hero += fmt::format(
          "[[skill.area]]\nradius = 30\npulses = 20\ninterval_ms = 2000\ndamage = {{ base = 1 }}\nslow_pct = "
          "1\nslow_ms = 9000\ngives = 's{}'\n",
          3 * skill + area);
  }
  for (int status = 0; status < 9; ++status)
    hero += fmt::format("[[status]]\nkey = 's{}'\nname = 'S'\nduration_ms = 600000\n", status);
  return {{"map.toml", map},
          {{"h.toml", hero}},
          content::TextFile{"u.toml", units},
          content::TextFile{"i.toml", "version = 1"}};
}

TEST(ContentAtItsLimits, CannotMakeAWorldThatIsTooLargeForASnapshot) {
  const Rules rules = content::parse_rules(crowded_bundle());
  World world = new_world(rules, std::vector<Pick>(max_seats), 1, 1);
  // Late in a match, times take the most bytes.
  world.frame = protocol::max_match_frames - 600;
  for_each_living(world, [&](Unit& unit) { unit.mover.now = world.now(); });
  for (Hero& hero : world.heroes) {
    hero.level = max_level;
    for (int slot = 0; slot < protocol::skill_slots; ++slot) learn(hero, slot, rules);
  }
  FrameReport report;
  std::size_t most_bytes = 0;
  for (protocol::Sequence sequence = 1; sequence <= 500; ++sequence) {
    protocol::Frame frame;
    for (const Hero& hero : world.heroes)
      frame.commands.push_back({hero.seat, sequence, Ticks{0}, cast_order(sequence % 3)});
    run_frame(world, rules, frame, report);
    if (sequence % 20 == 0) most_bytes = std::max(most_bytes, to_bytes(world).size());
  }
  constexpr std::size_t sites_and_monsters = 34 + 256;
  constexpr std::size_t minions = std::size_t{8} * max_minions_in_a_lane;
  EXPECT_GT(world.creatures.size(), sites_and_monsters + minions);
  EXPECT_LE(world.creatures.size(), sites_and_monsters + minions + 2 * max_seats * max_summons);
  EXPECT_GE(count_skill_shots(world), max_skill_shots);
  EXPECT_LE(world.missiles.size(), max_missiles);
  EXPECT_LT(most_bytes, protocol::max_snapshot_bytes * 3 / 4)
      << "the rest is for what this content leaves small";
  EXPECT_EQ(hash_of(read_snapshot(to_bytes(world), rules)), hash_of(world));
  testing::Test::RecordProperty("most_bytes", static_cast<int>(most_bytes));
}

TEST(TheArena, HasTwoHeroesForEachRoleEachWithItsOwnModelAPassiveAndSeveralBuilds) {
  const Rules& rules = test::rules_of("arena");
  ASSERT_EQ(rules.heroes.size(), 10U);
  for (const UnitRules& hero : rules.heroes) {
    EXPECT_EQ(std::ranges::count(rules.heroes, hero.role, &UnitRules::role), 2) << hero.key;
    EXPECT_EQ(std::ranges::count(rules.heroes, hero.model, &UnitRules::model), 1) << hero.key;
    EXPECT_TRUE(hero.passive) << hero.key;
    EXPECT_GE(hero.builds.size(), 2U) << hero.key;
  }
  EXPECT_GE(rules.items.size(), 24U);
  EXPECT_EQ(rules.spells.size(), 3U);
}

TEST(TheArena, EveryBuildCanBeBoughtToItsEnd) {
  const Rules& rules = test::rules_of("arena");
  for (std::uint8_t type = 0; type < 10; ++type) {
    for (std::size_t build = 0; build < rules.heroes[type].builds.size(); ++build) {
      Hero hero = new_world(rules, std::vector<Pick>{{0, type}}, 1, 1).heroes[0];
      for (int earnings = 0; earnings < 200; ++earnings) {
        hero.gold += 100;
        if (const std::optional<std::uint8_t> item = suggested_item(hero, rules, build))
          buy(hero, *item, rules);
      }
      for (const std::uint8_t item : rules.heroes[type].builds[build].items)
        EXPECT_TRUE(has_had(hero, item, rules))
            << rules.heroes[type].key << " lacks " << rules.items[item].key;
    }
  }
}

}  // namespace
}  // namespace forestep::sim::limits_test
