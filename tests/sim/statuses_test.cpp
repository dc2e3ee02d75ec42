// Each thing that the model of statuses and triggers is for, written as a modder would.

#include "shared/sim/statuses.hpp"

#include <gtest/gtest.h>

#include "shared/sim/casting.hpp"
#include "shared/sim/snapshot.hpp"
#include "tests/sim/battle_stage.hpp"

namespace forestep::sim::statuses_test {
namespace {

constexpr int second = frames_per_second;

/// `rest` follows the hero's first skill, and may go on with tables of the file.
struct ModStage : BattleStage {
  explicit ModStage(const std::string& rest, const std::string& items = "")
      : BattleStage(bundle_with(rest, items)) {}

  static content::Bundle bundle_with(const std::string& rest, const std::string& items) {
    content::Bundle bundle = battle_bundle(rest);
    if (!items.empty())
      bundle.items->text =
          "version = 1\n[[item]]\nkey = 'boots'\nname = 'B'\nprice = 100\nstats = { attack = 1 }\n"
          "[[item]]\nkey = 'plate'\nname = 'P'\nprice = 200\nstats = { armor = 1 }\n" +
          items;
    return bundle;
  }
  bool trades(protocol::Verb verb, std::uint8_t slot) { return obeys({verb, {}, slot}); }
  [[nodiscard]] std::ptrdiff_t summons() const {
    return std::ranges::count_if(world.creatures,
                                 [](const Creature& any) { return any.summon && !any.dead; });
  }
};

bool restores(const Stage& stage) {
  return hash_of(read_snapshot(to_bytes(stage.world), stage.rules)) == hash_of(stage.world);
}

std::string giving(const std::string& status) {
  return "area = [{ radius = 3, gives = 'it' }]\n[[status]]\nkey = 'it'\nname = 'It'\n" + status;
}

TEST(Statuses, APassiveAnswersAttacksOnceInItsCooldown) {
  ModStage stage(
      "[passive]\nname = 'P'\ntrigger = [{ on = 'attack', cooldown_ms = 1500, other = { damage = { base = 7 "
      "} } }]");
  EXPECT_EQ(stage.attack().lost(1), 107);
  EXPECT_EQ(stage.attack().lost(1), 207);
  EXPECT_EQ(stage.attack().lost(1), 314);
}

TEST(Statuses, TwoThatAnswerHurtWithHurtDoNotLoop) {
  ModStage stage("[passive]\nname = 'P'\ntrigger = [{ on = 'hurt', other = { damage = { base = 7 } } }]");
  stage.attack();
  EXPECT_EQ(stage.lost(0), 7);
  EXPECT_EQ(stage.lost(1), 100);
}

TEST(Statuses, DamageOverTimeTicksForEachStackAndIsItsGivers) {
  ModStage stage(
      "area = [{ radius = 3, gives = 'it', stacks = 2 }]\n[[status]]\nkey = 'it'\nname = 'It'\nduration_ms = "
      "3000\nmax_stacks = 5\n"
      "trigger = [{ on = 'time', interval_ms = 1000, per_stack = true, self = { damage = { power_pct = 20 } "
      "} }]");
  EXPECT_TRUE(restores(stage.cast(0)));
  stage.run(5 * second);
  EXPECT_EQ(stage.lost(1), 3 * 2 * 10);
  EXPECT_EQ(stage.unit(0).score.damage_to_heroes, 60);
  EXPECT_EQ(stage.hero(1).statuses.count, 0);
}

TEST(Statuses, StatsLastAsLongAsTheStatus) {
  ModStage stage(giving("duration_ms = 2000\nstats = { attack = -40 }"));
  EXPECT_EQ(stage.cast(0).unit(1).stats[Stat::attack], 60);
  stage.run(2 * second);
  EXPECT_EQ(stage.unit(1).stats[Stat::attack], 100);
}

TEST(Statuses, ASilenceStopsSkillsButNotAttacksOrWalking) {
  ModStage stage(giving("duration_ms = 3000\nconditions = ['silenced']"));
  stage.cast(0);
  EXPECT_FALSE(stage.obeys(cast_order(0), 0, 1));
  EXPECT_EQ(stage.attack(1).lost(0), 100);
  EXPECT_GT(stage.order(move_order(to_east), 0, 1).run(2 * second).x(1), 9);
  EXPECT_TRUE(stage.obeys(cast_order(0), 0, 1));
}

TEST(Statuses, AKnockUpStopsEverythingAndARootOnlyWalking) {
  for (const std::string condition : {"airborne", "rooted"}) {
    ModStage stage(giving("duration_ms = 3000\nconditions = ['" + condition + "']"));
    stage.cast(0).order(move_order(to_east), 0, 1).run(5);
    EXPECT_EQ(stage.x(1), 2) << condition;
    EXPECT_EQ(stage.obeys(cast_order(protocol::attack_slot), 0, 1), condition == "rooted");
    EXPECT_GT(stage.run(3 * second).x(1), 4) << condition;
  }
}

TEST(Statuses, NothingHindersTheUnstoppable) {
  ModStage stage(
      "gives = 'it'\narea = [{ radius = 3, stun_ms = 300, knock_back = 0.1, knock_back_ms = 100 }]\n"
      "[[status]]\nkey = 'it'\nname = 'It'\nduration_ms = 3000\nconditions = ['unstoppable']");
  stage.cast(0).cast(0, 1);
  EXPECT_GT(stage.hero(1).stunned_until, Ticks{0});
  EXPECT_EQ(stage.hero(0).stunned_until, Ticks{0});
  EXPECT_EQ(stage.x(0), 0);
}

TEST(Statuses, TheHiddenAreNotSeenFromAfar) {
  ModStage stage(
      "gives = 'it'\n[[status]]\nkey = 'it'\nname = 'It'\nduration_ms = 2000\nconditions = ['hidden']");
  EXPECT_FALSE(stage.put(1, 8, 15).cast(0).unit(0).is_seen_by(Team::orange));
  stage.run(2 * second);
  EXPECT_TRUE(stage.unit(0).is_seen_by(Team::orange));
}

TEST(Statuses, ChargesAreSpentAndComeBackOneAtATime) {
  ModStage stage(
      "spends = 'it'\n[[status]]\nkey = 'it'\nname = 'It'\ninnate = true\nmax_stacks = 2\n"
      "trigger = [{ on = 'time', interval_ms = 12000, self = { gives = 'it' } }]");
  stage.run(4 * second);
  EXPECT_TRUE(stage.obeys(cast_order(0)));
  EXPECT_TRUE(stage.run(5 * second).obeys(cast_order(0)));
  EXPECT_FALSE(stage.run(6 * second).obeys(cast_order(0)));
  EXPECT_TRUE(stage.run(1 * second).obeys(cast_order(0)));
  EXPECT_FALSE(stage.run(6 * second).obeys(cast_order(0)));
}

constexpr const char* second_dash =
    "dash = 2\nlock_ms = 200\ngives = 'it'\n[[status]]\nkey = 'it'\nname = 'It'\nduration_ms = 2000\nslot = "
    "1\n"
    "skill = { name = 'Again', dash = 5, lock_ms = 200 }";

TEST(Statuses, ASecondCastTakesTheSlotOnceAndOnlyForItsTime) {
  ModStage stage(second_dash);
  EXPECT_TRUE(restores(stage.cast(0, 0, to_west)));
  EXPECT_NEAR(stage.cast(0, 0, to_west).x(), -7, 0.01);
  EXPECT_FALSE(stage.obeys(cast_order(0)));
  stage.run(5 * second);
  EXPECT_FALSE(stage.cast(0).run(2 * second).obeys(cast_order(0)));
}

TEST(Statuses, TheMoverAloneForeseesBothCasts) {
  ModStage stage(second_dash);
  Mover predicted = stage.hero();
  for (int casts = 0; casts < 2; ++casts) {
    Travel unused;
    ASSERT_TRUE(
        obey(predicted, cast_order(0, to_west), stage.rules.heroes[0], stage.rules, stage.rules.terrain));
    advance(predicted, predicted.now + second * frame_length, stage.rules.terrain, unused);
    EXPECT_EQ(stage.cast(0, 0, to_west).hero().body, predicted.body);
  }
}

constexpr const char* turret =
    "summon = 'it'\nsummon_ms = 18000\n[[summon]]\nkey = 'it'\nname = 'It'\ngold = 500\nstats = { health = "
    "100, attack = 10 }\n"
    "attack = { look = 'steel', range = 4, interval_ms = 1000, wind_up_ms = 100 }";

TEST(Summons, FightForTheirHeroAndLeaveWithoutABounty) {
  ModStage stage(turret);
  EXPECT_TRUE(restores(stage.cast(0, 0, to_north).run(2 * second)));
  EXPECT_GT(stage.lost(1), 0);
  EXPECT_EQ(stage.unit(0).score.damage_to_heroes, stage.lost(1));
  stage.run(16 * second);
  EXPECT_EQ(stage.summons(), 0);
  EXPECT_EQ(stage.unit(1).gold, 1000);
}

TEST(Summons, TheOldestMakesWayAndAllFallWithTheirHero) {
  ModStage stage(turret);
  for (int casts = 0; casts < 4; ++casts) stage.cast(0, 0, to_west).run(4 * second + 1);
  stage.unit(0).mover.ready_at[0] = Ticks{0};
  stage.cast(0, 0, to_west);
  EXPECT_EQ(stage.summons(), 3);
  stage.unit(0).health = 0;
  stage.run(2);
  EXPECT_EQ(stage.summons(), 0);
}

constexpr const char* recipes = R"(
[[item]]
key = 'both'
name = 'Both'
price = 700
parts = ['boots', 'plate']
use = { name = 'Hop', cooldown_ms = 9000, blink = 3, lock_ms = 100 }
[[item]]
key = 'other'
name = 'Other'
price = 10
use = { name = 'Wait', cooldown_ms = 9000, lock_ms = 100 }
[[spell]]
name = 'Run'
cooldown_ms = 9000
haste_pct = 50
haste_ms = 5000
)";

TEST(Shop, ARecipeTakesItsPartsAndCostsTheRest) {
  ModStage stage("", recipes);
  EXPECT_TRUE(stage.trades(protocol::Verb::buy, 1));
  EXPECT_TRUE(stage.trades(protocol::Verb::buy, 2));
  EXPECT_EQ(stage.unit(0).items, std::vector<std::uint8_t>{2});
  EXPECT_EQ(stage.unit(0).gold, 300);
  EXPECT_FALSE(stage.trades(protocol::Verb::buy, 3)) << "a hero carries one item that is used";
}

TEST(Shop, AnUndoGivesBackThePartsAndTheGoldOnce) {
  ModStage stage("", recipes);
  stage.trades(protocol::Verb::buy, 1);
  stage.trades(protocol::Verb::buy, 2);
  EXPECT_TRUE(restores(stage));
  EXPECT_TRUE(stage.trades(protocol::Verb::sell, protocol::undo_slot));
  EXPECT_EQ(stage.unit(0).items, std::vector<std::uint8_t>{1});
  EXPECT_EQ(stage.unit(0).gold, 800);
  EXPECT_FALSE(stage.obeys(cast_order(protocol::item_slot)));
  EXPECT_FALSE(stage.trades(protocol::Verb::sell, protocol::undo_slot));
}

TEST(Shop, ThereIsNoUndoAfterAFightAUseOrAWhile) {
  const auto undoes_after = [](const auto& meanwhile) {
    ModStage stage("", recipes);
    stage.trades(protocol::Verb::buy, 2);
    meanwhile(stage);
    return stage.trades(protocol::Verb::sell, protocol::undo_slot);
  };
  EXPECT_TRUE(undoes_after([](ModStage& stage) { stage.run(14 * second); }));
  EXPECT_FALSE(undoes_after([](ModStage& stage) { stage.run(15 * second); }));
  EXPECT_FALSE(undoes_after([](ModStage& stage) { stage.attack(); }));
  EXPECT_FALSE(undoes_after([](ModStage& stage) { stage.cast(protocol::item_slot).run(10 * second); }));
}

TEST(Shop, AnItemAndTheSpellAreCastFromSlotsOfTheirOwn) {
  ModStage stage("", recipes);
  stage.trades(protocol::Verb::buy, 2);
  EXPECT_NEAR(stage.cast(protocol::item_slot, 0, to_west).x(), -3, 0.01);
  stage.trades(protocol::Verb::sell, 0);
  stage.trades(protocol::Verb::buy, 3);
  EXPECT_FALSE(stage.obeys(cast_order(protocol::item_slot))) << "another item is no way round the cooldown";
  EXPECT_EQ(stage.cast(protocol::spell_slot).hero().speed_now(), metres(6));
}

}  // namespace
}  // namespace forestep::sim::statuses_test
