#include <gtest/gtest.h>

#include <deque>

#include "shared/ai/skill_use.hpp"
#include "tests/ai/arena_stage.hpp"

namespace forestep::ai {
namespace {

/// Plays a hero as the autopilot does: with its own memory, and orders that act a third of a second late.
struct LateHands {
  void run(ArenaStage& stage, int seat, int frames) {
    for (; frames > 0; --frames) {
      think_as_hero(stage.world, stage.rules, stage.world.heroes[seat], {3}, stage.world.frame - 1, memory,
                    under_way.emplace_back());
      given.insert(given.end(), under_way.back().begin(), under_way.back().end());
      for (const protocol::Order& order : under_way.front()) stage.order(order, 0, seat);
      under_way.pop_front();
      stage.run(1);
    }
  }
  [[nodiscard]] auto count(protocol::Verb verb, int slot) const {
    return std::ranges::count_if(
        given, [&](const protocol::Order& order) { return order.verb == verb && order.slot == slot; });
  }

  BotMemory memory;
  std::deque<std::vector<protocol::Order>> under_way{5};
  std::vector<protocol::Order> given;
};

void skip_to_the_late_game(ArenaStage& stage) {
  stage.world.frame = 360 * frames_per_second;
  for_each_living(stage.world, [&](Unit& unit) { unit.mover.now = stage.world.now(); });
}

TEST(Bots, ShareOutTheLanesAndTheJungle) {
  ArenaStage stage;
  for (int seat = 0; seat < enemy; ++seat) stage.world.heroes[seat].bot_level = 2;
  stage.run(20 * frames_per_second);
  const auto is_in_lane = [&](int seat, std::size_t lane) {
    return LaneView(stage.rules.battle.lanes[lane], Team::blue).locate(stage.hero(seat).body.position).aside <
           metres(3);
  };
  EXPECT_TRUE(is_in_lane(ranger, 0) && is_in_lane(mage, 1) && is_in_lane(knight, 2) && is_in_lane(cleric, 2));
  EXPECT_TRUE(std::ranges::any_of(stage.rules.battle.camps, [&](const Camp& camp) {
    return is_within(camp.position, stage.hero(rogue).body.position, metres(7));
  }));
}

TEST(Bot, LearnsASkillAndBuysItsBuild) {
  ArenaStage stage;
  Hero& bot = stage.bot(mage, -45, -45);
  bot.gold = 20'000;
  bot.level = 4;
  stage.run(7 * frames_per_second);
  EXPECT_EQ(bot.items, rules_of(bot, stage.rules).build);
  EXPECT_EQ(bot.ranks, (std::array<std::uint8_t, 3>{2, 1, 1}));
}

TEST(Bot, StaysBehindItsMinions) {
  ArenaStage stage;
  stage.add_still("footman", Team::blue, 1, 1);
  stage.bot(mage, -15, -15);
  stage.run(8 * frames_per_second);
  EXPECT_NEAR(stage.x(mage) + stage.y(mage), -4, 3);
  EXPECT_FALSE(stage.hero(mage).stick);
}

TEST(Bot, TakesTheLastHit) {
  ArenaStage stage;
  stage.add_still("footman", Team::orange, -2, -2);
  stage.creature(stage.add_still("footman", Team::orange, 2, 1)).health = 30;
  const Hero& bot = stage.bot(mage, -3, -3);
  EXPECT_TRUE(stage.run_until(2, [&] { return bot.score.last_hits == 1; }));
}

TEST(Bot, KillsAWeakerEnemy) {
  ArenaStage stage;
  Hero& victim = stage.put(enemy + mage, 1, 1);
  victim.health = 200;
  stage.bot(rogue, -4, -4);
  EXPECT_TRUE(stage.run_until(5, [&] { return victim.dead; }));
}

TEST(Bot, BacksOffFromThree) {
  ArenaStage stage;
  for (const int seat : {knight, ranger, rogue}) stage.put(enemy + seat, seat, 1);
  stage.bot(mage, -3, -3);
  stage.run(25);
  EXPECT_LT(stage.x(mage) + stage.y(mage), -12);
}

TEST(Bot, LeadsATargetThatWalks) {
  ArenaStage stage;
  Hero& walker = stage.put(enemy + knight, 5, 0);
  walker.mover.stick = to_north;
  const Hero& caster = stage.put(mage, 0, 0);
  const Census census = census_of(stage.world, stage.rules);
  const Perception seen(stage.world, stage.rules, census, caster, {3});
  Random random;
  const std::optional<protocol::Order> cast = consider_skill(0, {Stance::trade, &walker}, seen, random);
  ASSERT_TRUE(cast);
  EXPECT_NEAR(cast->direction.steps * 360.0 / Angle::per_turn, 20, 6);
}

TEST(Bot, HealsAnAllyOnlyWhenItIsHurt) {
  ArenaStage stage;
  learn(stage.bot(cleric, 22, -43), 1, stage.rules);
  Hero& ally = stage.put(knight, 24, -43);
  EXPECT_FALSE(stage.casts(cleric, 1, 1));
  ally.health /= 2;
  EXPECT_TRUE(stage.casts(cleric, 1, 1));
}

TEST(Bot, ShieldsItselfUnderAttack) {
  ArenaStage stage;
  Hero& bot = stage.bot(knight, -2, -2);
  learn(bot, 1, stage.rules);
  bot.health = bot.health / 5;
  stage.put(enemy + ranger, 0.5, 0.5);
  stage.attack(enemy + ranger, bot.id);
  EXPECT_TRUE(stage.run_until(2, [&] { return bot.shield > 0; }));
}

TEST(Bot, DashesHomewardWhenChased) {
  ArenaStage stage;
  Hero& bot = stage.bot(ranger, 0, 0);
  learn(bot, 1, stage.rules);
  bot.health = 100;
  stage.put(enemy + rogue, 2, 2);
  ASSERT_TRUE(stage.casts(ranger, 1, 1));
  EXPECT_LT(in_metres(bot.mover.push.to.x + bot.mover.push.to.y), -4);
}

TEST(Bot, AttacksATowerOnlyBehindMinions) {
  ArenaStage stage;
  const Hero& bot = stage.bot(mage, 2, 2);
  stage.put(enemy + ranger, 11, 11).health = 400;
  stage.run(4 * frames_per_second);
  EXPECT_FALSE(is_hurt(bot));
  stage.put(enemy + ranger, 45, 45);
  for (const double x : {6.0, 7.0}) stage.add_still("catapult", Team::blue, x, 6);
  EXPECT_TRUE(stage.run_until(8, [&] { return bot.score.damage_to_structures > 0; }));
  EXPECT_FALSE(is_hurt(bot));
}

TEST(Bot, DoesNotDitherAtTheEdgeOfATowersReach) {
  for (int along_dm = 34; along_dm < 50; along_dm += 2) {
    const double along = along_dm / 10.0;
    ArenaStage stage;
    stage.add_still("catapult", Team::orange, along, along);
    stage.bot(rogue, 0, 0).bot_level = 2;
    stage.add_still("footman", Team::blue, 1, 2);
    stage.world.heroes[rogue].memory.camps_expected_at = std::vector(16, never);
    int turns_back = 0;
    for (int frame = 0; frame < 60; ++frame) {
      const std::optional<Angle> before = stage.hero(rogue).stick;
      const std::optional<Angle> after = stage.run(1).hero(rogue).stick;
      if (before && after && std::abs(shortest_arc(*before, *after)) > Angle::per_turn / 3) ++turns_back;
    }
    EXPECT_LE(turns_back, 1) << along;
  }
}

TEST(Bot, BacksOutOfAPocketOfBodies) {
  ArenaStage stage;
  for (int wolf = -2; wolf <= 2; ++wolf) {
    const double turn = 0.785 + wolf * 0.8;
    stage.add_still("wolf", Team::neutral, -22 + 0.9 * std::cos(turn), -22 + 0.9 * std::sin(turn));
  }
  stage.run(10);
  stage.bot(mage, -22, -22);
  EXPECT_TRUE(stage.run_until(8, [&] { return stage.x(mage) + stage.y(mage) > -38; }));
}

TEST(Bot, DefendsItsCore) {
  ArenaStage stage;
  for (Creature& tower : stage.world.creatures) {
    if (tower.team == Team::blue && stage.rules.battle.sites[tower.place].lane == middle_lane)
      tower.health = 0;
  }
  for (int seat = 0; seat < enemy; ++seat) stage.put(seat, -44, 30 + seat);
  const UnitId invader = stage.add_still("catapult", Team::orange, -29.5, -30.5);
  const Hero& bot = stage.bot(ranger, -44, -10);
  EXPECT_TRUE(stage.run_until(10, [&] { return stage.creature(invader).hurt_by == bot.id; }));
}

TEST(Bots, GatherAndSlayTheDragon) {
  ArenaStage stage;
  skip_to_the_late_game(stage);
  stage.world.camps_return_at[0] = {};
  for (int seat = 0; seat < enemy; ++seat)
    gain_experience(stage.bot(seat, seat - 2, 0), 3000, stage.rules, stage.report);
  EXPECT_TRUE(
      stage.run_until(40, [&] { return stage.world.heroes[knight].empowered_until > stage.world.now(); }));
}

TEST(Bots, GroupInTheWeakestLaneLateInTheMatch) {
  ArenaStage stage;
  skip_to_the_late_game(stage);
  stage.world.creatures[1].health = 0;  // orange's outer tower in the top lane
  for (int seat = 0; seat < enemy; ++seat) stage.bot(seat, -30, seat * 2 + 25);
  stage.run(8 * frames_per_second);
  for (int seat = 0; seat < enemy; ++seat)
    EXPECT_TRUE(is_within(stage.hero(seat).body.position, spot(-44, 23), metres(6))) << seat;
}

TEST(Bot, KeepsToTheTowerThatItCanFinishThoughAnotherLaneIsWeaker) {
  ArenaStage stage;
  skip_to_the_late_game(stage);
  stage.world.creatures[1].health = 0;
  for (const int seat : {knight, rogue}) stage.world.heroes[enemy + seat].health = 0;
  stage.add_still("footman", Team::blue, 2, 2);
  stage.run(1).world.camps_return_at[0] = {};
  stage.bot(mage, 18, -9);
  EXPECT_TRUE(
      stage.run_until(6, [&] { return is_within(stage.hero(mage).body.position, spot(0, 0), metres(4)); }));
}

TEST(Bot, GivesTheSameOrdersWhereverAHiddenEnemyIs) {
  const auto orders_with_enemy_at = [](double x, double y) {
    ArenaStage stage;
    stage.add_still("footman", Team::orange, -2, 3);
    stage.put(mage, -4, 1);
    stage.put(enemy + rogue, x, y).health = 50;
    LateHands hands;
    hands.run(stage, mage, 45);
    return hands.given;
  };
  const auto in_far_fog = orders_with_enemy_at(30, 20);
  EXPECT_FALSE(in_far_fog.empty());
  EXPECT_EQ(orders_with_enemy_at(-7, 7), in_far_fog) << "in brush";
  EXPECT_EQ(orders_with_enemy_at(9, -9), in_far_fog) << "just out of sight";
  EXPECT_NE(orders_with_enemy_at(-1, 0), in_far_fog) << "in plain view";
}

TEST(LateBot, RecallsOnceHealsAndSetsOutAgain) {
  ArenaStage stage;
  Hero& hero = stage.put(mage, -5, -5);
  hero.health = 50;
  LateHands hands;
  hands.run(stage, mage, 5 * frames_per_second);
  EXPECT_EQ(hands.count(protocol::Verb::cast, protocol::recall_slot), 1);
  EXPECT_EQ(hero.position(), hero.mover.home);
  hands.run(stage, mage, 8 * frames_per_second);
  EXPECT_GT(health_pct(hero), 90);
  EXPECT_FALSE(is_within(hero.position(), hero.mover.home, metres(8)));
}

TEST(LateBot, AsksOnceForEachSkillAndEachRank) {
  ArenaStage stage;
  stage.put(mage, -2, -2);
  stage.put(enemy + mage, 1, 1);
  LateHands hands;
  hands.run(stage, mage, 3 * frames_per_second);
  EXPECT_EQ(hands.count(protocol::Verb::learn, 0), 1);
  EXPECT_EQ(hands.count(protocol::Verb::cast, 0), 1);
}

TEST(LateBot, WalksToItsLaneWithFewOrdersAndThenStands) {
  ArenaStage stage;
  LateHands hands;
  hands.run(stage, ranger, 25 * frames_per_second);
  EXPECT_GT(stage.y(ranger), 18);
  EXPECT_FALSE(stage.hero(ranger).stick);
  EXPECT_LE(std::ranges::count_if(hands.given, &protocol::Order::steers), 12);
}

TEST(Bot, TakesOverFromAPlayerWhoLeavesInTheEnemysJungle) {
  ArenaStage stage;
  stage.put(mage, 0, 27);
  stage.order(move_order(to_east), 0, mage).run(2).order({protocol::Verb::leave}, 0, mage);
  EXPECT_TRUE(stage.run_until(
      20, [&] { return is_within(stage.hero(mage).body.position, spot(-8, -8), metres(4)); }));
}

}  // namespace
}  // namespace forestep::ai
