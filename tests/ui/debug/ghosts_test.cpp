#include "client/ui/debug/ghosts.hpp"

#include <gtest/gtest.h>

#include "client/sandbox/sandbox.hpp"
#include "tests/support/fixtures.hpp"

namespace forestep::debug {
namespace {

using namespace std::chrono_literals;
using tuning::Mode;

TEST(Ghosts, ShowTheWantedModesButNotTheActiveOne) {
  sandbox::Sandbox match(test::bundle_of("field"), 1, {{}});
  scene::Scene scene;
  add_mode_ghosts(match.player(0).picture(), {true, false, true, true}, {}, scene);
  ASSERT_EQ(scene.figures.size(), 2);
  EXPECT_LT(scene.figures[0].opacity, 1);
  EXPECT_TRUE(scene.labels[0].text.starts_with("off (not faithful): drag"));
  EXPECT_TRUE(scene.labels[1].text.starts_with("classic (not faithful): drag"));
}

TEST(Ghosts, AreFaithfulOnlyIfTheyWouldStampCommandsAsTheActiveModeDoes) {
  EXPECT_NE(ghost_caveat(Mode::classic, Mode::exact, {}), "");
  EXPECT_NE(ghost_caveat(Mode::exact, Mode::classic, {}), "");
  EXPECT_EQ(ghost_caveat(Mode::off, Mode::classic, {}), "");
  EXPECT_EQ(ghost_caveat(Mode::classic, Mode::exact, {.timed_commands = false}), "");
}

TEST(Ghosts, AWatchedUnitGetsOneWithATrailForEachStrategy) {
  History history;
  sandbox::Sandbox match(test::bundle_of("yard"), 1,
                         {{.on_picture = [&](const view::Picture& picture) { history.add(picture); }}});
  scene::Scene scene;
  add_strategy_ghosts(history.latest(), history, scene);
  EXPECT_TRUE(scene.figures.empty());

  match.player(0).game.choices.compared_unit = unit_after(std::nullopt, history.latest());
  match.run_for(1s);
  add_strategy_ghosts(history.latest(), history, scene);
  EXPECT_EQ(scene.figures.size(), tuning::strategy_names.size());
  ASSERT_EQ(scene.strokes.size(), tuning::strategy_names.size());
  for (const scene::Stroke& trail : scene.strokes)
    EXPECT_GT(glm::distance(trail.points.front(), trail.points.back()), 0.5);
}

TEST(Ghosts, TheNextUnitKeyVisitsEveryUnitAndThenNone) {
  const view::Picture picture{.units = {{sim::UnitId{1}}, {sim::UnitId{12}}}};
  EXPECT_EQ(unit_after(std::nullopt, picture), sim::UnitId{1});
  EXPECT_EQ(unit_after(sim::UnitId{1}, picture), sim::UnitId{12});
  EXPECT_EQ(unit_after(sim::UnitId{12}, picture), std::nullopt);
  EXPECT_EQ(unit_after(std::nullopt, {}), std::nullopt);
}

}  // namespace
}  // namespace forestep::debug
