// Displays, stalls, clocks and spikes.

#include <numeric>

#include "tests/match/recording.hpp"

namespace forestep::test {
namespace {

using namespace std::chrono_literals;

const input::Script& long_walk_east() {
  static const input::Script script = script_of("2000 move 1 0\n45000 quit");
  return script;
}

glm::vec3 other_hero_in(const view::Picture& picture) {
  return picture.units.front().active.shown.pose.position;
}

/// Two players on `field` who walk east for long.
struct Pair {
  explicit Pair(std::string_view link, tuning::Mode mode = tuning::Mode::exact)
      : match(
            bundle_of("field"), 1,
            {recorded(first, mode, link, long_walk_east()), recorded(second, mode, link, long_walk_east())}) {
  }

  Pictures first;
  Pictures second;
  sandbox::Sandbox match;
};

/// From the moment that the others are shown at, to the moment at which a command acts.
double delay_ms(const view::Picture& picture) {
  return presentation::Milliseconds(picture.lead + picture.hybrid_playout.depth).count();
}

TEST(Displays, MotionIsEvenAndAsFarAtAnyRateEvenAnUnevenOne) {
  for (const tuning::Mode mode : {tuning::Mode::classic, tuning::Mode::exact}) {
    for (const double rate : {20, 60, 144, 360}) {
      Pictures pictures;
      sandbox::PlayerSetup setup =
          recorded(pictures, mode, "broadband", script_of("2000 move 1 0\n7000 quit"));
      setup.pictures_per_second = rate;
      setup.unevenness = 0.5;
      sandbox::Sandbox(bundle_of("field"), 1, {setup}).run_until_quit(0);
      const auto [slowest, fastest] = eastward_speeds(pictures, 3000, 6900);
      EXPECT_GT(slowest, 3.98) << name_of(mode) << " at " << rate;
      EXPECT_LT(fastest, 4.02) << name_of(mode) << " at " << rate;
      const double walked_ms = age_ms(pictures.back()) - age_ms(picture_at(pictures, 2000));
      EXPECT_NEAR(drawn_in(pictures.back()).x, walked_ms * 4 / 1000, 0.01);
    }
  }
}

TEST(Stalls, ATenSecondSuspensionGoesUnnoticedAndThePlayerIsBackWithinASecond) {
  for (const tuning::Mode mode : {tuning::Mode::classic, tuning::Mode::exact}) {
    Pair pair("mobile", mode);
    sandbox::Sandbox::Player& sleeper = pair.match.player(0);
    pair.match.run_for(5s);
    sleeper.suspended = true;
    pair.match.run_for(10s);
    sleeper.suspended = false;
    // Until its frames have come, the hero waits at the horizon and casts nothing.
    sleeper.setup.input = [pictures = 0](Duration) mutable {
      return input::Intent{
          {0, 1}, ++pictures == 24 ? std::vector{input::SkillPress{3}} : std::vector<input::SkillPress>{}};
    };
    pair.match.run_for(1s);

    const view::Picture& back = pair.first.back();
    EXPECT_FALSE(shown_in(back).locked);
    EXPECT_GT(back.own.logic.y, 1);
    EXPECT_NEAR(drawn_in(back).x, back.own.logic.x, 0.05) << name_of(mode);
    std::size_t casts = 0;
    for (const view::Picture& picture : pair.first) {
      EXPECT_LE(picture.frames_run.size(), 120U);
      for (const auto& outcome : picture.outcomes)
        casts += outcome.sent.request.order.verb == protocol::Verb::cast ? 1 : 0;
    }
    EXPECT_EQ(casts, 1U);

    EXPECT_GT(eastward_speeds(pair.second, 4000, 15'000).first, 3.95);
    // Until the relay lets go of the sleeper's stick.
    EXPECT_GT(eastward_speeds(pair.second, 4000, 7900, other_hero_in).first, 3);
  }
}

TEST(Stalls, AClientThatDrawsOnceASecondAffectsNobodyElse) {
  Pair pair("broadband");
  pair.match.player(0).setup.pictures_per_second = 1;
  pair.match.run_for(20s);
  EXPECT_LT(pair.second.back().own.active().drag_pct, 0.1F);
  EXPECT_LT(pair.second.back().lead, 150ms);
  EXPECT_EQ(pair.second.back().verdict.first_mismatch, 0U);
  EXPECT_GT(pair.second.back().verdict.compared_through, 18U * frames_per_second);
}

TEST(Clocks, ATenthOfAPerCentFastOrSlowNeitherCreepsNorStutters) {
  for (const double rate : {0.999, 1.001}) {
    // The stick never rests, so the clock has no unseen moment to be set in.
    std::vector<double> delays;
    sandbox::PlayerSetup setup{
        .choices = {.tuning = {.link = net::link_profile("mobile")}, .all_modes = false}, .clock_rate = rate};
    setup.input = [](Duration age) { return input::Intent{{age < 2s ? 0 : age % 20s < 10s ? 1 : -1, 0}}; };
    setup.on_picture = [&](const view::Picture& picture) { delays.push_back(delay_ms(picture)); };
    sandbox::Sandbox match(bundle_of("field"), 1, {setup});
    match.run_for(300s);
    const auto mean_from = [&](std::size_t first) {
      return std::reduce(&delays[first], &delays[first + 1200]) / 1200;
    };
    EXPECT_NEAR(mean_from(delays.size() - 1201), mean_from(300), 20) << rate;
    EXPECT_LT(match.player(0).picture().own.active().drag_pct, 0.3F) << rate;
  }
}

TEST(Clocks, AfterTheClientsOrTheRelaysMachineHasSleptTheHeroIsExactAgainAtOnce) {
  for (const bool is_clients : {true, false}) {
    sandbox::PlayerSetup setup{
        .choices = {.tuning = {.link = net::link_profile("broadband")}, .all_modes = false}};
    setup.input = [](Duration age) { return input::Intent{{age % 2s < 1s ? 1 : -1, 0}}; };
    sandbox::Sandbox match(bundle_of("field"), 1, {setup});
    sandbox::Sandbox::Player& player = match.player(0);
    match.run_for(30s);
    player.suspended = is_clients;
    if (is_clients) match.run_for(20s);
    // A sleeping machine's clock stands still.
    player.setup.clock_offset = is_clients ? -20s : 20s;
    player.suspended = false;
    match.run_for(1s);
    player.game.reset_meters();
    match.run_for(10s);
    EXPECT_LT(player.picture().own.active().drag_pct, 0.5F) << is_clients;
    EXPECT_NEAR(delay_ms(player.picture()), 90, 50) << is_clients;
  }
}

TEST(Spikes, DelayIsBackToNormalWithinFiveSecondsEvenWithTheStickHeld) {
  for (const Duration lasts : {300ms, 1000ms, 2000ms, 6000ms}) {
    Pair pair("broadband");
    pair.match.run_for(8s);
    const double usual = delay_ms(pair.first.back());
    net::LinkSettings& link = pair.match.player(0).game.choices.tuning.link;
    link.up.delay_ms = link.down.delay_ms = 400;
    pair.match.run_for(lasts);
    link = net::link_profile("broadband");
    pair.match.run_for(5s);
    EXPECT_NEAR(delay_ms(pair.first.back()), usual, 25) << lasts.count();
  }
}

TEST(Horizon, PredictionWorksAtARoundTripOfOneSecond) {
  Pictures pictures;
  sandbox::PlayerSetup setup =
      recorded(pictures, tuning::Mode::exact, "mobile", standard_walk(1, {.seconds = 30}));
  setup.choices.tuning.link.up.delay_ms = setup.choices.tuning.link.down.delay_ms = 500;
  sandbox::Sandbox(bundle_of("field"), 1, {setup}).run_until_quit(0);
  for (const view::Picture& picture : pictures) EXPECT_FALSE(picture.own.past_horizon) << age_ms(picture);
  EXPECT_LT(pictures.back().own.active().drag_pct, 1.5F);
}

TEST(Horizon, PastItTheHeroWaitsAndThenGoesOn) {
  for (const tuning::Mode mode : {tuning::Mode::classic, tuning::Mode::exact}) {
    Pair pair("broadband", mode);
    net::LinkSettings& link = pair.match.player(0).game.choices.tuning.link;
    pair.match.run_for(4s);
    link.up.loss_pct = link.down.loss_pct = 100;
    pair.match.run_for(3s);
    EXPECT_GT(eastward_speeds(pair.first, 4000, 5800).first, 3.95);
    EXPECT_LT(eastward_speeds(pair.first, 6300, 6900).second, 0.01);
    EXPECT_TRUE(pair.first.back().own.past_horizon);

    link = net::link_profile("broadband");
    pair.match.run_for(1s);
    EXPECT_FALSE(pair.first.back().own.past_horizon);
    EXPECT_LT(glm::distance(drawn_in(pair.first.back()), pair.first.back().own.logic), 0.8F) << name_of(mode);
  }
}

}  // namespace
}  // namespace forestep::test
