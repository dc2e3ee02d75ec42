#include <gtest/gtest.h>

#include <deque>

#include "shared/ai/pings.hpp"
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
  stage.run(12 * frames_per_second);
  // Its first item has gone into a later one.
  const std::vector<std::uint8_t>& build = rules_of(bot, stage.rules).builds.at(bot.build).items;
  EXPECT_EQ(bot.items, std::vector(build.begin() + 1, build.end()));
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
  Hero& caster = stage.put(mage, 0, 0);
  learn(caster, 0, stage.rules);
  stage.run(1);
  const Census census = census_of(stage.world, stage.rules);
  BotMemory memory;
  const Perception seen(stage.world, stage.rules, census, caster, {3}, memory.group);
  BotIntent intent;
  choose_cast(Thought(seen, memory), {Stance::trade, &walker}, intent);
  ASSERT_EQ(intent.slot, 0);
  EXPECT_GT(intent.aim.y, millimetres(1500));
  EXPECT_LT(intent.aim.y, metres(4));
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
  const Vec2 way = bot.mover.push.to - bot.mover.push.from;
  EXPECT_LT(in_metres(way.x + way.y), -4);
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

void ping(ArenaStage& stage, int seat, PingReason reason, int x, int y) {
  stage
      .order({.verb = protocol::Verb::ping,
              .slot = static_cast<std::uint8_t>(reason),
              .x_dm = static_cast<std::int16_t>(10 * x),
              .y_dm = static_cast<std::int16_t>(10 * y)},
             0, seat)
      .run(1);
}

bool has_said(const Hero& hero, PingReason reason) {
  return hero.pinged_at > Ticks{0} && PingReason{hero.ping.reason} == reason;
}

TEST(Bot, StandsByAFallingCoreThoughItIsHurtAndOutnumberedAndSaysSo) {
  ArenaStage stage;
  for (Creature& tower : stage.world.creatures) {
    if (tower.team == Team::blue && tower.kind == Kind::tower) tower.health = 0;
  }
  stage.run(1);
  Creature& core = *std::ranges::find_if(stage.world.creatures, [](const Creature& creature) {
    return creature.kind == Kind::core && creature.team == Team::blue;
  });
  const UnitId core_id = core.id;
  const double x = in_metres(core.position().x);
  const double y = in_metres(core.position().y);
  for (int seat = 0; seat < enemy; ++seat) stage.put(seat, -44, 30 + seat);
  for (int seat = 0; seat < 3; ++seat) stage.put(enemy + seat, x + 6, y + 5 + seat);
  Hero& bot = stage.bot(ranger, x - 2, y + 9);
  bot.health = bot.stats[Stat::health] / 4;
  EXPECT_TRUE(stage.run_until(8, [&] {
    Creature& besieged = stage.creature(core_id);
    besieged.health = besieged.stats[Stat::health] / 5;
    besieged.hurt_at = stage.world.now();
    return std::ranges::any_of(stage.world.heroes, [&](const Hero& hero) { return hero.hurt_by == bot.id; });
  }));
  EXPECT_TRUE(has_said(bot, PingReason::defending));
}

TEST(Bot, AnswersACallForHelpAndComes) {
  ArenaStage stage;
  const Hero& bot = stage.bot(mage, -20, -20);
  stage.put(knight, -10, -44);
  stage.run(10);
  ping(stage, knight, PingReason::help, -10, -44);
  EXPECT_TRUE(stage.run_until(2, [&] { return has_said(bot, PingReason::on_my_way); }));
  EXPECT_TRUE(stage.run_until(15, [&] { return is_within(bot.position(), spot(-10, -44), metres(4)); }));
}

TEST(Bot, SaysThatItCannotComeWhenItIsHurt) {
  ArenaStage stage;
  Hero& bot = stage.bot(mage, -20, -20);
  bot.health = 60;
  stage.run(10);
  ping(stage, knight, PingReason::attack, 0, 0);
  EXPECT_TRUE(stage.run_until(2, [&] { return has_said(bot, PingReason::cannot_come); }));
}

TEST(Bot, LeavesAPlaceThatIsCalledDangerous) {
  ArenaStage stage;
  const Hero& bot = stage.bot(mage, -8, -8);
  stage.run(10);
  ping(stage, knight, PingReason::danger, -4, -4);
  EXPECT_TRUE(stage.run_until(5, [&] { return !is_within(bot.position(), spot(-4, -4), metres(12)); }));
}

TEST(Bot, TakesAQuarterOfASecondToAnswerAnEnemyWhoAppearsWhateverTheMoment) {
  for (int wait = 20; wait < 24; ++wait) {
    ArenaStage stage;
    const Hero& bot = stage.bot(mage, -8, -8);
    stage.run(wait);
    stage.put(enemy + ranger, in_metres(bot.position().x) + 3, in_metres(bot.position().y) + 3).health = 100;
    const Ticks appeared = stage.world.now();
    ASSERT_TRUE(stage.run_until(2, [&] { return bot.mover.cast.started >= appeared; }));
    EXPECT_GE(bot.mover.cast.started - appeared, lasting_ms(250));
  }
}

TEST(Bots, GatherAndSlayTheDragon) {
  ArenaStage stage;
  skip_to_the_late_game(stage);
  stage.world.camps_return_at[0] = {};
  for (int seat = 0; seat < enemy; ++seat)
    gain_experience(stage.bot(seat, seat - 2, 0), 3000, stage.rules, stage.report);
  EXPECT_TRUE(
      stage.run_until(100, [&] { return stage.world.heroes[knight].empowered_until > stage.world.now(); }));
}

TEST(Bots, GatherInTheWeakestLaneLateInTheMatchButKeepTheOthers) {
  ArenaStage stage;
  skip_to_the_late_game(stage);
  stage.world.creatures[1].health = 0;  // orange's outer tower in the top lane
  for (int seat = 0; seat < enemy; ++seat) stage.bot(seat, -30, seat * 2 + 25);
  stage.run(8 * frames_per_second);
  std::array<int, 3> pushers{};
  for (int seat = 0; seat < enemy; ++seat) {
    if (const BotPlan& plan = stage.world.heroes[seat].memory.plan; plan.task == BotPlan::Task::push)
      ++pushers.at(plan.place);
  }
  EXPECT_GE(pushers[0], 2);
  EXPECT_EQ(pushers[1], 1);
  EXPECT_EQ(pushers[2], 1);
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
      30, [&] { return is_within(stage.hero(mage).body.position, spot(-8, -8), metres(4)); }));
}

}  // namespace
}  // namespace forestep::ai
