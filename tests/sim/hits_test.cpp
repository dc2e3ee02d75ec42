#include <gmock/gmock.h>

#include "shared/sim/hits.hpp"
#include "shared/sim/snapshot.hpp"
#include "tests/core/fault_of.hpp"
#include "tests/sim/battle_stage.hpp"

namespace forestep::sim {
namespace {

using namespace std::chrono_literals;

constexpr Angle to_south{3072};
constexpr const char* bolt =
    "range = 12\nwind_up_ms = 100\n[skill.missile]\nspeed = 14\nradius = 0.25\ndamage = { base = 10 }";
constexpr const char* cone = "[[skill.area]]\nradius = 4\narc_degrees = 20\ndamage = { base = 10 }";
constexpr const char* rush =
    "dash = 4.5\nlock_ms = 350\n[[skill.area]]\nradius = 1\nsweeps = true\ndamage = { base = 10 }";

protocol::Order seen_late(std::chrono::milliseconds view_delay, int slot = 0) {
  protocol::Order order = cast_order(slot);
  order.view_delay = std::chrono::round<Ticks>(view_delay);
  return order;
}

/// Seat 1 walks north at 4 m/s, and was due east of seat 0, at this distance, so long ago.
BattleStage after_crossing(const std::string& skill, double distance, double seconds_ago) {
  BattleStage stage(skill);
  stage.put(1, distance, 15 - 4 * (1 - seconds_ago)).order(move_order(to_north), 0, 1).run(15);
  return stage;
}

TEST(Missile, LeavesAtItsOwnTickFromWhereItsCasterIsThen) {
  BattleStage stage(bolt);
  stage.put(1, 30, 15).order(move_order(to_north)).order(cast_order(0), 10).run(2);
  const Missile& missile = stage.report.launches.at(0);
  EXPECT_EQ(missile.flight.start, Ticks{10 + 96});
  EXPECT_NEAR(in_metres(missile.flight.from.y), 15 + 4 * 106.0 / ticks_per_second, 0.001);
}

TEST(Missile, IsTestedAlongBothPathsWithinAFrame) {
  // The victim dashes through the line as the bolt passes, and is clear of it at the end of both frames.
  for (const int version : {1, 2}) {
    content::Bundle bundle =
        battle_bundle(bolt + std::string("\n[[skill]]\nname = 'd'\ncooldown_ms = 1\ndash = 2\nlock_ms = 50"));
    bundle.heroes[0].text.resize(bundle.heroes[0].text.rfind("[[skill]]"));
    bundle.rules_version = version;
    Stage stage(content::parse_rules(bundle));
    stage.world.heroes[0].mover.body.position = BattleStage::at(0, 15);
    stage.world.heroes[1].mover.body.position = BattleStage::at(2.5, 14);
    learn(stage.world.heroes[0], 0, stage.rules);
    learn(stage.world.heroes[1], 1, stage.rules);
    stage.order(cast_order(0)).run(4).order(cast_order(1, to_north), 0, 1).run(10);
    EXPECT_EQ(stage.world.heroes[1].health, version == 1 ? 1000 : 990);
  }
}

TEST(Missile, IsNotLostToACastThatFollowsInTheFrameOfItsRelease) {
  BattleStage stage(bolt);
  stage.order(cast_order(0)).run(1).order(cast_order(protocol::recall_slot), 40).run(10);
  EXPECT_EQ(stage.lost(1), 10);
}

TEST(Missile, ThatEndsInTheFrameInWhichItLeavesIsReported) {
  BattleStage stage(bolt);
  stage.put(1, 0.8, 15).order(cast_order(0)).run(2);
  EXPECT_TRUE(stage.world.missiles.empty());
  EXPECT_EQ(stage.report.impacts.at(0).missile, stage.report.launches.at(0).id);
}

TEST(Missile, DoesNotHitAnEnemyWhoTouchesTheCastersBack) {
  const std::string hook = "range = 9\n[skill.missile]\nspeed = 18\nradius = 0.45\ndamage = { base = 10 }";
  EXPECT_EQ(BattleStage(hook).put(1, -0.8, 15).cast(0).lost(1), 0);
  EXPECT_EQ(BattleStage(hook).put(1, 0.8, 15).cast(0).lost(1), 10);
}

TEST(Missile, NeverHitsAHeroWhoLeansOnTheFarSideOfAWall) {
  for (const int version : {1, 2}) {
    Rules rules = square_with("wall = [{ box = [[3, -5], [3.2, 5]], height = 2 }]", "[[0, 0], [3.61, 0]]");
    rules.version = version;
    Stage stage(rules);
    stage.order(cast_order(bolt_slot)).run(10);
    EXPECT_EQ(stage.hero(1).stunned_until > Ticks{0}, version == 1);
  }
}

TEST(Missile, HitsAHeroWhoLeansOnTheNearSideOfAWall) {
  Stage stage(square_with("wall = [{ box = [[3, -5], [3.2, 5]], height = 2 }]", "[[0, 0], [2.59, 0.6]]"));
  EXPECT_GT(stage.order(cast_order(bolt_slot)).run(10).hero(1).stunned_until, Ticks{0});
}

TEST(Compensation, AMissileHitsWhomItsCasterSawInItsWay) {
  // The bolt passes 6 m after 530 ms. The caster saw the victim 200 ms in the past.
  for (const auto& [view_delay, lost] : {std::pair{200ms, 10}, std::pair{0ms, 0}}) {
    BattleStage stage = after_crossing(bolt, 6, -0.3);
    stage.order(seen_late(view_delay)).run(15);
    EXPECT_EQ(stage.lost(1), lost);
  }
}

TEST(Compensation, AConeIsTestedAgainstThePastUpToTheCapAndNoFurther) {
  const auto lost = [](double seconds_ago, std::chrono::milliseconds view_delay,
                       std::chrono::milliseconds cap) {
    BattleStage stage(cone);
    stage.rules.max_compensation = std::chrono::floor<Ticks>(cap);
    stage.put(1, 1, 15 - 4 * (1 - seconds_ago)).order(move_order(to_north), 0, 1).run(15);
    stage.order(seen_late(view_delay)).run(2);
    return stage.lost(1);
  };
  EXPECT_EQ(lost(0.2, 200ms, 200ms), 10);
  EXPECT_EQ(lost(0.2, 0ms, 200ms), 0);
  EXPECT_EQ(lost(0.2, 200ms, 0ms), 0);
  EXPECT_EQ(lost(0.4, 400ms, 400ms), 10);
  EXPECT_EQ(lost(0.4, 1000ms, 200ms), 0) << "a lie gains no more than the cap";
}

TEST(Compensation, MinionsHaveAPastToo) {
  for (const auto& [view_delay, health] : {std::pair{200ms, 90}, std::pair{0ms, 100}}) {
    BattleStage stage(cone);
    const UnitId id = stage.put(1, 30, 15).add(grunt, Team::orange, 2, 15);
    stage.run(1);
    start_push(stage.world.find(id)->mover, to_north, metres(3), Ticks{192}, stage.rules.terrain);
    stage.run(3).order(seen_late(view_delay)).run(1);
    EXPECT_EQ(stage.world.find(id)->health, health);
  }
}

TEST(Compensation, AnAreasDelayIsShorterByIt) {
  BattleStage stage(
      "aim = 'point'\nrange = 2\n[[skill.area]]\nradius = 1\ndelay_ms = 600\ndamage = { base = 10 }");
  stage.order(seen_late(200ms)).run(6);
  EXPECT_EQ(stage.lost(1), 0);
  stage.run(1);
  EXPECT_EQ(stage.lost(1), 10);
}

TEST(Compensation, AnAttackReachesWhomItsCasterSawInRange) {
  for (const auto& [view_delay, lost] : {std::pair{200ms, 100}, std::pair{0ms, 0}}) {
    BattleStage stage;
    stage.put(1, 1.2, 15).order(move_order(to_east), 0, 1).run(3);
    stage.order(seen_late(view_delay, protocol::attack_slot)).run(5);
    EXPECT_EQ(stage.lost(1), lost);
  }
}

TEST(Compensation, AnEscapeBeatsHistory) {
  for (const bool blinks : {false, true}) {
    BattleStage stage(std::string("blink = 0.1\nlock_ms = 50\n") + cone);
    if (blinks) stage.order(cast_order(0, to_north), 32, 1);
    stage.put(1, 1.2, 15).order(move_order(to_north), 0, 1).run(3);
    stage.order(seen_late(200ms)).run(2);
    EXPECT_EQ(stage.lost(1), blinks ? 0 : 10);
  }
}

TEST(Compensation, TheHistoryOfATeamFightTakesAFewKilobytesAndSurvivesASnapshot) {
  const Rules& rules = test::rules_of("arena");
  World world = new_world(rules, {}, 3, 1);
  for (FrameReport report; world.now() < 90s;) run_frame(world, rules, {}, report);
  std::size_t bytes = 0;
  for (const Hero& hero : world.heroes) bytes += to_bytes(hero.trail).size();
  for (const Creature& creature : world.creatures) bytes += to_bytes(creature.trail).size();
  EXPECT_LT(bytes, 2000U);
  const World restored = read_snapshot(to_bytes(world), rules);
  EXPECT_EQ(position_at(restored.heroes[3], world.now() - Ticks{150}),
            position_at(world.heroes[3], world.now() - Ticks{150}));
}

TEST(Compensation, ACapAboveTheLimitIsRefused) {
  content::Bundle bundle = battle_bundle();
  bundle.max_compensation_ms = 401;
  EXPECT_THAT(test::fault_of([&] { content::parse_rules(bundle); }), testing::HasSubstr("the limit is 400"));
}

TEST(Cone, HitsABodyThatItsSideTouches) {
  // At 3 m the side is 0.53 m from the middle, and a body is 0.4 m wide each way.
  EXPECT_EQ(BattleStage(cone).put(1, 3, 15.85).cast(0).lost(1), 10);
  EXPECT_EQ(BattleStage(cone).put(1, 3, 16).cast(0).lost(1), 0);
}

TEST(Sweep, StrikesEachEnemyAlongTheDashOnceAndDoesNotStopForThem) {
  BattleStage stage(rush);
  stage.put(1, 0.8, 15).put(3, 5.5, 15.5).cast(0);
  EXPECT_EQ(stage.lost(1), 10);
  EXPECT_EQ(stage.lost(3), 10);
  EXPECT_NEAR(stage.x(), 4.5, 0.01);
  EXPECT_EQ(BattleStage(rush).put(1, -0.8, 15).cast(0).lost(1), 0);
  EXPECT_EQ(BattleStage(rush).put(1, 2, 15).cast(0, 0, to_south).lost(1), 0);
}

TEST(Sweep, ShieldRushHitsAnEnemyWhoTouchesTheKnight) {
  const Rules& rules = test::rules_of("duel");
  Stage stage(rules);
  stage.world = new_world(rules, std::vector<Pick>{{0, 0}, {1, 1}}, 1, 1);
  ASSERT_EQ(rules.heroes[0].skills[0].name, "Shield Rush");
  stage.world.heroes[0].mover.body.position = {};
  stage.world.heroes[1].mover.body.position = {millimetres(800), {}};
  learn(stage.world.heroes[0], 0, rules);
  EXPECT_GT(stage.order(cast_order(0)).run(2).hero(1).stunned_until, Ticks{0});
}

TEST(Sweep, NeedsADashAndTakesNoKeyOfAnAreaThatStandsStill) {
  const auto fault = [](const std::string& skill) {
    return test::fault_of([&] { content::parse_rules(battle_bundle(skill)); });
  };
  EXPECT_THAT(fault("[[skill.area]]\nradius = 1\nsweeps = true"), testing::HasSubstr("needs a 'dash'"));
  EXPECT_THAT(fault(rush + std::string("\ndelay_ms = 100")), testing::HasSubstr("takes no 'delay_ms'"));
}

}  // namespace
}  // namespace forestep::sim
