#include <fmt/format.h>
#include <gtest/gtest.h>

#include <set>

#include "shared/content/bundle.hpp"
#include "tests/sim/battle_stage.hpp"

namespace forestep::sim {
namespace {

void expect_random_play_stays_out_of_walls(const Rules& rules, std::uint64_t seed, int frames) {
  Stage stage(rules, seed);
  Random random{seed};
  for (int frame = 1; frame <= frames; ++frame) {
    for (const Hero& hero : stage.random_orders(random).run(1).world.heroes) {
      const Body& body = hero.mover.body;
      // A push may graze an outline.
      const Fixed allowed = hero.mover.now < hero.mover.push.end ? millimetres(8) : Fixed{};
      ASSERT_LE(rules.terrain.overlap(body.position, body.height).raw, allowed.raw)
          << fmt::format("seed {}, frame {}, at {}, {}", seed, frame, in_metres(body.position.x),
                         in_metres(body.position.y));
    }
  }
}

TEST(Determinism, AWorldLoadedFromItsSnapshotGoesOnTheSame) {
  Stage stage(test::rules_of("yard"));
  Random random{3};
  for (int frame = 0; frame < 200; ++frame) stage.random_orders(random).run(1);
  Stage loaded(stage.rules);
  loaded.world = from_bytes<World>(to_bytes(stage.world)).value();
  EXPECT_EQ(hash_of(loaded.run(200).world), hash_of(stage.run(200).world));
}

TEST(Yard, RandomPlayNeverEndsUpInsideAWall) {
  for (std::uint64_t seed = 1; seed <= 8; ++seed)
    expect_random_play_stays_out_of_walls(test::rules_of("yard"), seed, 4500);
}

TEST(Extremes, RandomPlayAmongWedgesAndNarrowGapsNeverEndsUpInsideAWall) {
  Rules rules = square_with(R"(
    wall = [{line = [[-3, 2], [4, 3]], radius = 0.1, height = 1}, {line = [[-3, 4], [4, 3]], radius = 0.1, height = 1},
            {box = [[2, -3], [2.1, 0]], height = 1}, {box = [[2.895, -3], [3, 0]], height = 1},
            {disc = [-4.2, 0], radius = 0.1, height = 1}]
    ledge = [{box = [[-4, -4], [-1, -2]], height = 1}, {disc = [-1, -2], radius = 1, height = 2}]
    water = [{disc = [-2, -1], radius = 1.5, depth = 1}])",
                            "[[0, 0], [0, 1], [1, 0], [-1, 1], [1, 1]]");
  rules.terrain.half_size = {metres(5), metres(5)};
  for (std::uint64_t seed = 1; seed <= 8; ++seed) expect_random_play_stays_out_of_walls(rules, seed, 4500);
}

TEST(Extremes, TheLargestValuesThatFilesAllowDoNotOverflow) {
  const std::string skill = R"(
    [[skill]]
    name = "All"
    cooldown_ms = 0
    dash = 20
    range = 100
    missile = {speed = 100, radius = 5, knock_back = 20, knock_back_ms = 50}
    lock_ms = )";
  const Rules rules = content::parse_rules({{"vast.toml", R"(
    version = 1
    name = "vast"
    hero = "fast"
    size = [500, 500]
    starts = [[249.6, -249.6], [-249.6, 249.6], [2, 0], [0, 2], [4, 1]]
    wall = [{line = [[-500, -500], [500, 500]], radius = 0.1, height = 10},
            {line = [[6, 0], [6.000001, 0]], radius = 0.1, height = 0.3},
            {disc = [500, -500], radius = 100, height = 10}, {box = [[8, 0], [8.1, 0.1]], height = 1}]
    ledge = [{box = [[-500, -500], [-200, -200]], height = 10}]
    water = [{line = [[-500, 500], [500, 500]], radius = 100, depth = 1}]
    patrol = [{speed = 12, route = [[-190, -249], [249, 240]]}, {speed = 12, route = [[9, 5], [9.000001, 5]]}]
    courier = [{speed = 12, stops = [[-190, -249], [249, 240], [249, -249]]}])"},
                                            {{"fast.toml", "version = 1\nname = 'Fast'\nspeed = 12" + skill +
                                                               "50" + skill + "400" + skill + "10000"}}});
  expect_random_play_stays_out_of_walls(rules, 1, 9000);

  Stage stage(rules);
  stage.world.frame = 108'000;
  for (Hero& hero : stage.world.heroes) hero.mover.now = stage.world.now();
  EXPECT_NEAR(stage.order(cast_order(2, to_west)).run(150).x(), 229.6, 0.001);
}

TEST(Extremes, AHeapOfHundredsOfWideMinionsPushesAnotherAwayAndNotTowardIt) {
  BattleStage stage;
  stage.rules.creatures[0].radius = metres(3);
  for (int count = 0; count < 700; ++count) spawn(stage.world, stage.rules, 0, Team::blue, {}, 0);
  const UnitId beside = spawn(stage.world, stage.rules, 0, Team::blue, {millimetres(10), {}}, 0).id;
  EXPECT_GT(stage.run(1).world.find(beside)->position().x, millimetres(10));
}

TEST(Patrols, WalkTheirLoopAtTheirSpeed) {
  Stage stage(square_with("patrol = [{speed = 2, route = [[2, 2], [6, 2], [6, 5]]}]"));
  EXPECT_EQ(stage.run(15).world.walkers[0].position, (Vec2{metres(4), metres(2)}));
  EXPECT_EQ(stage.run(30).world.walkers[0].position, (Vec2{metres(6), metres(4)}));
  EXPECT_EQ(stage.world.walkers[0].facing, to_north);
  EXPECT_EQ(stage.run(60).world.walkers[0].position, (Vec2{metres(4), metres(2)}));
}

TEST(Couriers, ReachEveryStopOnYardByDryWaysAndWithoutJumps) {
  Stage stage(test::rules_of("yard"));
  const std::vector<Vec2>& stops = stage.rules.couriers[0].stops;
  std::set<std::ptrdiff_t> reached;
  for (int frame = 0; frame < 9000; ++frame) {
    const Vec2 before = stage.world.walkers.back().position;
    const Vec2 now = stage.run(1).world.walkers.back().position;
    ASSERT_LE(length(now - before), millimetres(201));
    ASSERT_TRUE(is_dry_and_clear(stage.rules.terrain, now, now)) << frame;
    if (const auto stop = std::ranges::find(stops, now); stop != stops.end())
      reached.insert(stop - stops.begin());
  }
  EXPECT_EQ(reached.size(), stops.size());
}

TEST(Shapes, TheQuickTestOfAWayAgreesWithTheSlowOneUnlessTheWayOnlyGrazes) {
  Random random{5};
  const auto some_place = [&] {
    return Vec2{millimetres(static_cast<int>(random.below(40'000))),
                millimetres(static_cast<int>(random.below(4000)))};
  };
  int blocked = 0;
  for (int round = 0; round < 3000; ++round) {
    Shape shape{round % 2 == 0, some_place(), some_place(), round % 2 == 0 ? Fixed{} : millimetres(100)};
    if (shape.is_box) shape.b = shape.a + shape.b.scaled(1, 4) + Vec2{millimetres(100), millimetres(100)};
    const Vec2 from = some_place();
    const Vec2 span = some_place() - from;
    const auto is_cut_short = [&](int radius_mm) {
      return free_run(shape, from, normalised(span), length(span), millimetres(radius_mm)) < length(span);
    };
    if (gap_to(shape, from).distance < millimetres(420) || is_cut_short(380) != is_cut_short(420)) continue;
    ASSERT_EQ(runs_into(shape, from, normalised(span), length(span), body_radius), is_cut_short(400))
        << round;
    blocked += is_cut_short(400) ? 1 : 0;
  }
  EXPECT_GT(blocked, 300);
}

TEST(PathFinder, GoesRoundTheNearerEndOfAWallAndFindsNoWayIntoIt) {
  const Terrain terrain = square_with("wall = [{box = [[2, -2], [3, 9]], height = 1}]").terrain;
  const PathFinder finder(terrain);
  const std::vector<Vec2> path = finder.find(terrain, {}, {metres(5), {}});
  ASSERT_EQ(path.size(), 4);
  EXPECT_NEAR(in_metres(path[1].y), -2.5, 0.001);
  EXPECT_NEAR(in_metres(path[2].y), -2.5, 0.001);
  EXPECT_TRUE(finder.find(terrain, {}, {millimetres(2500), {}}).empty());
}

}  // namespace
}  // namespace forestep::sim
