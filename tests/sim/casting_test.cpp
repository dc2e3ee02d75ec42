#include <gtest/gtest.h>

#include "tests/sim/stage.hpp"

namespace forestep::sim {
namespace {

constexpr const char* five_metres_apart = "[[0, 0], [5, 0]]";

void run_to_impact(Stage& stage) {
  for (int frame = 0; frame < 30 && stage.run(1).report.impacts.empty(); ++frame) {
  }
  ASSERT_EQ(stage.report.impacts.size(), 1);
}

TEST(Casting, EachSkillCoolsDownForExactlyOneSecond) {
  for (const int slot : {root_slot, dash_slot, bolt_slot}) {
    for (const int offset : {19, 20}) {
      Stage stage(square_with(""));
      EXPECT_TRUE(stage.obeys(cast_order(slot), 20));
      EXPECT_EQ(stage.run(14).obeys(cast_order(slot), offset), offset == 20) << slot;
    }
  }
}

TEST(Casting, ALockedHeroCannotCastAndSpendsNoCooldown) {
  Stage stage(square_with(""));
  EXPECT_TRUE(stage.obeys(cast_order(root_slot)));
  EXPECT_FALSE(stage.obeys(cast_order(dash_slot)));
  EXPECT_TRUE(stage.run(4).obeys(cast_order(dash_slot)));
}

TEST(Root, HoldsTheHeroFor400MsAndThenTheLatestStickActs) {
  Stage stage(square_with(""));
  stage.order(move_order(to_east)).order(cast_order(root_slot)).run(1);
  EXPECT_NEAR(in_metres(stage.report.travel[0].blocked.x), 4.0 / 15, 1e-4);
  stage.order(move_order(to_north)).run(5);
  EXPECT_EQ(stage.hero().body.position, Vec2{});
  EXPECT_NEAR(stage.run(9).y(), 2.4, 0.001);
}

TEST(Dash, CoversThreeMetresIn400MsWhateverTheStickSays) {
  Stage stage(square_with(""));
  stage.order(move_order(to_north)).order(cast_order(dash_slot));
  EXPECT_EQ(stage.run(3).x(), 1.5);
  EXPECT_EQ(stage.run(3).x(), 3);
  EXPECT_EQ(stage.y(), 0);
  EXPECT_GT(stage.run(1).y(), 0.26);
}

TEST(Dash, EndsAtAWallButLocksForItsWholeTime) {
  Stage stage(square_with("wall = [{box = [[2, -5], [2.1, 5]], height = 1}]"));
  stage.order(move_order(to_north)).order(cast_order(dash_slot)).run(6);
  EXPECT_NEAR(stage.x(), 1.6, 0.03);
  EXPECT_EQ(stage.y(), 0);
}

TEST(Dash, FromBesideAWallGoesAlongItButNotThroughIt) {
  Stage stage(square_with("wall = [{box = [[0.4, -5], [0.5, 5]], height = 1}]"));
  EXPECT_NEAR(stage.order(cast_order(dash_slot)).run(15).x(), 0, 0.001);
  EXPECT_NEAR(stage.order(cast_order(dash_slot, to_north)).run(15).y(), 3, 0.001);
}

TEST(Dash, NeverEndsInAGapTooNarrowToWalkOutOf) {
  Stage stage(square_with(
      "wall = [{box = [[2, 0.397], [9, 1]], height = 1}, {box = [[2, -1], [9, -0.397]], height = 1}]"));
  EXPECT_NEAR(stage.order(cast_order(dash_slot)).run(15).x(), 2, 0.1);
  EXPECT_LT(stage.order(move_order(to_west)).run(15).x(), -1.9);
}

TEST(Bolt, KnocksItsVictimBackOneMetreAndStunsForOneSecond) {
  Stage stage(square_with("", five_metres_apart));
  run_to_impact(stage.order(cast_order(bolt_slot)));
  EXPECT_EQ(stage.report.impacts.at(0).victim, hero_id(Seat{1}));
  EXPECT_TRUE(stage.world.missiles.empty());
  stage.order(move_order(to_north), 0, 1);
  EXPECT_FALSE(stage.obeys(cast_order(dash_slot), 1, 1));
  EXPECT_EQ(stage.run(14).x(1), 6);
  EXPECT_EQ(stage.y(1), 0);
  EXPECT_NEAR(stage.run(15).y(1), 4, 0.001);
}

TEST(Bolt, HitsOnlyTheFirstInItsWay) {
  Stage stage(square_with("", "[[0, 0], [5.1, 0], [5, 0]]"));
  run_to_impact(stage.order(cast_order(bolt_slot)));
  EXPECT_EQ(stage.hero(1).stunned_until, Ticks{0});
  EXPECT_GT(stage.hero(2).stunned_until, Ticks{0});
}

TEST(Bolt, EndsAtItsRangeOrAtTheThinnestWall) {
  for (const Rules& rules :
       {square_with("", "[[0, 0], [13, 0]]"),
        square_with("wall = [{box = [[2, -5], [2.1, 5]], height = 1}]", five_metres_apart)}) {
    Stage stage(rules);
    run_to_impact(stage.order(cast_order(bolt_slot)));
    EXPECT_FALSE(stage.report.impacts.at(0).victim);
  }
}

TEST(Bolt, KnocksNobodyIntoAWall) {
  Stage stage(square_with("wall = [{box = [[5.8, -5], [7, 5]], height = 1}]", five_metres_apart));
  EXPECT_NEAR(stage.order(cast_order(bolt_slot)).run(30).x(1), 5.4, 0.03);
}

TEST(Locks, ASecondStunLastsFromItsOwnHit) {
  Stage stage(square_with("", "[[0, 0], [5, 0], [-1, 0]]"));
  run_to_impact(stage.order(cast_order(bolt_slot)));
  stage.order(move_order(to_north)).order(cast_order(bolt_slot), 0, 2);
  run_to_impact(stage.run(1));
  EXPECT_EQ(stage.hero(1).locked_until(), stage.world.now() + Ticks{ticks_per_second});
  EXPECT_EQ(stage.run(15).x(1), 7);
}

TEST(Locks, AStunEndsADashAndOutlastsItsLock) {
  Stage stage(square_with("", five_metres_apart));
  stage.order(cast_order(bolt_slot)).run(3).order(cast_order(dash_slot, to_west), 0, 1);
  run_to_impact(stage);
  const double hit_at = stage.x(1);
  EXPECT_GT(hit_at, 2.1);
  stage.order(move_order(to_north), 0, 1).run(15);
  EXPECT_EQ(stage.x(1), hit_at + 1);
  EXPECT_EQ(stage.y(1), 0);
}

TEST(Locks, AStunCancelsABoltThatIsWindingUp) {
  Stage stage(square_with("", "[[0, 0], [1, 0]]"));
  stage.order(cast_order(bolt_slot));
  EXPECT_TRUE(stage.obeys(cast_order(bolt_slot, to_west), 48, 1));
  EXPECT_EQ(stage.run(15).hero(0).stunned_until, Ticks{0});
}

TEST(Locks, AStunDoesNotLiftAHeroWhoseDashGrazesALedge) {
  Stage stage(square_with("ledge = [{box = [[1, 0.247], [9, 5]], height = 1.5}]", "[[0, 0], [2, -2]]"));
  stage.rules.heroes[0].skills[bolt_slot].missile->knock_back = {};
  stage.order(cast_order(dash_slot)).order(cast_order(bolt_slot, to_north), 0, 1);
  run_to_impact(stage);
  ASSERT_GT(stage.hero().stunned_until, Ticks{0});
  EXPECT_EQ(stage.run(5).height(), 0);
}

}  // namespace
}  // namespace forestep::sim
