#include "client/ui/debug/ghosts.hpp"

#include <gtest/gtest.h>

#include "client/sandbox/sandbox.hpp"
#include "tests/support/fixtures.hpp"

namespace forestep::debug {
namespace {

using namespace std::chrono_literals;
using tuning::Mode;

/// What the ghosts say after the standard walk on `mobile`.
std::vector<std::string> ghost_labels(Mode active,
                                      const std::array<bool, 4>& wanted = {true, true, true, true}) {
  sandbox::Sandbox match(test::bundle_of("field"), 1,
                         {{.choices = {.mode = active, .tuning = {.link = net::link_profile("mobile")}},
                           .input = sandbox::playing(test::standard_walk(1, {.seconds = 10}))}});
  match.run_for(8s);
  scene::Scene scene;
  add_mode_ghosts(match.player(0).picture(), wanted, {}, scene);
  EXPECT_EQ(scene.figures.size(), scene.labels.size());
  for (const scene::Figure& figure : scene.figures) EXPECT_LT(figure.opacity, 1);
  std::vector<std::string> labels(scene.labels.size());
  std::ranges::transform(scene.labels, labels.begin(), &scene::Label::text);
  return labels;
}

TEST(Ghosts, OfTheWantedModesHaveNoFiguresWhileExactStampsTheirCommands) {
  EXPECT_EQ(ghost_labels(Mode::exact, {true, false, true, true}),
            (std::vector<std::string>{"off", "classic"}));
}

TEST(Ghosts, ExactHasNoneWhileItsCommandsAreNotStamped) {
  const std::vector<std::string> labels = ghost_labels(Mode::classic);
  ASSERT_EQ(labels.size(), 2U);
  EXPECT_TRUE(labels[0].starts_with("off: drag"));
  EXPECT_TRUE(labels[1].starts_with("threshold: drag"));
}

TEST(Ghosts, AFigureThatIsShownIsTheOneThatTheModeGetsWhenItPlays) {
  const auto drag_of_classic = [](Mode active) {
    sandbox::Sandbox match(test::bundle_of("field"), 1,
                           {{.choices = {.mode = active, .tuning = {.link = net::link_profile("mobile")}},
                             .input = sandbox::playing(test::standard_walk(1, {.seconds = 10}))}});
    match.run_for(8s);
    return match.player(0).picture().own.modes[static_cast<std::size_t>(Mode::classic)]->drag_pct;
  };
  EXPECT_GT(drag_of_classic(Mode::classic), 1);
  EXPECT_NEAR(drag_of_classic(Mode::off), drag_of_classic(Mode::classic), 0.01);
}

TEST(Ghosts, ExactsFiguresHoldNothingFromBeforeItWasActive) {
  sandbox::Sandbox match(
      test::bundle_of("field"), 1,
      {{.choices = {.mode = Mode::classic, .tuning = {.link = net::link_profile("broadband")}},
        .input = sandbox::playing(test::script_of(
            "500 move 1 0\n870 move 0 1\n1300 move 1 0\n1720 stop\n3500 move 0 1\n4000 stop"))}});
  match.run_for(3s);
  const auto drag = [&] {
    return match.player(0).picture().own.modes[static_cast<std::size_t>(Mode::exact)]->drag_pct;
  };
  ASSERT_GT(drag(), 3);
  match.player(0).game.choices.mode = Mode::exact;
  match.run_for(2s);
  EXPECT_LT(drag(), 0.5);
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
