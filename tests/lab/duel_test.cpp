// Holds shots to their targets, and the measures to what they claim. A failure names its command.

#include "tools/lab/duel/duel.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "client/presentation/percentile.hpp"
#include "tests/support/fixtures.hpp"
#include "tools/lab/duel/shooting.hpp"

namespace forestep::lab::duel {
namespace {

using namespace std::chrono_literals;
using presentation::percentile;

Conditions on_field(std::uint16_t cap_ms, const std::string& seeds, double seconds = 60) {
  Conditions conditions{
      .bundle = test::bundle_of("field"), .seeds = parse_seeds(seeds), .style = {.seconds = seconds}};
  conditions.bundle.max_compensation_ms = cap_ms;
  return conditions;
}

Side on(const std::string& link) {
  return {parse_link(link)};
}

struct ShotTargets {
  double as_shooter_saw_pct = 99;
  double as_victim_saw_pct = 99;
  double of_offline_pct = 97;
  double shown_hit_ms = 70;
};

void expect_shot_targets(const std::string& link, std::uint16_t cap_ms, const std::string& seeds,
                         const ShotTargets& targets) {
  const Conditions conditions = on_field(cap_ms, seeds);
  for (const ShotKind kind : {ShotKind::bolt, ShotKind::cone, ShotKind::area}) {
    SCOPED_TRACE(fmt::format("forestep-lab duel --profiles {} --max-compensation {} --seeds {} --shots {}",
                             link, cap_ms, seeds, shot_names[static_cast<std::size_t>(kind)]));
    const ShotScore shooting = score_shots(conditions, kind, on(link), on("lan"));
    EXPECT_GT(shooting.as_shooter_saw.of, 18 * conditions.seeds.size());
    EXPECT_NEAR(shooting.offline_hits.pct(), 50, 25);
    EXPECT_GE(shooting.as_shooter_saw.pct(), targets.as_shooter_saw_pct);
    EXPECT_GE(shooting.pct_of_offline(), targets.of_offline_pct);
    EXPECT_LE(percentile(shooting.late_pictures_past_cap, 1), 1);
    // On `awful` the view delay now and then passes even the highest cap.
    if (link != "awful" || cap_ms == 400) {
      EXPECT_LE(percentile(shooting.late_pictures, link == "awful" ? 0.5 : 1), 1);
    }
    EXPECT_GT(shooting.shown_hit_ms.size(), 4 * conditions.seeds.size());
    EXPECT_LE(percentile(shooting.shown_hit_ms, 0.5),
              kind == ShotKind::cone ? percentile(shooting.view_delays_ms, 0.5) + 1000.0 / frames_per_second
                                     : targets.shown_hit_ms);
    // No screen draws an instant cone before it has landed.
    if (kind == ShotKind::cone) continue;
    const Share seen =
        (link == "lan" ? shooting : score_shots(conditions, kind, on("lan"), on(link))).as_victim_saw;
    EXPECT_GT(seen.of, 12 * conditions.seeds.size());
    EXPECT_GE(seen.pct(), targets.as_victim_saw_pct);
  }
}

TEST(Scorecard, ShotsMeetTheirTargetsBelowTheCap) {
  expect_shot_targets("lan", 200, "1-10", {});
  expect_shot_targets("broadband", 200, "1-10", {});
  expect_shot_targets("mobile", 200, "1-10", {});
}

TEST(Scorecard, ShotsMeetTheirTargetsOnAwful) {
  expect_shot_targets("awful", 400, "1-10", {97, 97, 95, 140});
  expect_shot_targets("awful", 200, "1-10", {95, 97, 80, 100});
}

TEST(Scorecard, ShotsLetMobileWinItsShareAndNoWorseLinkWinsByMuch) {
  for (const std::string link : {"mobile", "awful"}) {
    SCOPED_TRACE(fmt::format("forestep-lab duel --profiles {} --seconds 0", link));
    const DuelScore score = score_duels(on_field(200, "1-20"), 10, on(link), on("lan"));
    EXPECT_LT(score.draws, 30U);
    EXPECT_LE(score.wins_pct(), 50 + score.chance_pct());
    EXPECT_GE(score.wins_pct(), link == "mobile" ? 40 : 0);
  }
}

TEST(Duel, WithoutCompensationAShooterWhoLeadsAsOfflineMissesMore) {
  const ShotScore score = score_shots(on_field(0, "1-6"), ShotKind::bolt, on("awful"), on("lan"));
  EXPECT_LT(score.pct_of_offline(), 90);
  EXPECT_GT(percentile(score.late_pictures, 0.5), 15);
  EXPECT_NEAR(percentile(score.compensations_ms, 1), 0, 1e-6);
}

TEST(Duel, ALiarGainsNoMoreThanTheCap) {
  const auto claiming = [](std::optional<Duration> claim) {
    return score_shots(on_field(200, "1", 30), ShotKind::area, {parse_link("lan"), claim}, on("lan"));
  };
  const ShotScore liar = claiming(1000ms);
  EXPECT_NEAR(percentile(liar.compensations_ms, 1), 200, 0.01);
  const double gain_ms = percentile(claiming(std::nullopt).dodge_ms, 0.5) - percentile(liar.dodge_ms, 0.5);
  EXPECT_GT(gain_ms, 100);
  EXPECT_LE(gain_ms, 200);
}

TEST(Duel, AConesGapIsToItsNearestEdge) {
  const Weapon cone(ShotKind::cone, test::bundle_of("field"));
  EXPECT_NEAR(cone.gap_to_blast({1, 0}, 0, {7, 0}), 0.6, 0.001);
  EXPECT_NEAR(cone.gap_to_blast({1, 0}, 0, {-1, 0}), 1.6, 0.001);
  EXPECT_NEAR(cone.gap_to_blast({0, 0}, 0, {2, -2}), std::sqrt(8) / 2 - 0.4, 0.01);
  EXPECT_LT(cone.gap_to_blast({0, 0}, 0, {3, 0}), -1);
}

TEST(Duel, TheSameSeedsGiveTheSameReportWithARowForEachDirection) {
  const DuelPlan plan{.conditions = on_field(200, "1-2", 8),
                      .caps_ms = {200},
                      .players = {on("mobile")},
                      .opponent = on("lan"),
                      .shots = {ShotKind::bolt, ShotKind::cone},
                      .duels_per_seed = 2};
  const Report report = duel_report(plan);
  EXPECT_EQ(as_json(report), as_json(duel_report(plan)));
  ASSERT_EQ(report.size(), 3U);
  EXPECT_EQ(report[0].rows.size(), 4U);
  EXPECT_THAT(as_json(report), testing::HasSubstr("\"wins_pct\": "));
}

}  // namespace
}  // namespace forestep::lab::duel
