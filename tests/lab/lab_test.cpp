#include <gmock/gmock.h>

#include "shared/core/bad_input.hpp"
#include "shared/os/files.hpp"
#include "tests/support/fixtures.hpp"
#include "tools/lab/check/check.hpp"
#include "tools/lab/common/plot.hpp"
#include "tools/lab/feel/feel.hpp"
#include "tools/lab/load/bare_loops.hpp"
#include "tools/lab/load/relay_load.hpp"
#include "tools/lab/remote/remote.hpp"

namespace forestep::lab {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

ExperimentPlan short_plan(const std::string& link) {
  return {.conditions = {.bundle = test::bundle_of("field"), .seeds = {1, 2, 3}, .style = {.seconds = 15}},
          .links = {parse_link(link)}};
}

TEST(Lab, TheSameSeedsGiveTheSameReport) {
  const auto report = [] { return as_json(feel_report(short_plan("awful"), {tuning::Mode::classic}, {60})); };
  EXPECT_EQ(report(), report());
  EXPECT_THAT(report(), HasSubstr("\"drag_pct\": "));
}

TEST(Lab, ASweepHasARowForEachValue) {
  ExperimentPlan plan = short_plan("mobile");
  plan.sweep = "own.blend_ms=20,400";
  const ReportTable table = feel_report(plan, {tuning::Mode::classic}, {60}).front();
  ASSERT_EQ(table.rows.size(), 2U);
  EXPECT_EQ(table.rows[1][3], ReportTable::Cell("blend_ms=400"));
  EXPECT_NE(table.rows[0][4], table.rows[1][4]);
}

TEST(Lab, BadArgumentsAreNamed) {
  EXPECT_THAT(parse_seeds("1,4-6"), testing::ElementsAre(1, 4, 5, 6));
  EXPECT_THAT([] { parse_seeds("5-2"); }, ThrowsMessage<BadInput>(HasSubstr("'5-2'")));
  EXPECT_THAT([] { parse_seeds("1-4000000000"); }, ThrowsMessage<BadInput>(HasSubstr("more than 10000")));
  EXPECT_THAT([] { parse_link("lan/dialup"); }, ThrowsMessage<BadInput>(HasSubstr("'dialup'")));
  EXPECT_THAT([] { parse_sweep("own.blend=1", {}); }, ThrowsMessage<BadInput>(HasSubstr("'own.blend'")));
  EXPECT_THAT([] { parse_sweep("own.blend_ms=nan", {}); },
              ThrowsMessage<BadInput>(HasSubstr("from 0 to 1000")));
}

TEST(Lab, AScriptWithNoQuitStillEnds) {
  ExperimentPlan plan = short_plan("lan");
  plan.conditions.script = test::script_of("100 move 1 0\n1100 stop");
  EXPECT_NEAR(run_feel(plan.conditions, tuning::Mode::exact, 1).score.meter.walked_m(), 4, 0.1);
}

TEST(Lab, ADashThatAWallCutsShortIsNoLockDrift) {
  Conditions conditions{
      test::bundle_of("yard"), {}, {1}, test::script_of("100 move 1 0\n4700 stop\n5000 cast 2 1 0")};
  const FeelScore score = score_feel(conditions, tuning::Mode::exact);
  ASSERT_EQ(score.lock_drifts_m.size(), 1U);
  EXPECT_LT(score.lock_drift_p95_cm(), 1);
}

TEST(Lab, CheckKnowsEachKindOfFileWhateverTheCaseOfItsExtension) {
  const std::filesystem::path assets = os::asset_directory();
  EXPECT_EQ(check_file((assets / "maps/arena.toml").string()), "map");
  EXPECT_EQ(check_file((assets / "units/standard.toml").string()), "units file");
  EXPECT_EQ(check_file((assets / "items/shop.toml").string()), "items file");
  EXPECT_EQ(check_file((assets / "../packaging/server.toml").string()), "server config");
  const std::string copy = testing::TempDir() + "forestep-knight.TOML";
  os::write_file(copy, os::read_file(assets / "heroes/knight.toml", content::max_file_bytes));
  EXPECT_EQ(check_file(copy), "hero");
  std::filesystem::remove(copy);
}

TEST(Lab, CheckSaysWhatItTookAFaultyFileForAndFindsAModsOwnShop) {
  const std::filesystem::path mod = testing::TempDir() + "forestep-checked-mod";
  const auto put = [&](const char* name, const std::string& text) {
    std::filesystem::create_directories((mod / name).parent_path());
    os::write_file(mod / name, text);
    return (mod / name).string();
  };
  std::string hero = test::bundle_of("yard").heroes[0].text;
  EXPECT_THAT([&] { check_file(put("hero.toml.txt", hero)); },
              ThrowsMessage<BadInput>(HasSubstr("read as an input script, because its name ends in .txt")));
  EXPECT_THAT([&] { check_file(put("odd.toml", "version = 1\nodd = 1")); },
              ThrowsMessage<BadInput>(HasSubstr("read as a tuning file")));
  put("items/own.toml", "version = 1\n[[item]]\nkey = 'hat'\nname = 'Hat'\nprice = 1\nstats = {health = 1}");
  EXPECT_EQ(check_file(put("heroes/own.toml", "build = ['hat']\n" + hero)), "hero");
  std::filesystem::remove_all(mod);
}

TEST(Lab, TextInAPlotStaysText) {
  const std::string svg = as_svg({.title = "<script>&", .charts = {{"a", {{{{0, 0}, {1, 2}}}}}}});
  EXPECT_THAT(svg, HasSubstr("&#60;script&#62;&#38;"));
  EXPECT_THAT(svg, HasSubstr("<polyline"));
}

TEST(FeelMeter, CountsOnlyMovementThatNeitherStickAskedForAndNothingInALock) {
  presentation::FeelMeter meter;
  meter.add({{0.5, 0.5}, {1, 0}, {0, 1}, true, true});
  meter.add({{0.1, 1}, {0, 1}, {0, 1}, true, true});
  meter.add({{9, 9}, {0, 1}, {0, 1}, true, true, true});
  EXPECT_NEAR(meter.drag_pct(), 5, 1e-9);
  meter.add({{0, 1}, {0, 1}, {0, 0}, true, false});
  meter.add({{0, 0.2}, {0, 0}, {0, 0}, false, false});
  EXPECT_NEAR(meter.slide_p95_cm(), 20, 1e-9);
}

TEST(RemoteScore, FindsAKnownLagAndAKnownOffset) {
  DrawnPoses owner;
  DrawnPoses viewer;
  const auto at = [](double ms, float aside) { return presentation::Pose{{4 * ms / 1000, aside, 0}}; };
  for (int ms = 0; ms < 10'000; ms += 16) {
    owner.push_back({1.0 * ms, at(ms, 0), 4});
    viewer.push_back({1.0 * ms, at(ms - 120, 0.07F), 4});
  }
  const RemoteScore score = score_poses(owner, viewer, test::rules_of("field").terrain);
  EXPECT_EQ(score.lag_ms(), 120);
  EXPECT_NEAR(score.off_path_p99_cm(), 7, 0.01);
  EXPECT_EQ(score.stall_pct(), 0);
}

TEST(StateFeed, RedundantCopiesAndResendsEachMendWhatLossDoesToThePath) {
  Conditions conditions = short_plan("awful").conditions;
  conditions.tuning.link = net::link_profile("awful");
  conditions.style = {.seconds = 40, .skills = false};
  const auto off_path = [&](LossRepair repair) {
    return score_remote(conditions, tuning::Strategy::buffered, StateFeed{15, repair}).off_path_p99_cm();
  };
  EXPECT_LT(off_path(LossRepair::redundant), off_path(LossRepair::none));
  EXPECT_LT(off_path(LossRepair::resend), off_path(LossRepair::none));
}

TEST(Traffic, ForwardingPositionsForAThousandPlayersSendsThirtyTimesThePacketsOfRelayingCommands) {
  const ReportTable table = traffic_table(short_plan("lan").conditions, 60);
  const auto packets_out = [&](std::size_t row) { return std::get<double>(table.rows.at(row)[3]); };
  EXPECT_EQ(packets_out(4), 600'000);
  EXPECT_NEAR(packets_out(5), 20'000, 1500)
      << "15 Updates, 3.75 Statuses, and repeats until the link is known";
}

TEST(Tuning, EveryValueSurvivesSavingAndLoading) {
  tuning::Tuning tuning;
  for (const tuning::Parameter& parameter : tuning::parameters_of(tuning)) {
    parameter.set(parameter.is_switch() ? 1 - parameter.get()
                                        : parameter.least + (parameter.most - parameter.least) / 3);
  }
  EXPECT_TRUE(tuning::parse_tuning({"saved.toml", tuning::format_tuning(tuning)}) == tuning);
  EXPECT_TRUE(tuning::parse_tuning({"saved.toml", tuning::format_tuning({})}) == tuning::Tuning{});
}

TEST(Tuning, AMisspeltKeyOrAValueOutOfRangeIsNamedWithItsLine) {
  const auto parsing = [](const std::string& line) {
    return [line] { tuning::parse_tuning({"mine.toml", "version = 1\n[own]\n" + line}); };
  };
  EXPECT_THAT(
      parsing("blend_sm = 5"),
      ThrowsMessage<BadInput>(HasSubstr("mine.toml:3: unknown key 'blend_sm'; did you mean 'blend_ms'")));
  EXPECT_THAT(parsing("blend_ms = -5"),
              ThrowsMessage<BadInput>(HasSubstr("mine.toml:3: 'blend_ms' must be a number from 0")));
}

TEST(Load, ClientsPlayOnRealSocketsAndTheBareLoopMovesAsManyDatagrams) {
  const ServerLoad relay = measure_relay(40, std::chrono::seconds{1});
  EXPECT_GT(relay.datagrams.count_in, 40 * 10);
  EXPECT_GT(relay.datagrams.count_out, 40 * 10);
  for (const ServerLoad& bare : {measure_bare_udp(relay.datagrams, std::chrono::milliseconds{500}),
                                 measure_bare_enet(40, relay.datagrams, std::chrono::milliseconds{500})}) {
    EXPECT_NEAR(bare.datagrams.count_in / relay.datagrams.count_in, 1, 0.5);
    EXPECT_NEAR(bare.datagrams.bytes_out / relay.datagrams.bytes_out, 1, 0.5);
  }
}

}  // namespace
}  // namespace forestep::lab
