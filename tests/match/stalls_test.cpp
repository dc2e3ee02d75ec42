// Links that stall, one way or both.

#include "tests/match/recording.hpp"
#include "tools/lab/common/standard_walk.hpp"
#include "tools/lab/feel/feel.hpp"

namespace forestep::test {
namespace {

using namespace std::chrono_literals;

enum class Way { up, down, both };

/// The standard walk on `broadband`, with everything lost for a while after four seconds.
Pictures through_outage(tuning::Mode mode, Way way, Duration lasts) {
  Pictures pictures;
  const double seconds = presentation::Seconds(lasts + 8s).count();
  sandbox::Sandbox match(
      bundle_of("field"), 1,
      {recorded(pictures, mode, "broadband", lab::standard_walk(2, {.seconds = seconds, .skills = false}))});
  net::LinkSettings& link = match.player(0).game.choices.tuning.link;
  match.run_for(4s);
  if (way != Way::down) link.up.loss_pct = 100;
  if (way != Way::up) link.down.loss_pct = 100;
  match.run_for(lasts);
  link = net::link_profile("broadband");
  match.run_until_quit(0);
  return pictures;
}

float longest_step(const Pictures& pictures) {
  float longest = 0;
  for (std::size_t at = 1; at < pictures.size(); ++at)
    longest = std::max(longest, glm::distance(drawn_in(pictures[at]), drawn_in(pictures[at - 1])));
  return longest;
}

float corrected_m(const Pictures& pictures) {
  float sum = 0;
  for (const view::Picture& picture : pictures) {
    for (const presentation::Correction& correction : shown_in(picture).corrections)
      sum += glm::length(correction.shift);
  }
  return sum;
}

TEST(Stalls, OneWithinTheGraceIsNotFelt) {
  for (const Way way : {Way::up, Way::down, Way::both}) {
    const Pictures pictures = through_outage(tuning::Mode::exact, way, 900ms);
    EXPECT_LT(corrected_m(pictures), 0.02F) << static_cast<int>(way);
    EXPECT_LT(pictures.back().own.active().drag_pct, 0.1F) << static_cast<int>(way);
  }
}

TEST(Stalls, AHeroThatWaitsOnTheScreenWaitsInTheLogic) {
  const Pictures pictures = through_outage(tuning::Mode::exact, Way::down, 2800ms);
  EXPECT_TRUE(picture_at(pictures, 6500).own.past_horizon);
  EXPECT_LT(corrected_m(pictures), 0.1F);
}

TEST(Stalls, AfterNoOutageDoesTheHeroJumpInAnyMode) {
  for (const tuning::Mode mode :
       {tuning::Mode::off, tuning::Mode::threshold, tuning::Mode::classic, tuning::Mode::exact}) {
    for (const Way way : {Way::up, Way::down, Way::both}) {
      for (const Duration lasts : {2500ms, 10'000ms}) {
        SCOPED_TRACE(testing::Message()
                     << name_of(mode) << " " << static_cast<int>(way) << " " << lasts.count());
        const Pictures pictures = through_outage(mode, way, lasts);
        EXPECT_LT(longest_step(pictures), 0.9F);
        EXPECT_LT(glm::distance(drawn_in(pictures.back()), pictures.back().own.logic), 0.02F);
      }
    }
  }
}

TEST(Stalls, NorOnAHarshLinkAmongWalls) {
  for (const std::uint64_t seed : {1, 2, 3}) {
    Pictures pictures;
    sandbox::PlayerSetup setup =
        recorded(pictures, tuning::Mode::exact, "mobile", lab::standard_walk(seed, {.seconds = 40}));
    sandbox::Sandbox match(bundle_of("yard"), seed, {setup});
    net::LinkSettings& link = match.player(0).game.choices.tuning.link;
    link.up.stall_ms = link.down.stall_ms = 8000;
    link.up.burst_ms = 2000;
    link.up.burst_every_ms = 8000;
    match.run_until_quit(0);
    EXPECT_GT(corrected_m(pictures), 5) << seed;
    EXPECT_LT(longest_step(pictures), 1) << seed;
  }
}

TEST(Stalls, WhatWaitedInOneDoesNotSetTheClock) {
  presentation::RelayClock clock;
  for (Time now{0}; now < 3s; now += 33ms) clock.observe(now, now + 20ms, now + 40ms);
  const presentation::Seconds offset = clock.advance(3s, true, 0, {}) - 3s;
  for (const Time departed : {3000ms, 3033ms, 3066ms}) clock.observe(departed, 9s, 9020ms);
  EXPECT_LT(std::chrono::abs(clock.advance(9100ms, true, 0, {}) - 9100ms - offset), 1us);
}

TEST(Stalls, BackdatingCutsTheDragOnLteAloneAndBesideAnEnemy) {
  const auto drag = [](bool beside_enemy, std::uint16_t grace_ms) {
    lab::Conditions conditions{.bundle = bundle_of("field"),
                               .tuning = {.link = net::link_profile("lte")},
                               .seeds = {1, 2},
                               .style = {.skills = false},
                               .beside_enemy = beside_enemy};
    conditions.bundle.grace_ms = grace_ms;
    return lab::score_feel(conditions, tuning::Mode::exact).meter.drag_pct();
  };
  EXPECT_LT(drag(false, 1500), drag(false, 0) / 2);
  EXPECT_LT(drag(true, 1500), drag(true, 0) * 0.9);
}

}  // namespace
}  // namespace forestep::test
