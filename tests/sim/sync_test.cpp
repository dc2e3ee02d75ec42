#include <gtest/gtest.h>

#include "shared/sim/snapshot.hpp"
#include "tests/sim/stage.hpp"

namespace forestep::sim {
namespace {

/// Runs each frame twice: on the world as it is, and on one restored from its snapshot with fresh scratch
/// memory. Whatever the rules keep outside the snapshot makes the two differ.
void expect_in_sync(Stage& stage, int frames, auto&& give_orders) {
  Bytes snapshot;
  hash_of(stage.world, snapshot);
  for (int frame = 1; frame <= frames; ++frame) {
    give_orders();
    std::ranges::sort(stage.next.commands, protocol::runs_before);
    World restored = read_snapshot(snapshot, stage.rules);
    FrameReport fresh;
    run_frame(restored, stage.rules, stage.next, fresh);
    const std::uint64_t expected = hash_of(restored, snapshot);
    ASSERT_EQ(hash_of(stage.run(1).world, snapshot), expected) << "in frame " << frame;
    ASSERT_EQ(stage.report.events.size(), fresh.events.size()) << "in frame " << frame;
  }
}

TEST(SyncTest, EveryFrameOfABotMatchOnTheArenaRunsTheSameFromItsSnapshot) {
  Stage stage(test::rules_of("arena"));
  stage.world = new_world(stage.rules, {}, 3, 2);
  while (!stage.world.winner && stage.world.now() < std::chrono::minutes{40} && !HasFailure())
    expect_in_sync(stage, 150, [] {});
  EXPECT_TRUE(stage.world.winner);
}

TEST(SyncTest, EveryFrameOfAScriptedMatchOnYardRunsTheSameFromItsSnapshot) {
  Stage stage(test::rules_of("yard"));
  Random random{5};
  expect_in_sync(stage, 1800, [&] { stage.random_orders(random); });
}

TEST(SyncTest, AMatchThatInheritsTheMemoryOfOtherMatchesEqualsAFreshOne) {
  const auto play = [](const char* map, std::uint64_t seed, FrameReport& report, Bytes& snapshot) {
    const Rules& rules = test::rules_of(map);
    World world = new_world(rules, {}, 3, seed);
    std::vector<std::uint64_t> hashes(900);
    for (std::uint64_t& hash : hashes) {
      run_frame(world, rules, {}, report);
      hash = hash_of(world, snapshot);
    }
    return hashes;
  };
  FrameReport report;
  Bytes snapshot;
  const std::vector<std::uint64_t> fresh = play("arena", 1, report, snapshot);
  EXPECT_NE(play("arena", 2, report, snapshot), fresh);
  play("duel", 3, report, snapshot);
  EXPECT_EQ(play("arena", 1, report, snapshot), fresh);
}

TEST(Snapshot, IsLeftInTheBufferThatAHashIsGivenWhateverThatHeld) {
  const World world = new_world(test::rules_of("duel"), 1, 1);
  Bytes snapshot(100'000, 7);
  const std::uint8_t* memory = snapshot.data();
  EXPECT_EQ(hash_of(world, snapshot), hash_of(world));
  EXPECT_EQ(hash_of(read_snapshot(snapshot, test::rules_of("duel"))), hash_of(world));
  EXPECT_EQ(snapshot.data(), memory);
}

}  // namespace
}  // namespace forestep::sim
