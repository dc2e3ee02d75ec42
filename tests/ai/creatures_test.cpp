#include <gtest/gtest.h>

#include "tests/ai/arena_stage.hpp"

namespace forestep::ai {
namespace {

TEST(Navigation, LeadsFromTheFountainToEveryOpenPlaceOfBothMaps) {
  for (const char* map : {"arena", "duel"}) {
    const Rules& rules = test::rules_of(map);
    const Vec2 half = rules.terrain.half_size;
    for (Fixed x = metres(1) - half.x; x < half.x; x = x + millimetres(4300)) {
      for (Fixed y = metres(1) - half.y; y < half.y; y = y + millimetres(4300)) {
        if (rules.terrain.overlap({x, y}, {}) > Fixed{}) continue;
        Vec2 at = rules.battle.fountains[0];
        for (int leg = 0; leg < 20 && at != Vec2{x, y}; ++leg) {
          const Vec2 next = rules.navigation.next_waypoint(rules.terrain, at, {x, y});
          ASSERT_TRUE(is_clear_of_walls(rules.terrain, at, next, millimetres(250)))
              << in_metres(x) << ' ' << in_metres(y);
          at = next;
        }
        ASSERT_EQ(at, (Vec2{x, y})) << map << ' ' << in_metres(x) << ' ' << in_metres(y);
      }
    }
  }
}

TEST(Minion, FollowsItsLaneRoundTheCorner) {
  ArenaStage stage;
  const UnitId minion = stage.add("footman", Team::blue, -44, 28, 0);
  EXPECT_TRUE(stage.run_until(
      12, [&] { return is_within(stage.creature(minion).position(), spot(-32, 44), metres(1)); }));
}

TEST(Minion, FindsItsWayBackToItsLaneFromBehindAWall) {
  ArenaStage stage;
  const UnitId minion = stage.add("footman", Team::blue, -35, -10, 0);
  EXPECT_TRUE(stage.run_until(
      12, [&] { return is_within(stage.creature(minion).position(), spot(-44, 10), metres(2)); }));
}

TEST(Minion, GetsRoundThoseWhoStandBetweenItAndItsTarget) {
  ArenaStage stage;
  const UnitId target = stage.add_still("catapult", Team::orange, 0, 0);
  for (const double y : {-0.7, 0.0, 0.7}) stage.add_still("footman", Team::blue, -1.3, y);
  stage.add("footman", Team::blue, -4, 0.2);
  EXPECT_TRUE(stage.run_until(4, [&] { return is_hurt(stage.creature(target)); }));
}

TEST(Minion, GoesRoundAFallenTowerWhenAnAllyFillsTheGapBesideIt) {
  ArenaStage stage;
  for (Creature& tower : stage.world.creatures)
    tower.dead = tower.team == Team::orange && is_within(tower.position(), {}, metres(30));
  stage.creature(stage.add_still("catapult", Team::blue, 21.43, 16.66)).mover.speed = {};
  const UnitId minion = stage.add("footman", Team::blue, 20.9, 16.2);
  EXPECT_TRUE(stage.run_until(6, [&] { return stage.creature(minion).position().y > metres(19); }));
}

TEST(Minion, PrefersMinionsThenStructuresThenHeroes) {
  ArenaStage stage;
  const UnitId hero = stage.put(enemy + knight, 4, 5).id;
  const UnitId other = stage.add_still("footman", Team::orange, 1, 7);
  const UnitId first = stage.add_still("archer", Team::blue, 4, 4);
  stage.run(3);
  EXPECT_EQ(stage.target_of(first), other);
  stage.creature(other).health = 0;
  stage.run(4);
  EXPECT_EQ(stage.target_of(first), stage.tower(Team::orange));
  stage.creature(stage.tower(Team::orange)).health = 0;
  stage.run(4);
  EXPECT_EQ(stage.target_of(first), hero);
}

TEST(Minion, KeepsItsTargetWhenANearerOneComes) {
  ArenaStage stage;
  const UnitId archer = stage.add("archer", Team::blue, -2, -2);
  const UnitId first = stage.add_still("footman", Team::orange, 1, 1);
  stage.run(3);
  stage.add_still("footman", Team::orange, -1, -1);
  stage.run(15);
  EXPECT_EQ(stage.target_of(archer), first);
}

TEST(Minion, TurnsOnAHeroWhoHurtsAnAllyAndLaterForgivesIt) {
  ArenaStage stage;
  const UnitId archer = stage.add("archer", Team::blue, -2, -2);
  const UnitId other = stage.add_still("catapult", Team::orange, 0, 0);
  const UnitId attacker = stage.put(enemy + ranger, 2, 0).id;
  stage.attack(enemy + ranger, stage.put(knight, -2, 0).id);
  EXPECT_TRUE(stage.run_until(1, [&] { return stage.target_of(archer) == attacker; }));
  EXPECT_TRUE(stage.run_until(4, [&] { return stage.target_of(archer) == other; }));
}

TEST(Minion, DropsATargetThatHidesOrLeavesTheLane) {
  for (const auto& [x, y] : {std::pair(-6.0, 8.0), std::pair(-3.0, 7.5)}) {
    ArenaStage stage;
    const UnitId archer = stage.add_still("archer", Team::blue, -3, 3);
    const UnitId hero = stage.put(enemy + knight, -2, 4).id;
    stage.run(3);
    ASSERT_EQ(stage.target_of(archer), hero);
    stage.put(enemy + knight, x, y);
    stage.run(3);
    EXPECT_EQ(stage.target_of(archer), std::nullopt);
  }
}

TEST(Tower, ShootsTheNearestMinionBeforeAHeroAndKeepsToIt) {
  ArenaStage stage;
  const UnitId tower = stage.tower(Team::orange);
  stage.put(knight, 7, 6);
  stage.add_still("catapult", Team::blue, 5, 4);
  const UnitId nearest = stage.add_still("catapult", Team::blue, 6, 4.8);
  stage.run(3);
  stage.add_still("catapult", Team::blue, 8, 6);
  stage.run(30);
  EXPECT_EQ(stage.target_of(tower), nearest);
  EXPECT_TRUE(is_hurt(stage.creature(nearest)));
}

TEST(Tower, TurnsOnAHeroWhoHurtsAnAllyUnderIt) {
  ArenaStage stage;
  stage.add_still("catapult", Team::blue, 7, 5);
  const Hero& diver = stage.put(ranger, 5, 5);
  stage.run(3);
  stage.attack(ranger, stage.put(enemy + knight, 7, 8).id);
  EXPECT_TRUE(stage.run_until(3, [&] { return diver.hurt_by == stage.tower(Team::orange); }));
}

TEST(Monsters, WaitUntilOneIsHurtAndThenAllFightBack) {
  ArenaStage stage;
  const UnitId first = stage.add("wolf", Team::neutral, 20, -20);
  const UnitId second = stage.add("wolf", Team::neutral, 21, -21);
  const UnitId stranger = stage.add("wolf", Team::neutral, 19, -21, 2);
  const Hero& hunter = stage.put(ranger, 17, -17);
  stage.run(30);
  EXPECT_FALSE(is_hurt(hunter));
  stage.attack(ranger, first);
  EXPECT_TRUE(stage.run_until(3, [&] { return is_hurt(hunter); }));
  EXPECT_EQ(stage.target_of(second), hunter.id);
  EXPECT_EQ(stage.target_of(stranger), std::nullopt);
}

TEST(Monsters, DoNotPenInAHeroWhenTheyAppearAroundIt) {
  for (int eighth = 0; eighth < 8; ++eighth) {
    ArenaStage stage;
    stage.put(mage, -31, -16.5);
    std::ranges::fill(stage.world.camps_return_at, Ticks{0});
    stage.run(30).order(move_order(Angle::wrapped(eighth * 512)), 0, mage).run(30);
    EXPECT_FALSE(is_within(stage.hero(mage).body.position, spot(-31, -16.5), metres(1))) << eighth;
  }
}

TEST(Monsters, WalkHomeWhenLedTooFar) {
  ArenaStage stage;
  const UnitId wolf = stage.add("wolf", Team::neutral, 20, -20);
  stage.put(ranger, 16, -16);
  stage.attack(ranger, wolf);
  stage.run(8).order(move_order(Angle{1536}), 0, ranger);
  const auto is_near_home = [&](int metres_away) {
    return is_within(stage.creature(wolf).position(), spot(20, -20), metres(metres_away));
  };
  ASSERT_TRUE(stage.run_until(3, [&] { return !is_near_home(4); }));
  EXPECT_FALSE(stage.run_until(6, [&] { return !is_near_home(10); }));
  EXPECT_TRUE(is_near_home(1));
}

}  // namespace
}  // namespace forestep::ai
