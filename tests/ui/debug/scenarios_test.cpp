#include "client/ui/debug/scenarios.hpp"

#include <gtest/gtest.h>

#include "client/ui/debug/corrections.hpp"
#include "client/ui/debug/timeline.hpp"
#include "tests/support/fixtures.hpp"

namespace forestep::debug {
namespace {

using namespace std::chrono_literals;
using presentation::Cause;

std::unique_ptr<ScenarioRun> played(std::string_view name, bool with_remedy) {
  auto run = std::make_unique<ScenarioRun>(*std::ranges::find(scenarios(), name, &Scenario::name),
                                           with_remedy, test::bundle_of("field"));
  while (run->progress() < 1) run->advance(50ms);
  return run;
}

float metres_corrected(const ScenarioRun& run, Cause cause) {
  CorrectionTotals totals;
  for (const view::Picture& picture : run.history().pictures()) totals.add(picture);
  return totals.by_cause[static_cast<std::size_t>(cause)].metres;
}

TEST(Scenarios, EachEndsInALongSlideWithoutItsCorrectionAndAShortOneWithIt) {
  for (const Scenario& scenario : scenarios()) {
    EXPECT_GT(played(scenario.name, false)->hero().last_slide_cm, 50) << scenario.name;
    EXPECT_LT(played(scenario.name, true)->hero().last_slide_cm, 10) << scenario.name;
  }
}

TEST(Scenarios, EachIsCorrectedForTheCauseThatItIsNamedAfter) {
  EXPECT_GT(metres_corrected(*played("Skill lock", true), Cause::skill_lock), 0.5);
  EXPECT_GT(metres_corrected(*played("Frame timing", true), Cause::frame_timing), 0.5);
  EXPECT_GT(metres_corrected(*played("Lost command", true), Cause::late_command), 0.5);
  EXPECT_GT(metres_corrected(*played("Stun", true), Cause::other_player), 0.5);
}

TEST(Scenarios, TheLocksTermsAreThoseOfTheDash) {
  const auto lock = played("Skill lock", true)->lock();
  ASSERT_TRUE(lock);
  EXPECT_NEAR(lock->displacement.x, 3, 0.01);
  // 400 ms at 4 m/s, part east and part north.
  EXPECT_NEAR(lock->blocked_logic.x + lock->blocked_logic.y, 1.6, 0.02);
  EXPECT_GT(lock->blocked_render.y, lock->blocked_logic.y + 0.5);
}

TEST(Scenarios, OneCommandIsLostAndTheErrorIsItsStep) {
  const auto run = played("Lost command", true);
  const auto traces = traces_before(run->history().latest().time, History::max_age, run->history());
  EXPECT_EQ(std::ranges::count(traces, CommandStatus::lost, &CommandTrace::status), 1);
  ASSERT_TRUE(run->rollback());
  EXPECT_NEAR(run->rollback()->error.y, -0.8, 0.02);
  EXPECT_NEAR(run->rollback()->logic.y, run->history().latest().own.logic.y, 0.01);
}

TEST(Scenarios, AtATenthOfTheSpeedEveryPictureOfASixtyHertzDisplayIsNew) {
  ScenarioRun run(scenarios().front(), true, test::bundle_of("field"));
  run.advance(100ms);
  for (int picture = 0; picture < 60; ++picture) {
    const Time before = run.history().latest().time;
    run.advance(1667us);
    EXPECT_GT(run.history().latest().time, before);
  }
}

TEST(Explain, ACorrectionIsAnArrowWithItsCauseUntilItIsOld) {
  const auto run = played("Lost command", true);
  const auto arrows_now = [&] {
    scene::Scene scene;
    add_correction_arrows(run->history().latest(), run->history(), scene);
    return scene;
  };
  const scene::Scene scene = arrows_now();
  ASSERT_FALSE(scene.strokes.empty());
  EXPECT_TRUE(scene.strokes.back().arrowhead);
  EXPECT_TRUE(scene.labels.back().text.ends_with("cm, lost or late command"));
  run->advance(3s);
  EXPECT_TRUE(arrows_now().strokes.empty());
}

}  // namespace
}  // namespace forestep::debug
