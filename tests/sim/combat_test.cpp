#include <gtest/gtest.h>

#include "shared/sim/casting.hpp"
#include "tests/sim/battle_stage.hpp"

namespace forestep::sim {
namespace {

using protocol::Verb;

TEST(Attack, StopsTheHeroWhileItWindsUpThenStrikesAndCannotBeRepeatedAtOnce) {
  BattleStage stage;
  stage.order(move_order(to_north)).order(cast_order(protocol::attack_slot)).run(2);
  EXPECT_EQ(stage.lost(1), 0);
  stage.run(1);
  EXPECT_NEAR(stage.y(), 15, 0.001);
  EXPECT_EQ(stage.lost(1), 100);
  EXPECT_FALSE(stage.obeys(cast_order(protocol::attack_slot)));
}

TEST(Attack, MissesWhatIsOutOfRangeAndNeverHurtsAnAlly) {
  BattleStage stage;
  stage.put(1, 5, 15).put(2, 1, 15).attack();
  EXPECT_EQ(stage.lost(1) + stage.lost(2), 0);
}

TEST(Attack, PrefersTheWeakestHeroUnlessItsOrderNamesAnotherUnit) {
  BattleStage stage;
  const UnitId minion = stage.add(grunt, Team::orange, 0, 16);
  stage.put(3, -2, 15).unit(3).health = 500;
  stage.attack();
  EXPECT_EQ(stage.unit(3).health, 400);
  stage.order({Verb::cast, {}, protocol::attack_slot, 0, static_cast<std::uint32_t>(minion)}).run(5);
  EXPECT_TRUE(stage.world.find(minion)->dead);
}

TEST(Attack, GivesWayToASkill) {
  BattleStage stage("lock_ms = 100");
  stage.order(cast_order(protocol::attack_slot)).run(1);
  EXPECT_TRUE(stage.obeys(cast_order(0)));
  stage.run(10);
  EXPECT_EQ(stage.lost(1), 0);
}

TEST(Damage, ArmorStopsPhysicalResistMagicAndNothingPure) {
  for (const auto& [type, lost] :
       {std::pair{"physical", 100}, std::pair{"magic", 50}, std::pair{"pure", 200}}) {
    BattleStage stage(std::string("aim = 'target'\nrange = 3\n[skill.target]\ndamage_type = '") + type +
                      "'\ndamage = { base = 100, attack_pct = 50, power_pct = 100 }");
    buy(stage.unit(1), 0, stage.rules);
    EXPECT_EQ(stage.cast(0).lost(1), lost) << type;
  }
}

TEST(Damage, GrowsWithRankAndWithTheVictimsMissingHealth) {
  BattleStage stage(
      "aim = 'target'\nrange = 3\n[skill.target]\ndamage = { base = 10, per_rank = 5 }\nmissing_health_pct = "
      "10");
  stage.unit(0).ranks[0] = 3;
  stage.unit(1).health = 600;
  EXPECT_EQ(stage.cast(0).unit(1).health, 600 - 20 - 40);
}

TEST(Shield, TakesDamageFirstAndRunsOut) {
  BattleStage stage("aim = 'self'\n[skill.self]\nshield = { base = 150 }\nshield_ms = 3000");
  stage.cast(0).attack(1);
  EXPECT_EQ(stage.unit(0).shield, 50);
  EXPECT_EQ(stage.lost(0), 0);
  stage.run(20);
  EXPECT_EQ(stage.attack(1).lost(0), 100);
}

TEST(Heal, ReachesOnlyAlliesInItsAreaAndStopsAtFullHealth) {
  BattleStage stage(
      "aim = 'self'\n[[skill.area]]\nradius = 4\naffects = 'allies'\nheal = { base = 300 }\nhaste_pct = "
      "50\nhaste_ms = 5000");
  stage.put(2, 0, 17);
  stage.unit(0).health = 900;
  stage.unit(1).health = stage.unit(2).health = 100;
  stage.cast(0);
  EXPECT_EQ(stage.lost(0), 0);
  EXPECT_EQ(stage.unit(2).health, 400);
  EXPECT_EQ(stage.unit(1).health, 100);
  EXPECT_EQ(stage.hero(2).speed_now(), metres(6));
}

TEST(Slow, LastsToTheTickAndTheStrongerCounts) {
  BattleStage stage;
  stage.unit(0).mover.slow.merge(50, Ticks{0}, Ticks{480});
  stage.unit(0).mover.slow.merge(10, Ticks{0}, Ticks{5000});
  EXPECT_NEAR(stage.order(move_order(to_west)).run(15).x(), -3, 0.001);
}

TEST(Haste, OfTheCasterBeginsWithTheCastWhichDoesNotStopIt) {
  BattleStage stage("haste_pct = 50\nhaste_ms = 500");
  stage.order(move_order(to_west));
  EXPECT_NEAR(stage.cast(0).x(), -5, 0.001);
}

TEST(Blink, CrossesAWallButNeverEndsInOne) {
  for (const auto& [reach_dm, x] : {std::pair{0, 3.0}, std::pair{30, -1.4}}) {
    BattleStage stage("aim = 'point'\nrange = 6\nblink = 6\nlock_ms = 100");
    stage.put(0, -3, -22).order({Verb::cast, to_east, 0, static_cast<std::uint8_t>(reach_dm)}).run(1);
    EXPECT_NEAR(stage.x(), x, 0.11);
    EXPECT_EQ(stage.hero().teleports, 1);
  }
}

TEST(Pull, BringsTheVictimToTheCasterAndNoFurther) {
  BattleStage stage("range = 10\n[skill.missile]\nspeed = 30\nradius = 0.2\npull = 20\nknock_back_ms = 200");
  EXPECT_NEAR(stage.put(1, 7, 15).cast(0).x(1), 1, 0.01);
}

TEST(Missile, StrikesTheFirstUnlessItPiercesOrBursts) {
  for (const auto& [extra, second] :
       {std::pair{"", 0}, std::pair{"pierces = true", 70}, std::pair{"burst = 3", 70}}) {
    BattleStage stage(
        std::string("range = 10\n[skill.missile]\nspeed = 20\nradius = 0.2\ndamage = { base = 70 }\n") +
        extra);
    stage.put(3, 4.5, 15).cast(0);
    EXPECT_EQ(stage.lost(1), 70) << extra;
    EXPECT_EQ(stage.lost(3), second) << extra;
  }
}

TEST(Missile, AimedAtATargetFollowsIt) {
  BattleStage stage(
      "aim = 'target'\nrange = 8\n[skill.missile]\nspeed = 10\nradius = 0.1\ndamage = { base = 70 }");
  stage.put(1, 7, 15).run(1).order(move_order(to_north), 0, 1);
  EXPECT_EQ(stage.cast(0).lost(1), 70);
}

TEST(Area, StrikesItsPlaceAfterItsDelayOnceForEachPulse) {
  BattleStage stage(
      "aim = 'point'\nrange = 9\n[[skill.area]]\nradius = 1\ndelay_ms = 500\npulses = 3\ninterval_ms = "
      "200\ndamage = { base = 10 }");
  stage.put(3, 9, 15).order({Verb::cast, to_east, 0, 20}).run(7);
  EXPECT_EQ(stage.lost(1), 0);
  stage.run(30);
  EXPECT_EQ(stage.lost(1), 30);
  EXPECT_EQ(stage.lost(3), 0);
}

TEST(Area, ASectorSparesWhatIsBehindAndKnocksTheRestAway) {
  BattleStage stage("[[skill.area]]\nradius = 4\narc_degrees = 90\nknock_back = 2\nknock_back_ms = 200");
  stage.put(3, -2, 15).cast(0);
  EXPECT_NEAR(stage.x(1), 4, 0.001);
  EXPECT_NEAR(stage.x(3), -2, 0.001);
}

TEST(Channel, GoesOnWhileItsCasterIsLockedAndAStunBreaksIt) {
  const std::string channel =
      "channel = true\nlock_ms = 2000\n[[skill.area]]\nradius = 4\npulses = 4\ninterval_ms = 500\ndamage = { "
      "base = 10 }";
  BattleStage whole(channel);
  whole.cast(0).run(30);
  EXPECT_EQ(whole.lost(1), 40);
  BattleStage broken(channel);
  broken.cast(0);
  interrupt(broken.unit(0).mover, broken.rules.terrain);
  broken.run(30);
  EXPECT_EQ(broken.lost(1), 20);
}

TEST(Fairness, TwoWhoStrikeInTheSameFrameBothLandAndBothFall) {
  BattleStage stage("aim = 'target'\nrange = 3\n[skill.target]\ndamage = { base = 5000 }\nstun_ms = 500");
  stage.order(cast_order(0), 0, 1);
  stage.cast(0);
  EXPECT_TRUE(stage.unit(0).dead);
  EXPECT_TRUE(stage.unit(1).dead);
}

TEST(Fairness, ALevelGainedInTheFrameOfAKillingBlowDoesNotSaveItsVictim) {
  BattleStage stage("aim = 'target'\nrange = 3\n[skill.target]\ndamage = { base = 5000 }");
  stage.unit(1).experience = experience_needed(1) - 1;
  stage.order(cast_order(0), 0, 1);
  stage.cast(0);
  EXPECT_EQ(stage.unit(1).level, 2);
  EXPECT_TRUE(stage.unit(1).dead);
}

TEST(Vision, AChannelFromBrushShowsItsCasterToItsEnd) {
  BattleStage stage(
      "channel = true\nlock_ms = 3000\n[[skill.area]]\nradius = 4\npulses = 6\ninterval_ms = 500");
  stage.put(1, 0, 24).cast(0, 1).run(28);
  EXPECT_TRUE(stage.unit(1).is_seen_by(Team::blue));
  stage.run(20);
  EXPECT_FALSE(stage.unit(1).is_seen_by(Team::blue));
}

TEST(Bodies, AHeroThatStandsBlocksAndOneThatWalksDoesNot) {
  BattleStage standing;
  standing.run(10);
  EXPECT_NEAR(standing.order(move_order(to_east)).run(15).x(), 1.2, 0.01);
  EXPECT_NEAR(standing.x(1), 2, 0.001);
  BattleStage walking;
  walking.order(move_order(to_east)).order(move_order(to_west), 0, 1).run(15);
  EXPECT_NEAR(walking.x(), 4, 0.01);
}

TEST(Bodies, ABotMakesRoomButAPersonIsNeverNudged) {
  BattleStage stage;
  stage.put(2, 0.1, 15).unit(2).bot_level = 1;
  stage.unit(2).mover.stunned_until = Ticks{5000};
  stage.run(15);
  EXPECT_NEAR(stage.x(2), 0.8, 0.03);
  EXPECT_EQ(stage.x(0), 0);
}

TEST(Bodies, MinionsOnOneSpotSpreadOut) {
  BattleStage stage;
  const UnitId first = stage.add(grunt, Team::blue, -10, 0);
  const UnitId second = stage.add(grunt, Team::blue, -10, 0);
  stage.run(30);
  EXPECT_GT(length(stage.world.find(first)->position() - stage.world.find(second)->position()),
            millimetres(700));
}

TEST(Vision, ReachesAsFarAsSightAndBrushHidesUntilOneEntersItOrAttacksFromIt) {
  BattleStage stage;
  const auto is_seen = [&](double x, double y) {
    return stage.put(1, x, y).run(1).world.heroes[1].is_seen_by(Team::blue);
  };
  EXPECT_TRUE(is_seen(10.9, 15));
  EXPECT_FALSE(is_seen(11.1, 15));
  EXPECT_FALSE(is_seen(0, 24));
  EXPECT_TRUE(stage.unit(0).is_seen_by(Team::orange));
  stage.order(cast_order(protocol::attack_slot), 0, 1);
  EXPECT_TRUE(is_seen(0, 24));
  stage.run(30);
  EXPECT_FALSE(is_seen(0, 24));
  stage.put(0, 0, 27.5);
  EXPECT_TRUE(is_seen(0, 24));
}

}  // namespace
}  // namespace forestep::sim
