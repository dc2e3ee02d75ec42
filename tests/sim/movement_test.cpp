#include <gtest/gtest.h>

#include "tests/sim/stage.hpp"

namespace forestep::sim {
namespace {

TEST(Walking, CoversFourMetresASecondInAnyDirection) {
  for (int steps = 0; steps < Angle::per_turn; steps += 171) {
    Stage stage(square_with(""));
    stage.order(move_order(Angle::wrapped(steps))).run(15);
    EXPECT_NEAR(std::hypot(stage.x(), stage.y()), 4, 0.001) << steps;
    EXPECT_EQ(angle_of(stage.hero().body.position).steps, steps);
  }
}

TEST(Walking, StartsAndStopsAtTheCommandsOffsetsInsideAFrame) {
  Stage stage(square_with(""));
  stage.order(move_order(to_east), 13).order({}, 61).run(3);
  EXPECT_NEAR(stage.x(), 4.0 * 48 / ticks_per_second, 1e-4);
}

TEST(Walking, TheLaterOfTwoCommandsAtOneMomentWins) {
  Stage stage(square_with(""));
  stage.order(move_order(to_east), 0).order(move_order(to_north), 0).run(15);
  EXPECT_EQ(stage.x(), 0);
  EXPECT_NEAR(stage.y(), 4, 0.001);
}

TEST(Walking, TurningTakesTimeButDoesNotDelayTheWalk) {
  Stage stage(square_with(""));
  stage.order(move_order({3072})).run(1);
  EXPECT_EQ(stage.hero().facing.steps, 4096 - 14 * 64);
  EXPECT_NEAR(stage.y(), -4.0 / 15, 1e-4);
  EXPECT_EQ(stage.run(1).hero().facing.steps, 3072);
}

TEST(Walking, HeroesDoNotBlockEachOther) {
  Stage stage(square_with("", "[[0, 0], [2, 0]]"));
  EXPECT_NEAR(stage.order(move_order(to_east)).run(15).x(), 4, 0.001);
  EXPECT_EQ(stage.x(1), 2);
}

TEST(Walls, AHeroSlidesAlongOneWithTheSpeedThatIsLeft) {
  Stage stage(square_with("wall = [{box = [[1, -15], [2, 15]], height = 1}]"));
  stage.order(move_order(to_north_east)).run(30);
  EXPECT_NEAR(stage.x(), 0.6, 0.001);
  EXPECT_NEAR(stage.y(), 8 * std::sqrt(0.5), 0.002);
}

TEST(Walls, AHeroSlidesRoundAPillar) {
  Stage stage(square_with("wall = [{disc = [2, -0.3], radius = 0.8, height = 1}]"));
  stage.order(move_order(to_east)).run(45);
  EXPECT_GT(stage.x(), 8);
  EXPECT_NEAR(stage.y(), 0.9, 0.01);
}

TEST(Walls, AHeroRestsInACornerAndCanLeaveIt) {
  for (const char* corner :
       {"", "wall = [{box = [[1, -5], [2, 3]], height = 1}, {box = [[-5, 2], [2, 3]], height = 1}]",
        "wall = [{line = [[-1, 2], [5, 5]], radius = 0.3, height = 1}, {line = [[2, -1], [5, 5]], radius = "
        "0.3, height = 1}]"}) {
    SCOPED_TRACE(corner);
    Stage stage(square_with(corner));
    const Vec2 rest = stage.order(move_order(to_north_east)).run(150).hero().body.position;
    EXPECT_LT(length(stage.run(7).hero().body.position - rest), millimetres(2));
    EXPECT_EQ(stage.rules.terrain.overlap(rest, {}), Fixed{});
    stage.order(move_order({2560})).run(15);
    EXPECT_NEAR(in_metres(length(stage.hero().body.position - rest)), 4, 0.01);
  }
}

TEST(Water, SlowsAHeroToThreeFifths) {
  Stage stage(square_with("water = [{box = [[1, -5], [10, 5]], depth = 0.8}]"));
  const double from = stage.order(move_order(to_east)).run(15).x();
  EXPECT_EQ(stage.footing(), Footing::swim);
  EXPECT_NEAR(stage.height(), -0.8, 0.001);
  EXPECT_NEAR(stage.run(15).x() - from, 2.4, 0.001);
  EXPECT_EQ(stage.run(45).footing(), Footing::walk);
  EXPECT_EQ(stage.height(), 0);
}

constexpr const char* ledge_to_the_east = "ledge = [{box = [[1, -15], [5, 15]], height = 1.5}]";

TEST(Ledges, AHeroClimbsAFaceWalksOverTheTopAndFallsOffTheFarSide) {
  Stage stage(square_with(ledge_to_the_east));
  const double low = stage.order(move_order(to_east)).run(5).height();
  EXPECT_EQ(stage.footing(), Footing::climb);
  EXPECT_NEAR(stage.run(6).height() - low, 0.8, 0.001);
  EXPECT_NEAR(stage.x(), 0.75, 0.002);
  EXPECT_EQ(stage.run(9).footing(), Footing::walk);
  EXPECT_EQ(stage.height(), 1.5);
  int frames_falling = 0;
  for (int frame = 0; frame < 30; ++frame) frames_falling += stage.run(1).footing() == Footing::fall ? 1 : 0;
  EXPECT_NEAR(frames_falling, 15 * std::sqrt(2 * 1.5 / 20), 1);
  EXPECT_EQ(stage.height(), 0);
}

TEST(Ledges, AClimberWhoLetsGoFallsBack) {
  Stage stage(square_with(ledge_to_the_east));
  stage.order(move_order(to_east)).run(10).order({}).run(1);
  EXPECT_EQ(stage.footing(), Footing::fall);
  EXPECT_EQ(stage.run(10).height(), 0);
}

TEST(Ledges, AGlancingWalkSlidesAlongTheFace) {
  Stage stage(square_with(ledge_to_the_east));
  stage.order(move_order({850})).run(45);
  EXPECT_EQ(stage.height(), 0);
  EXPECT_NEAR(stage.x(), 0.75, 0.002);
}

TEST(Yard, TheGroundDueEastOfEachStartIsPlainAndLevel) {
  Stage stage(test::rules_of("yard"));
  ASSERT_EQ(stage.world.heroes.size(), max_seats);
  for (int seat = 0; seat < max_seats; ++seat) stage.order(move_order(to_east), 0, seat);
  for (int frame = 1; frame <= 110; ++frame) {
    stage.run(1);
    for (int seat = 0; seat < max_seats; ++seat) {
      const Vec2 start = stage.rules.starts[seat];
      ASSERT_NEAR(stage.x(seat), std::min(19.6, in_metres(start.x) + 4.0 * frame / 15), 0.002);
      ASSERT_EQ(stage.hero(seat).body.position.y, start.y);
      ASSERT_EQ(stage.hero(seat).body.height, Fixed{});
    }
  }
}

}  // namespace
}  // namespace forestep::sim
