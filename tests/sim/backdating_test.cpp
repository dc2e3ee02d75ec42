#include <gtest/gtest.h>

#include "shared/core/bad_input.hpp"
#include "shared/sim/snapshot.hpp"
#include "tests/sim/stage.hpp"

namespace forestep::sim {
namespace {

using namespace std::chrono_literals;

constexpr const char* alone = "[[0, 0]]";
constexpr const char* beside_an_enemy = "[[0, 0], [0, -10]]";

Stage stage_with(const std::string& starts, const std::string& shapes = "") {
  Rules rules = square_with(shapes, starts);
  rules.grace = test::rules_of("field").grace;
  rules.grace_near_enemies = test::rules_of("field").grace_near_enemies;
  Stage stage(std::move(rules));
  stage.run(45);
  return stage;
}

/// Runs a frame that begins with this order, and tells by how much it was back-dated.
Ticks run_late(Stage& stage, protocol::Order order, Ticks late) {
  stage.order(order).next.commands.back().late = late;
  return stage.run(1).report.commands.back().backdated_by;
}

TEST(Backdating, ABurstOfLateCommandsEndsWhereTheyWouldHaveOnTime) {
  const std::string wall = "wall = [{ box = [[1, 1], [5, 2]], height = 3 }]";
  Stage on_time = stage_with(alone, wall);
  on_time.order(move_order(to_east), 10).run(5).order(cast_order(dash_slot, to_east), 20).run(8);
  on_time.order(move_order(to_north), 30).run(8);

  Stage stalled = stage_with(alone, wall);
  stalled.run(20)
      .order(move_order(to_east))
      .order(cast_order(dash_slot, to_east))
      .order(move_order(to_north));
  stalled.next.commands[0].late = 20 * frame_length - Ticks{10};
  stalled.next.commands[1].late = 15 * frame_length - Ticks{20};
  stalled.next.commands[2].late = 7 * frame_length - Ticks{30};
  stalled.run(1);
  EXPECT_GT(on_time.x(), 4);
  EXPECT_EQ(stalled.hero(), on_time.hero());
}

TEST(Backdating, TheGraceIsShortIfEitherPathComesNearAnEnemy) {
  const auto backdated = [](const std::string& starts, std::optional<Angle> before, Angle after) {
    Stage stage = stage_with(starts);
    if (before) stage.order(move_order(*before));
    return run_late(stage.run(30), move_order(after), protocol::max_lateness);
  };
  EXPECT_EQ(backdated(alone, std::nullopt, to_east), 1500ms);
  EXPECT_EQ(backdated(beside_an_enemy, std::nullopt, to_east), 200ms);
  EXPECT_EQ(backdated("[[0, 0], [18, 0]]", std::nullopt, to_west), 1500ms);
  EXPECT_EQ(backdated("[[0, 0], [18, 0]]", std::nullopt, to_east), 200ms);
  EXPECT_EQ(backdated("[[0, 0], [19, 0]]", to_east, to_west), 200ms);
}

TEST(Backdating, TheShortGraceIsUsedUpAndComesBackSlowly) {
  Stage stage = stage_with(beside_an_enemy);
  EXPECT_EQ(run_late(stage, {}, Ticks{960}), 200ms);
  EXPECT_LT(run_late(stage.run(5), {}, Ticks{960}), 50ms);
  EXPECT_EQ(run_late(stage.run(120), {}, Ticks{960}), 200ms);
}

TEST(Backdating, NoShotIsDodgedAfterTheFactAndAHitSetsANewAnchor) {
  Stage stage = stage_with(beside_an_enemy);
  stage.order(cast_order(bolt_slot, to_north), 0, 1).run(1);
  while (stage.hero().stunned_until == Ticks{0}) ASSERT_EQ(run_late(stage, {}, Ticks{100}), Ticks{0});
  const Ticks stunned_until = stage.hero().stunned_until;
  EXPECT_EQ(run_late(stage.run(1), move_order(to_east), Ticks{190}), frame_length);
  EXPECT_EQ(stage.hero().stunned_until, stunned_until);
  EXPECT_NEAR(stage.x(), 0, 0.01);
}

TEST(Backdating, ALateShotStillTakesItsWholeWindUp) {
  Stage stage = stage_with(alone);
  const Ticks now = stage.world.now();
  EXPECT_EQ(run_late(stage, cast_order(bolt_slot), Ticks{960}), 1s);
  ASSERT_EQ(stage.run(1).report.launches.size(), 1U);
  EXPECT_EQ(stage.report.launches[0].origin.released_at, now + 100ms);
}

TEST(Backdating, NothingReachesBackPastAnAbsenceOrWithTheGraceOff) {
  Stage stage = stage_with(alone);
  stage.order({protocol::Verb::away}).run(10).order({protocol::Verb::back}).run(3);
  EXPECT_LE(run_late(stage, move_order(to_east), Ticks{960}), 3 * frame_length);

  Stage off(square_with(""));
  EXPECT_EQ(run_late(off.run(30), move_order(to_east), Ticks{960}), Ticks{0});
}

TEST(Backdating, ForgedLatenessGivesNoSpeedAndEverySnapshotIsSound) {
  Stage stage = stage_with("[[-19, 0]]");
  const Ticks start = stage.world.now() - stage.rules.grace;
  Random random{3};
  for (int count = 0; count < 30; ++count) {
    run_late(stage, random.below(4) == 0 ? protocol::Order{} : move_order(to_east),
             Ticks(random.below(4096)));
    stage.run(static_cast<int>(random.below(4)));
    EXPECT_LE(stage.x() + 19, 4.001 * (stage.world.now() - start).count() / ticks_per_second);
    stage.world = read_snapshot(to_bytes(stage.world), stage.rules, 1);
  }
  stage.world.heroes[0].anchor->now = Ticks{0};
  EXPECT_THROW(read_snapshot(to_bytes(stage.world), stage.rules, 1), BadInput);
}

}  // namespace
}  // namespace forestep::sim
