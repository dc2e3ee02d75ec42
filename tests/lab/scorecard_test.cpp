// Holds the product to its targets. A failure names the command that prints the figure.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "tests/support/fixtures.hpp"
#include "tools/lab/feel/feel.hpp"
#include "tools/lab/remote/remote.hpp"

namespace forestep::lab {
namespace {

Conditions standard(const std::string& link, const std::string& seeds = "1-20",
                    const std::string& map = "field") {
  return {test::bundle_of(map), {.link = parse_link(link).settings}, parse_seeds(seeds)};
}

void expect_exact_targets(const std::string& link, const std::string& seeds, double rate,
                          double clock_error_pct) {
  SCOPED_TRACE(
      fmt::format("forestep-lab feel --profiles {} --seeds {} --fps {} --clock-error {} [--sweeping]", link,
                  seeds, rate, clock_error_pct));
  const bool awful = link.find("awful") != std::string::npos;
  Conditions conditions = standard(link, seeds);
  conditions.pictures_per_second = rate;
  conditions.clock_rate = 1 + clock_error_pct / 100;
  for (const bool sweeping : {false, true}) {
    conditions.style.sweeping = sweeping;
    const FeelScore exact = score_feel(conditions, tuning::Mode::exact);
    EXPECT_LE(exact.meter.drag_pct(), (awful ? 1.5 : 0.5) + (sweeping ? 0.5 : 0));
    EXPECT_LE(exact.meter.slide_p95_cm(), awful ? 10 : 3);
    EXPECT_GT(exact.lock_drifts_m.size(), 15 * conditions.seeds.size());
    EXPECT_LE(exact.lock_drift_p95_cm(), awful ? 20 : 10);
    EXPECT_LE(exact.worst_rest_m, 0.01);
    EXPECT_LE(exact.confirm_ms() - score_feel(conditions, tuning::Mode::classic).confirm_ms(),
              awful ? 40 : 20);
  }
}

TEST(Scorecard, ExactMeetsItsTargetsOnEveryProfile) {
  for (const char* link : {"lan", "broadband", "mobile", "awful"}) expect_exact_targets(link, "1-20", 60, 0);
}

TEST(Scorecard, ExactMeetsThemAtTheEndsOfThePictureRatesWithAClockThatIsOff) {
  for (const char* link : {"mobile", "awful"}) {
    expect_exact_targets(link, "1-6", 20, 0.1);
    expect_exact_targets(link, "1-3", 360, -0.1);
  }
}

TEST(Scorecard, ExactMeetsThemWhenTheWaysUpAndDownDiffer) {
  for (const char* link : {"lan/mobile", "mobile/lan", "lan/awful", "awful/lan"})
    expect_exact_targets(link, "1-6", 60, 0);
}

TEST(Scorecard, ClassicMeetsItsTargetsAndDragsAtMostAThirdOfOff) {
  for (const auto& [link, most_pct] : {std::pair{"mobile", 15}, std::pair{"awful", 22}}) {
    SCOPED_TRACE(fmt::format("forestep-lab feel --profiles {}", link));
    const FeelScore classic = score_feel(standard(link), tuning::Mode::classic);
    EXPECT_LE(classic.meter.drag_pct(), most_pct);
    EXPECT_LE(classic.meter.drag_pct(), score_feel(standard(link), tuning::Mode::off).meter.drag_pct() / 3);
    EXPECT_LE(classic.worst_rest_m, 0.01);
  }
}

TEST(Scorecard, EachOfExactsSwitchesEarnsItsPlace) {
  Conditions conditions = standard("awful", "1-4", "yard");
  conditions.bundle.grace_ms = 0;  // as beside an enemy, where the margin counts
  const std::vector<Variant> variants = each_switch_flipped("exact", conditions.tuning);
  ASSERT_EQ(variants.size(), 5U);
  const double with_all = score_feel(conditions, tuning::Mode::exact).meter.drag_pct();
  for (const Variant& variant : std::span(variants).subspan(1)) {
    conditions.tuning = variant.tuning;
    EXPECT_GT(score_feel(conditions, tuning::Mode::exact).meter.drag_pct(), 1.5 * with_all) << variant.label;
  }
}

TEST(Scorecard, InFightsExactDragsAtMostThreePerCentAndAThirdOfClassic) {
  SCOPED_TRACE("forestep-lab feel --fights --map arena --seconds 240 --seeds 1-10 --profiles mobile");
  Conditions conditions = standard("mobile", "1-10", "arena");
  conditions.fights = true;
  conditions.style.seconds = 240;
  const FeelScore exact = score_feel(conditions, tuning::Mode::exact);
  EXPECT_GT(exact.meter.walked_m(), 200);
  EXPECT_LE(exact.meter.drag_pct(), 3);
  EXPECT_LE(exact.meter.drag_pct(), score_feel(conditions, tuning::Mode::classic).meter.drag_pct() / 3);
}

TEST(Scorecard, HybridMeetsItsTargets) {
  for (const auto& [link, lag_ms, stall_pct, off_path_cm] :
       {std::tuple{"broadband", 110, 0.2, 10}, std::tuple{"mobile", 200, 0.5, 10},
        std::tuple{"awful", 360, 1.0, 20}}) {
    SCOPED_TRACE(fmt::format("forestep-lab remote --profiles {}", link));
    Conditions conditions = standard(link);
    conditions.style.skills = false;
    const RemoteScore score = score_remote(conditions, tuning::Strategy::hybrid);
    EXPECT_GT(score.walking, 10'000U);
    EXPECT_LE(score.lag_ms(), lag_ms);
    EXPECT_LE(score.stall_pct(), stall_pct);
    EXPECT_LE(score.off_path_p99_cm(), off_path_cm);
  }
}

TEST(Scorecard, OnYardHybridIsNeverInAWallOrOnWaterOrAirThoughReckoningIs) {
  for (const char* link : {"awful", "bursty"}) {
    SCOPED_TRACE(fmt::format("forestep-lab remote --map yard --skills --seeds 1-6 --profiles {}", link));
    const Conditions conditions = standard(link, "1-6", "yard");
    const RemoteScore hybrid = score_remote(conditions, tuning::Strategy::hybrid);
    EXPECT_EQ(hybrid.in_wall, 0U);
    EXPECT_EQ(hybrid.in_wrong_state, 0U);
    const RemoteScore reckoning = score_remote(conditions, tuning::Strategy::reckoning);
    EXPECT_GT(reckoning.in_wall, 0U);
    EXPECT_GT(reckoning.in_wrong_state, 0U);
    EXPECT_GT(reckoning.run_backs, 3 * hybrid.run_backs);
  }
}

}  // namespace
}  // namespace forestep::lab
