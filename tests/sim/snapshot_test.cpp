#include "shared/sim/snapshot.hpp"

#include <gmock/gmock.h>

#include <functional>

#include "shared/protocol/recorder.hpp"
#include "tests/core/fault_of.hpp"
#include "tests/sim/battle_stage.hpp"

namespace forestep::sim {
namespace {

std::string snapshot_fault(const Bytes& bytes, const Rules& rules, std::size_t seats = 0) {
  return test::fault_of([&] { read_snapshot(bytes, rules, seats); });
}

TEST(Snapshot, OfARealMatchIsAcceptedAndHasTheSameHash) {
  for (const char* map : {"yard", "duel", "arena"}) {
    Stage stage(test::rules_of(map));
    if (stage.rules.team_size > 0) stage.world = new_world(stage.rules, {}, 3, 1);
    Random random{1};
    for (int round = 0; round < 30; ++round) {
      ASSERT_EQ(hash_of(read_snapshot(to_bytes(stage.world), stage.rules)), hash_of(stage.world));
      stage.random_orders(random).run(37);
    }
  }
}

TEST(Snapshot, ThatIsCutPaddedTooLargeOrOfAnotherMatchIsRefused) {
  const Rules& yard = test::rules_of("yard");
  const Bytes sound = to_bytes(new_world(yard, 2, 1));
  EXPECT_EQ(snapshot_fault({sound.begin(), sound.end() - 1}, yard), "the snapshot is damaged or cut short");
  Bytes padded = sound;
  padded.insert(padded.begin(), 0x80);
  EXPECT_EQ(snapshot_fault(padded, yard), "the snapshot is damaged or cut short");
  EXPECT_THAT(snapshot_fault(Bytes(protocol::max_snapshot_bytes + 1), yard),
              testing::HasSubstr("larger than"));
  EXPECT_THAT(snapshot_fault(sound, test::rules_of("duel")), testing::HasSubstr("unsound"));
  EXPECT_EQ(snapshot_fault(sound, yard, 2), "no fault");
  EXPECT_EQ(snapshot_fault(sound, yard, 3), "the snapshot is unsound: heroes.count is 2, not from 3 to 10");
}

TEST(Snapshot, AFalseCountOfHeroesAllocatesNoMoreThanTheBytesHold) {
  Bytes bytes = to_bytes(std::size_t{100'000});
  bytes.resize(100'010, 0xFF);
  std::vector<Hero> heroes;
  ByteReader(bytes).read(heroes);
  EXPECT_LE(heroes.capacity(), 1U);
}

TEST(Snapshot, AWorldThatWouldCrashOrStallTheRulesIsRefusedByTheFieldsName) {
  BattleStage stage("range = 9\nmissile = { speed = 1, radius = 0.1, pierces = true }");
  stage.order({protocol::Verb::learn}).run(1).order(cast_order(0)).run(5);
  ASSERT_EQ(stage.world.missiles.size(), 1U);
  ASSERT_EQ(snapshot_fault(to_bytes(stage.world), stage.rules), "no fault");

  const std::vector<std::pair<std::string, std::function<void(World&)>>> cases{
      {"heroes[1].mover.now", [](World& world) { world.heroes[1].mover.now = long_ago; }},
      {"heroes[0].mover.facing", [](World& world) { world.heroes[0].mover.facing = {5000}; }},
      {"heroes[0].mover.cast.point", [](World& world) { world.heroes[0].mover.cast.point.x = metres(2000); }},
      {"heroes[0].mover.cast.slot",
       [](World& world) { world.heroes[0].mover.cast.slot = protocol::cast_slots; }},
      {"heroes[0].hurt_at", [](World& world) { world.heroes[0].hurt_at = Ticks::min(); }},
      {"heroes[0].stats", [](World& world) { world.heroes[0].stats[Stat::armor] = -100; }},
      {"heroes[0].seen_by", [](World& world) { world.heroes[0].seen_by = {}; }},
      {"heroes[0].items", [](World& world) { world.heroes[0].items = {200}; }},
      {"heroes[0].memory.plan.place",
       [](World& world) {
         world.heroes[0].memory.plan = {BotPlan::Task::defend, 99};
       }},
      {"heroes[2].seat", [](World& world) { world.heroes[2].seat = Seat{77}; }},
      {"creatures[0].type", [](World& world) { world.creatures[0].type = 99; }},
      {"creatures[0].health", [](World& world) { world.creatures[0].health = 0; }},
      {"creatures[1].id", [](World& world) { world.creatures[1].id = world.creatures[0].id; }},
      {"creatures.count", [](World& world) { world.creatures.pop_back(); }},
      {"missiles[0].origin.caster", [](World& world) { world.missiles[0].origin.caster = UnitId{9}; }},
      {"missiles[0].origin is a skill without", [](World& world) { world.missiles[0].origin.slot = 4; }},
      {"areas[0].index", [](World& world) { world.areas.push_back({world.missiles[0].origin}); }},
      {"areas.count",
       [](World& world) {
         for (int count = 0; count < 500; ++count)
           world.missiles.emplace_back(world.missiles[0]).id = world.new_id();
       }},
      {"place is a camp that is full",
       [&](World& world) {
         const std::uint8_t type = stage.rules.battle.camps[0].types[0];
         for (int count = 0; count < 2; ++count) spawn(world, stage.rules, type, Team::neutral, {}, 0);
       }},
      {"winner", [](World& world) { world.winner = Team::neutral; }},
  };
  for (const auto& [fault, spoil] : cases) {
    World world = stage.world;
    spoil(world);
    EXPECT_THAT(snapshot_fault(to_bytes(world), stage.rules), testing::HasSubstr(fault));
  }
}

}  // namespace
}  // namespace forestep::sim
