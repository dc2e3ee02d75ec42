#include "client/ui/debug/corrections.hpp"

#include <set>

#include "client/input/script_text.hpp"
#include "tests/match/recording.hpp"
#include "tests/sim/battle_stage.hpp"

namespace forestep::debug {
namespace {

using Causes = std::set<std::string_view>;
using tuning::Mode;

/// What the first player's corrections are called, from that age on.
Causes causes_on(const content::Bundle& bundle, Mode mode, const presentation::OwnTuning& tuning,
                 const std::string& script, const std::string& rival_script = "", double from_ms = 0) {
  test::Pictures pictures;
  std::vector<sandbox::PlayerSetup> players{test::recorded(pictures, mode, "lan", test::script_of(script))};
  players[0].choices.tuning = {.own = tuning, .link = {{.delay_ms = 100}, {.delay_ms = 100}}};
  if (!rival_script.empty()) players.push_back({.input = sandbox::playing(test::script_of(rival_script))});
  sandbox::Sandbox(bundle, 1, players).run_until_quit(0);
  Causes causes;
  for (const view::Picture& picture : pictures) {
    for (const presentation::Correction& correction : test::shown_in(picture).corrections) {
      if (test::age_ms(picture) >= from_ms) causes.insert(tuning::name_of(correction.cause));
    }
  }
  return causes;
}

constexpr const char* swim =
    "500 move 5 -7\n2900 move 1 0\n3270 move -1 0\n3710 move 1 -0.3\n4130 move 0 1\n5800 stop\n6800 quit";

TEST(Causes, InOpenWaterAreThoseOfOpenGround) {
  EXPECT_EQ(causes_on(test::bundle_of("yard"), Mode::classic, {}, swim), Causes{"frame timing"});
  EXPECT_EQ(causes_on(test::bundle_of("yard"), Mode::exact, {}, swim), Causes{});
}

TEST(Causes, WhatIsLeftOfExactAmongWallsAndShoresOnASteadyLinkIsRounding) {
  const std::string walk = input::format_script(test::standard_walk(2, {.seconds = 90}));
  EXPECT_EQ(causes_on(test::bundle_of("yard"), Mode::exact, {}, walk), Causes{"rounding"});
}

TEST(Causes, WaterAndLedgesThatAreNotPredictedAreNamed) {
  for (const char* script : {swim, "500 move -1 0\n2000 move 0 1\n4600 stop\n5600 quit"}) {
    Causes causes = causes_on(test::bundle_of("yard"), Mode::exact, {.predict_walls = false}, script);
    causes.erase("rounding");
    EXPECT_EQ(causes, Causes{"water or a ledge"}) << script;
  }
}

TEST(Causes, AClimbIsNoCollision) {
  for (const Mode mode : {Mode::classic, Mode::exact}) {
    const Causes causes = causes_on(test::bundle_of("yard"), mode, {},
                                    "500 move -1 0\n2030 move 0 1\n4610 move 0 -1\n5840 stop\n6800 quit");
    EXPECT_FALSE(causes.contains("collision") || causes.contains("unknown")) << tuning::name_of(mode);
  }
}

TEST(Causes, ASlowIsAChangeOfSpeed) {
  const content::Bundle duel =
      sim::duel_bundle("aim = 'self'\n[[skill.area]]\nradius = 20\nslow_pct = 50\nslow_ms = 3000");
  for (const Mode mode : {Mode::classic, Mode::exact}) {
    Causes causes = causes_on(duel, mode, {}, "2000 move -1 0\n4000 stop\n4600 quit",
                              "500 cast 1 1 0\n3000 cast 1 1 0", 2800);
    causes.erase("rounding");
    EXPECT_EQ(causes, Causes{"change of speed"}) << tuning::name_of(mode);
  }
}

TEST(Causes, ABodyThatLeavesTheWayTooLateToBeForeseenIsACollision) {
  for (const Mode mode : {Mode::classic, Mode::exact}) {
    Causes causes = causes_on(sim::duel_bundle(""), mode, {}, "2000 move 1 0\n3600 stop\n4200 quit",
                              "3100 move 0 1", 2400);
    causes.erase("rounding");
    EXPECT_EQ(causes, Causes{"collision"}) << tuning::name_of(mode);
  }
}

TEST(Causes, AWaitAtTheHorizonIsPutDownToLateFrames) {
  for (const Mode mode : {Mode::classic, Mode::exact}) {
    const Causes causes =
        causes_on(test::bundle_of("field"), mode, {.horizon_ms = 230}, "500 move 1 0\n1500 stop\n2500 quit");
    EXPECT_TRUE(causes.contains("late frames")) << tuning::name_of(mode);
    EXPECT_FALSE(causes.contains("collision")) << tuning::name_of(mode);
  }
}

TEST(Causes, OnOpenGroundNoneIsACollisionOrUnknownHoweverBadTheLink) {
  for (const Mode mode : {Mode::classic, Mode::exact}) {
    test::Pictures pictures;
    content::Bundle without_grace = test::bundle_of("field");
    without_grace.grace_ms = 0;
    sandbox::Sandbox(without_grace, 1,
                     {test::recorded(pictures, mode, "awful", test::standard_walk(1, {.seconds = 30}))})
        .run_until_quit(0);
    CorrectionTotals totals;
    for (const view::Picture& picture : pictures) totals.add(picture);
    const auto count = [&](presentation::Cause cause) {
      return totals.by_cause[static_cast<std::size_t>(cause)].count;
    };
    EXPECT_GT(count(presentation::Cause::late_command), 0);
    EXPECT_EQ(count(presentation::Cause::collision) + count(presentation::Cause::terrain), 0)
        << tuning::name_of(mode);
    EXPECT_EQ(count(presentation::Cause::unknown), 0) << tuning::name_of(mode);
  }
}

}  // namespace
}  // namespace forestep::debug
