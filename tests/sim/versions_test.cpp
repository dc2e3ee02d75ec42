#include "shared/sim/versions.hpp"

#include <gtest/gtest.h>

#include "shared/core/bad_input.hpp"
#include "shared/sim/deaths.hpp"
#include "tests/sim/battle_stage.hpp"

namespace forestep::sim {
namespace {

TEST(RulesVersions, EachFromOneToTheCurrentPlaysAndNoOtherIsAccepted) {
  content::Bundle bundle = battle_bundle();
  for (bundle.rules_version = 1; bundle.rules_version <= current_rules_version; ++bundle.rules_version) {
    Stage stage(content::parse_rules(bundle));
    const double start = stage.x();
    EXPECT_GT(stage.order(move_order(to_east)).run(15).x(), start + 1);
  }
  EXPECT_THROW(content::parse_rules(bundle), BadInput);
  bundle.rules_version = 0;
  EXPECT_THROW(content::parse_rules(bundle), BadInput);
}

TEST(RulesVersions, ARowWithAnotherNumberPlaysByItAndLeavesTheOldRowAlone) {
  const auto healed_in_a_second = [](std::optional<int> heal_pct) {
    BattleStage stage;
    RulesVersion row = version_of(stage.rules);
    row.fountain_heal_pct = heal_pct.value_or(row.fountain_heal_pct);
    stage.unit(2).health = 100;
    for (int frame = 0; frame < frames_per_second; ++frame)
      run_frame(stage.world, stage.rules, row, {}, stage.report);
    return stage.unit(2).health - 100;
  };
  EXPECT_NEAR(healed_in_a_second(50), 500, 5);
  EXPECT_NEAR(healed_in_a_second(std::nullopt), 200, 5);
}

TEST(RulesVersions, ARowCanReplaceAStepAndAddOne) {
  BattleStage stage;
  RulesVersion row = version_of(stage.rules);
  std::vector<Step> steps(row.steps.begin(), row.steps.end());
  std::ranges::find(steps, &resolve_deaths, &Step::run)->run = [](FrameEnd&) {};
  steps.push_back({.run = [](FrameEnd& end) { end.world.heroes[0].gold = 7; }});
  row.steps = steps;
  stage.unit(0).health = 0;

  run_frame(stage.world, stage.rules, row, {}, stage.report);
  EXPECT_FALSE(stage.unit(0).dead);
  EXPECT_EQ(stage.unit(0).gold, 7);
  EXPECT_TRUE(stage.run(1).world.heroes[0].dead);
}

}  // namespace
}  // namespace forestep::sim
