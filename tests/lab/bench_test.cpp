#include <gtest/gtest.h>

#include "client/presentation/feel_meter.hpp"
#include "client/presentation/percentile.hpp"
#include "tests/support/fixtures.hpp"
#include "tools/lab/bench/bench.hpp"
#include "tools/lab/bench/meters.hpp"

namespace forestep::lab {
namespace {

TEST(Bench, CountsAllocationsAndTheirBytes) {
  Bytes bytes;
  const Allocations taken = allocations_in([&] { bytes.resize(1234); });
  EXPECT_EQ(taken.count, 1U);
  EXPECT_EQ(taken.bytes, 1234U);
}

TEST(Bench, FindsThatFramesAllocateNothingOnceTheirListsHaveGrown) {
  const sim::Rules& rules = test::rules_of("arena");
  const MatchAllocations found =
      allocations_in_match(sim::new_world(rules, {}, 3, 1), rules, std::chrono::minutes{3});
  EXPECT_GT(found.while_lists_grow, 0U);
  EXPECT_EQ(found.once_grown, 0U);
}

TEST(Bench, TilesAMapIntoAsManyTimesTheUnits) {
  const sim::Rules& duel = test::rules_of("duel");
  const auto units_on = [&](int columns, int rows) {
    return static_cast<double>(busy_world(tiled(duel, columns, rows), false).creatures.size());
  };
  EXPECT_NEAR(units_on(2, 2) / units_on(1, 1), 4, 0.4);
}

TEST(FeelMeter, HasThePercentileOfAllItsSlidesInEveryPictureAlsoOfTheOneUnderWay) {
  presentation::FeelMeter meter;
  std::vector<double> slides_m;
  Random random{1};
  for (int slide = 0; slide < 100; ++slide) {
    meter.add(presentation::FeelMeter::Step{.held_before = true});
    slides_m.push_back(0);
    for (int picture = 0; picture < 3; ++picture) {
      const auto step_m = static_cast<double>(random.below(100));
      meter.add(presentation::FeelMeter::Step{.moved = {step_m, 0}});
      slides_m.back() += step_m;
      ASSERT_EQ(meter.slide_p95_cm(), 100 * presentation::percentile(slides_m, 0.95));
    }
  }
}

TEST(Bench, SaysWhetherEachRatioIsOnTheRightSideOfItsTarget) {
  using Bound = Measurement::Bound;
  const ReportTable table = speed_table({{"a", "us", 30, 2, "", Bound::at_most, 13},
                                         {"b", "us", 30, 2, "", Bound::at_least, 13},
                                         {"c", "allocations", 0, 0, "", Bound::at_most, 0},
                                         {"d", "allocations", 1, 1000, "", Bound::at_most, 0}});
  std::string verdicts;
  for (const auto& row : table.rows) verdicts += std::get<std::string>(row.back()) + ' ';
  EXPECT_EQ(verdicts, "no yes yes no ");
}

}  // namespace
}  // namespace forestep::lab
