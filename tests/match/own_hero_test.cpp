#include <set>

#include "tests/match/recording.hpp"
#include "tools/lab/remote/score.hpp"

namespace forestep::test {
namespace {

using tuning::Mode;

Pictures play_alone(
    const std::string& map, Mode mode, std::string_view link, input::Script script,
    const std::function<void(tuning::Tuning&)>& tune = [](tuning::Tuning&) {}) {
  Pictures pictures;
  sandbox::PlayerSetup setup = recorded(pictures, mode, link, std::move(script));
  tune(setup.choices.tuning);
  sandbox::Sandbox(bundle_of(map), 1, {setup}).run_until_quit(0);
  return pictures;
}

TEST(OwnHero, TurnsAndRunsInThePictureThatFirstSeesTheStickAndHasMovedByTheNext) {
  for (const Mode mode : {Mode::threshold, Mode::classic, Mode::exact}) {
    const Pictures pictures = play_alone("field", mode, "awful", script_of("2000 move 0 1\n3000 quit"));
    const view::Picture* first = &picture_at(pictures, 2000);
    EXPECT_EQ(first[-1].own.active().figure.gait, scene::Gait::idle);
    EXPECT_EQ(first->own.active().figure.gait, scene::Gait::run);
    EXPECT_GT(first->own.active().figure.facing, 0.2F);
    EXPECT_GT(drawn_in(first[1]).y - drawn_in(first[-1]).y, 0.06F) << name_of(mode);
  }
}

TEST(OwnHero, ReleasedAtSpeedItStopsWhereItIsSeen) {
  const Pictures pictures =
      play_alone("field", Mode::exact, "mobile", script_of("2000 move 1 0\n3010 stop\n5000 quit"));
  EXPECT_LT(glm::distance(drawn_in(picture_at(pictures, 3010)), drawn_in(pictures.back())), 0.002F);
  EXPECT_LT(glm::distance(drawn_in(pictures.back()), pictures.back().own.logic), 0.001F);
}

TEST(OwnHero, ATapWithinOneFrameIsOneCommandAndMovesTheHero) {
  const Pictures pictures = play_alone("field", Mode::exact, "awful",
                                       script_of("2001 move 1 0\n2003 stop\n3001 cast 1 1 0\n5000 quit"));
  std::vector<protocol::Verb> verbs;
  for (const view::Picture& picture : pictures) {
    for (const view::CommandOutcome& outcome : picture.outcomes)
      verbs.push_back(outcome.sent.request.order.verb);
  }
  EXPECT_EQ(verbs, (std::vector{protocol::Verb::move, protocol::Verb::stop, protocol::Verb::cast}));
  EXPECT_GT(pictures.back().own.logic.x, 0.02F);
}

TEST(OwnHero, ALostReleaseDoesNotLeaveItWalkingEvenWhenCommandsAreSentOnce) {
  for (const Mode mode : {Mode::classic, Mode::exact}) {
    const Pictures pictures = play_alone("field", mode, "awful", standard_walk(3, {.seconds = 30}),
                                         [](tuning::Tuning& tuning) { tuning.repeat_commands = false; });
    std::size_t lost = 0;
    for (const view::Picture& picture : pictures)
      lost += std::ranges::count(picture.outcomes, true, &view::CommandOutcome::lost);
    EXPECT_GT(lost, 5U);
    EXPECT_EQ(pictures.back().own.logic, pictures[pictures.size() - 30].own.logic);
    EXPECT_LT(glm::distance(drawn_in(pictures.back()), pictures.back().own.logic), 0.01F);
  }
}

TEST(OwnHero, IsNeverDrawnInsideAWallOrInTheWrongStateAndPassesThroughEveryState) {
  for (const Mode mode : {Mode::threshold, Mode::classic, Mode::exact}) {
    std::set<presentation::Footing> footings;
    for (const std::uint64_t seed : {1, 2, 3, 4, 5, 6}) {
      const Pictures pictures = play_alone("yard", mode, "awful", standard_walk(seed));
      for (const view::Picture& picture : pictures) {
        const presentation::Pose& pose = shown_in(picture).render;
        // An error that a wall lies across is glided over too, in a picture or two.
        const presentation::FeelMeter::Step& step = picture.own.active().step;
        if (glm::distance(step.moved, step.asked()) > 0.75) continue;
        ASSERT_FALSE(lab::is_in_wall(pose, rules_of("yard").terrain))
            << name_of(mode) << " seed " << seed << " at " << age_ms(picture);
        ASSERT_FALSE(lab::is_in_wrong_state(pose, rules_of("yard").terrain))
            << name_of(mode) << " seed " << seed << " at " << age_ms(picture);
        footings.insert(pose.footing);
      }
      EXPECT_LT(glm::distance(drawn_in(pictures.back()), pictures.back().own.logic), 0.01F);
    }
    EXPECT_EQ(footings.size(), 4U);
  }
}

TEST(OwnHero, StopsAtTheOuterWallAndSlidesAlongItOnlyIfPredictionKnowsWalls) {
  const input::Script script = script_of("1000 move 1 0\n7000 move 1 1\n8000 quit");
  const auto furthest = [](const Pictures& pictures) {
    return drawn_in(std::ranges::max(pictures, {},
                                     [](const view::Picture& picture) { return drawn_in(picture).x; }))
        .x;
  };
  const Pictures knowing = play_alone("yard", Mode::exact, "mobile", script);
  EXPECT_NEAR(furthest(knowing), 19.6, 0.001);
  EXPECT_LT(knowing.back().own.active().drag_pct, 0.5F);
  const Pictures blind = play_alone("yard", Mode::exact, "mobile", script,
                                    [](tuning::Tuning& tuning) { tuning.own.predict_walls = false; });
  EXPECT_GT(furthest(blind), 20);
}

TEST(OwnHero, SwimsClimbsAndFallsAheadOfTheLogicWithNothingToCorrect) {
  const Pictures pictures =
      play_alone("yard", Mode::exact, "broadband",
                 script_of("1000 move 1 -1.5\n3500 move -1 1\n9600 move 1 0\n12000 stop\n13000 quit"));
  std::vector<presentation::Footing> footings;
  for (const view::Picture& picture : pictures) {
    const presentation::Footing footing = shown_in(picture).render.footing;
    if (footings.empty() || footings.back() != footing) footings.push_back(footing);
    EXPECT_LT(glm::distance(drawn_in(picture), shown_in(picture).predicted), 0.02F) << age_ms(picture);
  }
  using enum presentation::Footing;
  EXPECT_EQ(footings, (std::vector{walk, swim, walk, climb, walk, fall, walk}));
}

TEST(OwnHero, AnticipatesItsOwnDashButNotOneThatIsCoolingDown) {
  const Pictures pictures =
      play_alone("field", Mode::exact, "awful", script_of("2000 cast 2 1 0\n2600 cast 2 1 0\n4000 quit"));
  EXPECT_EQ(picture_at(pictures, 2000).own.active().figure.gesture, scene::Gesture::dash);
  EXPECT_NEAR(drawn_in(picture_at(pictures, 2200)).x, 1.5, 0.15);
  EXPECT_EQ(picture_at(pictures, 2200).own.logic.x, 0);
  EXPECT_FALSE(shown_in(picture_at(pictures, 2650)).locked);
  EXPECT_NEAR(drawn_in(pictures.back()).x, 3, 0.001);
}

/// Seat 1 steps in behind seat 0 and shoots along its way east, so that the knock-back is eastward too.
Pictures stunned_from_behind(Mode mode, std::string_view link, std::string_view script) {
  Pictures pictures;
  Pictures unused;
  sandbox::Sandbox(
      bundle_of("field"), 1,
      {recorded(pictures, mode, link, script_of(script)),
       recorded(unused, Mode::exact, "lan", script_of("500 move -1 -1\n1560 stop\n3300 cast 3 1 0"))})
      .run_until_quit(0);
  return pictures;
}

double locked_ms(const Pictures& pictures) {
  return static_cast<double>(
             std::ranges::count_if(pictures, [](const auto& picture) { return shown_in(picture).locked; })) *
         1000 / 60;
}

TEST(OwnHero, AStunThatPassedDuringAStallDoesNotHoldItAfterwards) {
  using namespace std::chrono_literals;
  Pictures pictures;
  Pictures unused;
  sandbox::Sandbox match(
      bundle_of("field"), 1,
      {recorded(pictures, Mode::exact, "lan", script_of("")),
       recorded(unused, Mode::exact, "lan", script_of("500 move -1 -1\n1560 stop\n3300 cast 3 1 0"))});
  match.run_for(3200ms);
  match.player(0).suspended = true;
  match.run_for(2500ms);
  match.player(0).suspended = false;
  match.run_for(300ms);
  EXPECT_NEAR(pictures.back().own.logic.x, 1, 0.01) << "it was knocked back";
  EXPECT_FALSE(shown_in(pictures.back()).locked);
}

TEST(OwnHero, StunnedWithTheStickHeldItIsNotPulledBack) {
  for (const std::string_view link : {"lan", "mobile", "awful"}) {
    const Pictures pictures = stunned_from_behind(Mode::exact, link, "2800 move 1 0\n7000 quit");
    EXPECT_NEAR(locked_ms(pictures), 1000, 40) << link;
    const auto [slowest, fastest] = eastward_speeds(pictures, 3000, 6900);
    EXPECT_GT(slowest, -0.01) << link;
    EXPECT_LT(fastest, 11) << link;
    EXPECT_NEAR(drawn_in(pictures.back()).x, 4.2 * 4 - 4 + 1, 0.2) << link;
  }
}

TEST(OwnHero, StunnedAndThenReleasedItIsBlendedBackAndSaysWhy) {
  const Pictures pictures = stunned_from_behind(Mode::exact, "mobile", "2800 move 1 0\n4400 stop\n7000 quit");
  EXPECT_LT(glm::distance(drawn_in(pictures.back()), pictures.back().own.logic), 0.001F);
  EXPECT_GT(eastward_speeds(pictures, 3000, 6900).first, -8);
  float by_other_player = 0;
  for (const view::Picture& picture : pictures) {
    for (const presentation::Correction& correction : shown_in(picture).corrections) {
      if (correction.cause == presentation::Cause::other_player)
        by_other_player += glm::length(correction.shift);
    }
  }
  EXPECT_GT(by_other_player, 0.4F);
}

TEST(OwnHero, ADashThatAStunRefusesIsBlendedBack) {
  const Pictures watched = stunned_from_behind(Mode::exact, "awful", "7000 quit");
  const double seen_ms =
      age_ms(*std::ranges::find_if(watched, [](const auto& picture) { return shown_in(picture).locked; }));
  const Pictures pictures =
      stunned_from_behind(Mode::exact, "awful", std::to_string(seen_ms - 120) + " cast 2 1 0\n7000 quit");
  EXPECT_GT(drawn_in(picture_at(pictures, seen_ms + 500)).x, 1.4F);
  EXPECT_GT(eastward_speeds(pictures, 3000, 6900).first, -15);
  EXPECT_NEAR(drawn_in(pictures.back()).x, 1, 0.001);
}

TEST(OwnHero, ModesCanBeSwitchedWhileWalking) {
  Pictures pictures;
  sandbox::PlayerSetup setup = recorded(pictures, Mode::off, "mobile", standard_walk(2, {.seconds = 20}));
  setup.choices.all_modes = true;
  sandbox::Sandbox match(bundle_of("yard"), 1, {setup});
  for (int turn = 1; !match.player(0).has_quit; ++turn) {
    match.run_for(std::chrono::milliseconds{700});
    match.player(0).game.choices.mode = static_cast<Mode>(turn % 4);
  }
  for (const auto& mode : pictures.back().own.modes) {
    EXPECT_LT(glm::distance(mode->shown.render.position, pictures.back().own.logic), 0.01F);
  }
}

}  // namespace
}  // namespace forestep::test
