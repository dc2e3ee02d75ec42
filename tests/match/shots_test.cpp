// What the player sees of shots.

#include "client/match/replay_viewer.hpp"
#include "tests/match/recording.hpp"
#include "tests/replay/recorded_match.hpp"
#include "tools/lab/verify/verify.hpp"

namespace forestep::test {
namespace {

using namespace std::chrono_literals;

/// Two trainees on `field`: the first at (0, -1.5), and the other 3 m north of it, on `lan`.
struct Shootout {
  Shootout(std::string_view link, std::string_view first, std::string_view second,
           tuning::Mode mode = tuning::Mode::exact, const content::Bundle& bundle = bundle_of("field")) {
    sandbox::Sandbox(bundle, 1,
                     {recorded(own, mode, link, script_of(first)),
                      recorded(other, tuning::Mode::exact, "lan", script_of(second))})
        .run_until_quit(0);
  }

  Pictures own;
  Pictures other;
};

/// The age of the first picture that passes the test; infinite if none does.
double first_ms(const Pictures& pictures, const auto& test) {
  const auto found = std::ranges::find_if(pictures, test);
  return found == pictures.end() ? HUGE_VAL : age_ms(*found);
}

bool has_bolt(const view::Picture& picture) {
  return !picture.bolts.empty();
}

bool has_own_bolt(const view::Picture& picture) {
  return std::ranges::count(picture.bolts, picture.own.active().figure.colour, &scene::Bolt::colour) > 0;
}

bool has_enemy_bolt(const view::Picture& picture) {
  return picture.bolts.size() > (has_own_bolt(picture) ? 1U : 0U);
}

bool has_launch(const view::Picture& picture) {
  return !picture.launches.empty();
}

auto has_effect(scene::EffectKind kind) {
  return [kind](const view::Picture& picture) {
    return std::ranges::count(picture.effects, kind, &scene::Effect::kind) > 0;
  };
}

Pictures pictures_of(replay::Replay replay, bool as_played, FrameNumber frames) {
  replay::Playback playback(std::move(replay));
  match::ReplayViewer viewer(playback, {});
  viewer.show_as_played(as_played);
  EXPECT_EQ(viewer.is_as_played(), as_played);
  Pictures pictures;
  while (!viewer.at_end() && viewer.frame() < frames) {
    viewer.advance(20ms);
    std::ranges::move(viewer.take_pictures(), std::back_inserter(pictures));
  }
  return pictures;
}

TEST(Shots, OnlyExactSendsAViewDelayAndShowsItsBoltBeforeTheLogicHasIt) {
  for (const tuning::Mode mode :
       {tuning::Mode::off, tuning::Mode::threshold, tuning::Mode::classic, tuning::Mode::exact}) {
    SCOPED_TRACE(tuning::name_of(mode));
    const Shootout match("mobile", "3000 cast 3 1 0\n4000 quit", "", mode);
    const view::Picture& cast = picture_at(match.own, 3000);
    ASSERT_EQ(cast.sent.size(), 1U);
    const double sent_ms = presentation::Milliseconds(cast.sent[0].request.order.view_delay).count();
    const double shown_ms = first_ms(match.own, has_bolt);
    if (mode == tuning::Mode::exact) {
      EXPECT_NEAR(sent_ms, 180, 30);
      EXPECT_NEAR(shown_ms, age_ms(cast) + 100, 17);
      EXPECT_LT(shown_ms, first_ms(match.own, has_launch));
    } else {
      EXPECT_EQ(sent_ms, 0);
      EXPECT_GE(shown_ms, first_ms(match.own, has_launch));
      EXPECT_LT(shown_ms, 3500);
    }
  }
}

TEST(Shots, AnOwnBoltThatTheLogicRefusesIsTakenBack) {
  // At some of these moments the other's bolt has stunned the hero, who does not know it yet.
  int taken_back = 0;
  for (int cast_ms = 2950; cast_ms < 3200; cast_ms += 50) {
    SCOPED_TRACE(cast_ms);
    const Shootout match("mobile", std::to_string(cast_ms) + " cast 3 1 0\n4000 quit", "3000 cast 3 0 -1");
    const double shown_ms = first_ms(match.own, has_own_bolt);
    if (shown_ms == HUGE_VAL || first_ms(match.other, has_enemy_bolt) < HUGE_VAL) continue;
    ++taken_back;
    EXPECT_LT(first_ms(match.own, has_effect(scene::EffectKind::fizzle)), shown_ms + 250);
    EXPECT_FALSE(has_own_bolt(picture_at(match.own, shown_ms + 250)));
  }
  EXPECT_GT(taken_back, 0);
}

TEST(Shots, AMissileThatEndsInTheFrameInWhichItLeavesIsShownOnBothScreens) {
  for (const tuning::Mode mode : {tuning::Mode::classic, tuning::Mode::exact}) {
    SCOPED_TRACE(tuning::name_of(mode));
    const Shootout match("mobile", "1000 move 0 1\n1600 stop\n3000 cast 3 0 1\n4000 quit", "", mode);
    EXPECT_TRUE(std::ranges::any_of(match.other, [](const view::Picture& picture) {
      return picture.frames_run.size() == 1 && has_launch(picture) && !picture.impacts.empty();
    }));
    for (const Pictures* screen : {&match.own, &match.other}) {
      EXPECT_LT(first_ms(*screen, has_bolt), 3600);
      EXPECT_LT(first_ms(*screen, has_effect(scene::EffectKind::hit)), 3700);
    }
  }
}

TEST(Shots, AnEnemysWindUpShowsItsLineOfAimUntilTheBoltLeaves) {
  const Shootout match("lan", "4000 quit", "3000 cast 3 1 0");
  const auto has_aim = [](const view::Picture& picture) { return !picture.aims.empty(); };
  const view::Picture& warned = picture_at(match.own, first_ms(match.own, has_aim));
  EXPECT_LT(age_ms(warned), first_ms(match.own, has_bolt));
  const scene::AimGuide& aim = warned.aims.front();
  EXPECT_EQ(aim.shape, scene::AimShape::beam);
  EXPECT_NEAR(glm::distance(aim.position, glm::vec3(0, 1.5, 0)), 0, 0.01);
  EXPECT_NEAR(aim.facing, 0, 0.01);
  EXPECT_NEAR(aim.radius, 12, 0.01);
  EXPECT_FALSE(has_aim(picture_at(match.own, first_ms(match.own, has_bolt))));
  EXPECT_FALSE(std::ranges::any_of(match.other, has_aim));
}

TEST(Shots, PastTheCapAnOwnConeIsDrawnWhereTheLogicHasIt) {
  content::Bundle bundle = bundle_of("field");
  std::string& hero = bundle.heroes.front().text;
  const std::string lock = "lock_ms = 400";
  hero.replace(hero.find(lock), lock.size(), "wind_up_ms = 100\narea = [{ radius = 5, arc_degrees = 30 }]");
  bundle.max_compensation_ms = 0;
  const Shootout match("mobile", "2000 move 1 0\n3000 cast 1 0 1\n4000 quit", "", tuning::Mode::exact,
                       bundle);
  const view::Picture& drawn =
      picture_at(match.own, first_ms(match.own, has_effect(scene::EffectKind::blast)));
  EXPECT_NEAR(drawn.effects.front().position.x, 4 * 1.1, 0.1);
  EXPECT_GT(drawn_in(drawn).x, 4 * 1.1 + 0.5);
}

TEST(Shots, AReleasedReplayShowsItsBoltsWatchedAndAsPlayed) {
  const replay::Replay replay =
      lab::read_replay((released_folder() / "replays" / "format1-rules1-real-yard.fsreplay").string());
  for (const bool as_played : {false, true}) {
    SCOPED_TRACE(as_played);
    const Pictures pictures = pictures_of(replay, as_played, 60 * frames_per_second);
    EXPECT_LT(first_ms(pictures, has_launch), HUGE_VAL);
    EXPECT_NEAR(first_ms(pictures, has_bolt) - first_ms(pictures, has_launch), 75, 75);
    EXPECT_TRUE(std::ranges::all_of(pictures,
                                    [](const view::Picture& picture) { return picture.compensation == 0s; }));
  }
}

TEST(Shots, ANewReplayAsPlayedShowsABoltWhenItsPlayerSawIt) {
  RecordedMatch recorded_match("field",
                               {{.choices = {.tuning = {.link = net::link_profile("mobile")}},
                                 .input = sandbox::playing(script_of("3000 cast 3 1 0\n5000 quit"))}});
  recorded_match.match->run_until_quit(0);
  recorded_match.end();
  const Pictures again = pictures_of(replay::parse(recorded_match.clients.front(), "own"), true, 60);
  const auto first = std::ranges::find_if(again, has_bolt);
  ASSERT_NE(first, again.end());
  EXPECT_NEAR(presentation::Milliseconds(first->shown_time -
                                         std::ranges::find_if(recorded_match.pictures, has_bolt)->shown_time)
                  .count(),
              0, 25);
  EXPECT_TRUE(std::none_of(again.begin(), first + 1, has_launch));
}

}  // namespace
}  // namespace forestep::test
