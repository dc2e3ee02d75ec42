#include <gmock/gmock.h>

#include "shared/sim/orders.hpp"
#include "tests/sim/battle_stage.hpp"

namespace forestep::sim {
namespace {

using protocol::Verb;

// Blue's sites have even indices.
constexpr std::size_t orange_outer = 1;
constexpr std::size_t orange_inner = 3;
constexpr std::size_t orange_core = 5;

std::ptrdiff_t living(const World& world, Kind kind) {
  return std::ranges::count_if(world.creatures,
                               [&](const Creature& unit) { return unit.kind == kind && !unit.dead; });
}

TEST(Gold, TheLastHitEarnsAllAndABystanderAShareAndBothShareTheExperience) {
  BattleStage stage;
  stage.put(1, 50, 20).put(2, 0, 20).add(grunt, Team::orange, 1, 15);
  stage.attack();
  EXPECT_EQ(stage.unit(0).gold, 1030);
  EXPECT_EQ(stage.unit(2).gold, 1012);
  EXPECT_EQ(stage.unit(0).score.last_hits, 1);
  EXPECT_EQ(stage.unit(2).score.last_hits, 0);
  EXPECT_EQ(stage.unit(2).experience, 40);
  EXPECT_EQ(stage.unit(1).gold, 1000);
}

TEST(Gold, TimeBringsGoldExperienceAndHealth) {
  BattleStage stage;
  stage.rules.battle.gold_per_second = 3;
  stage.rules.battle.experience_per_second = 2;
  stage.unit(0).stats[Stat::regen] = 7;
  stage.unit(0).health = 100;
  stage.run(150);
  EXPECT_EQ(stage.unit(0).gold, 1030);
  EXPECT_EQ(stage.unit(0).experience, 20);
  EXPECT_EQ(stage.unit(0).health, 170);
}

TEST(Death, PaysTheKillerAndTheHelperAndTheHeroComesBackAtHomeAfterItsTime) {
  BattleStage stage;
  stage.put(2, 3, 15).unit(1).health = 200;
  stage.attack(2).order(cast_order(protocol::attack_slot)).run(4);
  ASSERT_TRUE(stage.unit(1).dead);
  EXPECT_EQ(stage.unit(0).gold, 1200);
  EXPECT_EQ(stage.unit(2).gold, 1080);
  EXPECT_EQ(std::tuple(stage.unit(0).score.kills, stage.unit(2).score.assists, stage.unit(1).score.deaths),
            std::tuple(1, 1, 1));

  EXPECT_FALSE(stage.obeys(cast_order(0), 0, 1));
  EXPECT_NEAR(stage.order(move_order(to_north), 0, 1).run(28).y(1), 15, 0.001);
  stage.order({}, 0, 1).run(2);
  EXPECT_FALSE(stage.unit(1).dead);
  EXPECT_EQ(stage.lost(1), 0);
  EXPECT_NEAR(stage.x(1), 56, 0.001);
}

TEST(Levels, RaiseStatsAndEachBringsARankWithTheUltimateFromTheFourth) {
  BattleStage stage;
  Hero& hero = stage.unit(0);
  EXPECT_FALSE(can_learn(hero, 1));
  gain_experience(hero, experience_needed(1) + experience_needed(2), stage.rules, stage.report);
  EXPECT_EQ(hero.level, 3);
  EXPECT_EQ(hero.health, 1200);
  EXPECT_FALSE(stage.obeys({Verb::learn, {}, 2}));
  EXPECT_TRUE(stage.obeys({Verb::learn, {}, 0}));
  EXPECT_FALSE(stage.obeys({Verb::learn, {}, 0}));
  gain_experience(hero, 1'000'000, stage.rules, stage.report);
  EXPECT_EQ(hero.level, max_level);
  EXPECT_TRUE(stage.obeys({Verb::learn, {}, 2}));
}

TEST(Levels, PressingAnUnlearntSkillSpendsAPointOnItIfThereIsOne) {
  BattleStage stage;
  EXPECT_FALSE(stage.obeys(cast_order(1)));
  stage.unit(0).level = 2;
  EXPECT_TRUE(stage.obeys(cast_order(1)));
  EXPECT_EQ(stage.unit(0).ranks[1], 1);
  EXPECT_LE(stage.hero().ready_at[1], stage.world.now());
}

TEST(Shop, SellsWhatIsAffordableOnceSuggestsTheBuildAndBuysBackForLess) {
  BattleStage stage;
  Hero& hero = stage.unit(0);
  EXPECT_EQ(suggested_item(hero, stage.rules), 1);
  EXPECT_FALSE(stage.obeys({Verb::buy, {}, 2}));
  EXPECT_FALSE(stage.obeys({Verb::buy, {}, 200}));
  EXPECT_TRUE(stage.obeys({Verb::buy, {}, 1}));
  EXPECT_FALSE(stage.obeys({Verb::buy, {}, 1}));
  EXPECT_EQ(suggested_item(hero, stage.rules), 0);
  EXPECT_EQ(hero.mover.speed, metres(5));
  EXPECT_EQ(hero.mover.cooldowns[protocol::attack_slot], Ticks{480});
  EXPECT_EQ(hero.mover.cooldowns[0], Ticks{4800 * (100 - max_cooldown_pct) / 100});
  hero.health = 100;
  EXPECT_EQ(stage.attack().unit(0).health, 150);
  EXPECT_FALSE(stage.obeys({Verb::sell, {}, 1}));
  EXPECT_TRUE(stage.obeys({Verb::sell, {}, 0}));
  EXPECT_EQ(hero.gold, 960);
  EXPECT_EQ(hero.mover.speed, metres(4));
}

TEST(Recall, TakesTheHeroHomeUnlessItMovesOrIsHurt) {
  const auto x_after = [](const auto& meanwhile) {
    BattleStage stage;
    meanwhile(stage.cast(protocol::recall_slot));
    return stage.run(20).x();
  };
  EXPECT_NEAR(x_after([](BattleStage&) {}), -56, 0.001);
  EXPECT_NEAR(x_after([](BattleStage& stage) { stage.order(move_order(to_north)); }), 0, 0.001);
  EXPECT_NEAR(x_after([](BattleStage& stage) { stage.attack(1); }), 0, 0.001);
}

TEST(Fountain, HealsItsOwnAndKillsIntruders) {
  BattleStage stage;
  stage.put(1, -55, -2).unit(2).health = 1;
  stage.run(40);
  EXPECT_TRUE(stage.unit(1).dead);
  EXPECT_NEAR(stage.unit(2).health, 530, 15);
}

TEST(Structures, FallInOrderToAttacksAloneAndTheCoreEndsTheMatch) {
  BattleStage stage("[[skill.area]]\nradius = 4\ndamage = { base = 5000 }");
  std::vector<Creature>& sites = stage.world.creatures;
  const auto strike = [&](std::size_t site) {
    sites[site].health = 1;
    const Vec2 position = sites[site].position();
    stage.put(0, in_metres(position.x) - 2, in_metres(position.y)).attack();
    return sites[site].dead;
  };
  EXPECT_FALSE(strike(orange_core));
  EXPECT_FALSE(strike(orange_inner));
  stage.put(0, 18, 2).cast(0);
  EXPECT_EQ(sites[orange_outer].health, 1000);
  EXPECT_TRUE(strike(orange_outer));
  EXPECT_EQ(stage.unit(2).gold, 1100);
  EXPECT_FALSE(strike(orange_core));
  EXPECT_TRUE(strike(orange_inner));
  EXPECT_FALSE(stage.world.winner);
  EXPECT_TRUE(strike(orange_core));
  EXPECT_EQ(stage.world.winner, Team::blue);
  EXPECT_EQ(stage.put(0, 0, 15).attack().lost(1), 0);
}

TEST(Structures, TakeLittleFromAHeroWithoutMinions) {
  BattleStage stage;
  stage.put(0, 18, 2).attack();
  EXPECT_EQ(stage.world.creatures[orange_outer].health, 970);
  stage.add(grunt, Team::blue, 14, 0);
  stage.attack();
  EXPECT_EQ(stage.world.creatures[orange_outer].health, 870);
}

TEST(Waves, LeaveBothCoresOnTimeGrowAndAreStrongerInABreachedLane) {
  BattleStage stage;
  stage.run(300 * frames_per_second - 1);
  EXPECT_EQ(living(stage.world, Kind::minion), 0);
  stage.world.creatures[orange_outer].health = stage.world.creatures[orange_inner].health = 0;
  stage.run(5 * frames_per_second);
  EXPECT_EQ(living(stage.world, Kind::minion), 4);
  for (const Creature& minion : stage.world.creatures) {
    if (minion.kind == Kind::minion) {
      EXPECT_EQ(minion.health, minion.team == Team::blue ? 300 : 200);
    }
  }
  stage.run(10 * frames_per_second);
  EXPECT_EQ(living(stage.world, Kind::minion), 10);
}

TEST(Camps, AppearOnTimeEmpowerTheTeamThatSlaysTheLargeMonsterAndComeBack) {
  BattleStage stage;
  stage.run(200 * frames_per_second);
  ASSERT_EQ(living(stage.world, Kind::monster), 2);
  stage.put(0, -32, -25).attack().attack();
  EXPECT_EQ(living(stage.world, Kind::monster), 1);
  EXPECT_EQ(stage.unit(2).gold, 1050);
  EXPECT_EQ(stage.put(2, 1, 15).attack(2).lost(1), 125);
  stage.run(6 * frames_per_second);
  EXPECT_EQ(living(stage.world, Kind::monster), 2);
}

TEST(Camps, AMonsterThatIsLeftAloneRecovers) {
  BattleStage stage;
  const UnitId monster = stage.add(beast, Team::neutral, 0, 17);
  stage.put(1, 50, 20).attack().put(0, -50, 20).run(10 * frames_per_second);
  EXPECT_EQ(stage.world.find(monster)->health, 200);
}

TEST(Surrender, NeedsItsTimeAndMoreThanHalfOfTheTeamsPeopleWithinHalfAMinute) {
  BattleStage stage;
  EXPECT_FALSE(stage.obeys({Verb::surrender}));
  stage.run(15)
      .order({Verb::surrender})
      .order({Verb::surrender})
      .order({Verb::surrender}, 0, 1)
      .run(31 * frames_per_second);
  stage.order({Verb::surrender}, 0, 2).run(1);
  EXPECT_FALSE(stage.world.winner);
  stage.order({Verb::surrender}).run(1);
  EXPECT_EQ(stage.world.winner, Team::orange);
  EXPECT_TRUE(stage.world.surrendered);
}

TEST(Pings, StayOnTheMapAndComeAtMostOnceASecond) {
  BattleStage stage;
  const protocol::Order ping{.verb = Verb::ping, .x_dm = 32'000, .y_dm = -55};
  EXPECT_TRUE(stage.obeys(ping));
  EXPECT_EQ(stage.report.events.at(0).position, BattleStage::at(60, -5.5));
  EXPECT_FALSE(stage.obeys(ping));
}

TEST(Lineup, HonoursPicksWhileThereIsRoomAndGivesEachTeamAllFiveRoles) {
  const Rules& rules = test::rules_of("arena");
  std::vector<Pick> people(6, Pick{0, Pick::any});
  people[1].hero = 3;
  people[5].hero = 200;
  const std::vector<Pick> picks = lineup(rules, people, 7);
  ASSERT_EQ(picks.size(), 10U);
  EXPECT_EQ(picks[1].hero, 3);
  std::array<std::vector<std::string>, 2> roles;
  for (const Pick pick : picks) roles.at(pick.team).push_back(rules.heroes[pick.hero].role);
  EXPECT_EQ(picks[5].team, 1);
  for (const std::vector<std::string>& team : roles)
    EXPECT_THAT(team, testing::UnorderedElementsAre("Tank", "Marksman", "Mage", "Assassin", "Support"));
}

TEST(Lineup, ABotTakesTheHeroOfAPlayerWhoLeaves) {
  BattleStage stage;
  EXPECT_EQ(stage.unit(1).bot_level, 0);
  stage.order({Verb::leave}, 0, 1).run(1);
  EXPECT_EQ(stage.unit(1).bot_level, 2);
}

TEST(Arena, AnyOrdersAtAllLeaveEveryHeroOutOfWallsAndWithinItsHealth) {
  Stage stage(test::rules_of("arena"));
  Random random{5};
  for (Hero& hero : stage.world.heroes) {
    hero.mover.body.position = stage.rules.terrain.pushed_out({metres(static_cast<int>(hero.id)), {}}, {});
    gain_experience(hero, 5000, stage.rules, stage.report);
  }
  for (int frame = 0; frame < 1500; ++frame) {
    const auto byte = [&](int below) { return static_cast<std::uint8_t>(random.below(below)); };
    const protocol::Order order{static_cast<Verb>(byte(7)), Angle::wrapped(byte(256) * 16), byte(6),
                                byte(256), byte(60)};
    if (protocol::is_players_order(order)) stage.order(order, byte(64), byte(10));
    for (const Hero& hero : stage.random_orders(random).run(1).world.heroes) {
      ASSERT_LE(stage.rules.terrain.overlap(hero.position(), {}), millimetres(8)) << "frame " << frame;
      ASSERT_TRUE(hero.health >= 0 && hero.health <= hero.stats[Stat::health] &&
                  hero.dead == (hero.health == 0));
    }
  }
}

}  // namespace
}  // namespace forestep::sim
