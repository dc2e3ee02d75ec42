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
  const Scenario& scenario = *std::ranges::find(scenarios(), name, &Scenario::name);
  auto run = std::make_unique<ScenarioRun>(
      scenario, with_remedy, bundle_for(scenario, with_remedy, test::bundle_of(std::string(scenario.map))));
  while (run->progress() < 1) run->advance(50ms);
  return run;
}

float metres_corrected(const ScenarioRun& run, Cause cause) {
  CorrectionTotals totals;
  for (const view::Picture& picture : run.history().pictures()) totals.add(picture);
  return totals.by_cause[static_cast<std::size_t>(cause)].metres;
}

const view::Picture& first_with(const ScenarioRun& run, const auto& condition) {
  const auto& pictures = run.history().pictures();
  return pictures.at(std::ranges::find_if(pictures, condition) - pictures.begin());
}

std::ptrdiff_t commands_lost(const ScenarioRun& run) {
  const auto traces = traces_before(run.history().latest().time, History::max_age, run.history());
  return std::ranges::count(traces, CommandStatus::lost, &CommandTrace::status);
}

TEST(Scenarios, EachOfClassicEndsInALongSlideWithoutItsCorrectionAndAShortOneWithIt) {
  for (const Scenario& scenario : scenarios()) {
    if (scenario.mode() != tuning::Mode::classic) continue;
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
  EXPECT_EQ(commands_lost(*run), 1);
  ASSERT_TRUE(run->rollback());
  EXPECT_NEAR(run->rollback()->error.y, -0.8, 0.02);
  EXPECT_NEAR(run->rollback()->logic.y, run->history().latest().own.logic.y, 0.01);
}

TEST(Scenarios, StampsRemoveTheCorrectionsForFrameTiming) {
  EXPECT_GT(metres_corrected(*played("Stamps", false), Cause::frame_timing), 0.5);
  EXPECT_LT(played("Stamps", true)->corrected_m(), 0.01);
}

TEST(Scenarios, AnAnticipatedDashBeginsAtOnceAndAnotherARoundTripLate) {
  const auto began = [](const ScenarioRun& run) {
    return first_with(run, [](const view::Picture& picture) { return picture.own.active().shown.locked; })
        .age;
  };
  const auto off = played("Own cast", false);
  const auto on = played("Own cast", true);
  EXPECT_GT(began(*off), 3600ms + 240ms);
  EXPECT_GT(metres_corrected(*off, Cause::skill_lock), 0.5);
  EXPECT_LT(began(*on), 3605ms);
  EXPECT_LT(on->corrected_m(), 0.01);
}

TEST(Scenarios, RepeatsAndTheMarginBringEveryTurnThroughALossyLink) {
  const auto off = played("Loss", false);
  const auto on = played("Loss", true);
  EXPECT_GT(commands_lost(*off), 0);
  EXPECT_GT(metres_corrected(*off, Cause::late_command), 1);
  EXPECT_EQ(commands_lost(*on), 0);
  EXPECT_GT(on->history().latest().margin, off->history().latest().margin + 3ms);
  EXPECT_LT(on->corrected_m(), off->corrected_m() / 10);
}

TEST(Scenarios, OnlyAHeroWhoseWallsArePredictedStaysOutOfTheWall) {
  const auto deepest_m = [](const ScenarioRun& run) {
    float north = 0;
    for (const view::Picture& picture : run.history().pictures())
      north = std::max(north, picture.own.active().figure.position.y);
    return north - run.history().latest().own.logic.y;
  };
  const auto off = played("Wall", false);
  const auto on = played("Wall", true);
  EXPECT_GT(deepest_m(*off), 0.8);
  EXPECT_GT(metres_corrected(*off, Cause::collision), 0.9 * off->corrected_m());
  EXPECT_LT(deepest_m(*on), 0.01);
  EXPECT_LT(on->corrected_m(), 0.02);
}

TEST(Scenarios, AShotThatIsLedAsOfflineHitsOnlyWithCompensation) {
  for (const bool compensates : {false, true}) {
    const auto run = played("Shot", compensates);
    // Offline the bolt would cross the runner's line after its wind-up and its flight.
    const view::Picture& cast =
        first_with(*run, [](const view::Picture& picture) { return !picture.sent.empty(); });
    const glm::vec3 runner = cast.units.front().active.figure.position - cast.own.active().figure.position;
    EXPECT_NEAR(runner.y + 4 * (0.1 + runner.x / 14), 0, 0.1);

    const view::Picture& end =
        first_with(*run, [](const view::Picture& picture) { return !picture.impacts.empty(); });
    EXPECT_EQ(end.impacts.front().victim.has_value(), compensates);
    const view::Picture& left =
        first_with(*run, [](const view::Picture& picture) { return !picture.bolts.empty(); });
    const Duration late = left.time - cast.time - 100ms;
    EXPECT_LT(std::chrono::abs(late - (cast.view_delay - (compensates ? 200ms : 0ms))), 15ms);
  }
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
