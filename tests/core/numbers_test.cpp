#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "shared/core/angle.hpp"
#include "shared/core/random.hpp"

namespace forestep {
namespace {

TEST(Fixed, DoesArithmetic) {
  EXPECT_EQ(metres(3) * millimetres(500), millimetres(1500));
  EXPECT_EQ(metres(3) / metres(4), millimetres(750));
  EXPECT_EQ(metres(2000).scaled(1'000'000, 2'000'000), metres(1000));
}

TEST(Fixed, RoundsTowardZeroSoThatMirroredInputsGiveMirroredResults) {
  const Fixed third = Fixed::ratio(1, 3);
  EXPECT_EQ(Fixed::ratio(-1, 3), -third);
  EXPECT_EQ(-third * third, -(third * third));
  EXPECT_EQ((-third).scaled(5, 7), -third.scaled(5, 7));
}

TEST(Vec2, HasTheLargestLengthWhoseSquareFits) {
  EXPECT_EQ(length({metres(-600), metres(800)}), metres(1000));
  Random random{1};
  for (int round = 0; round < 5000; ++round) {
    const std::uint64_t most = std::uint64_t{2} << random.below(30);
    const Vec2 vector{Fixed::from_raw(random.below(most)), -Fixed::from_raw(random.below(most))};
    const std::int64_t root = length(vector).raw;
    ASSERT_LE(root * root, wide_dot(vector, vector));
    ASSERT_GT((root + 1) * (root + 1), wide_dot(vector, vector));
  }
}

TEST(Vec2, HasAnExactLengthAtEachSquareAndJustBelowTheNext) {
  for (std::int64_t root = 1; root < 1 << 30; root += root / 500 + 1) {
    ASSERT_EQ(length({Fixed::from_raw(root), {}}).raw, root);
    // (2n²)² + (2n)² is one less than (2n² + 1)².
    const std::int64_t n = root % 23'000;
    ASSERT_EQ(length({Fixed::from_raw(2 * n * n), Fixed::from_raw(2 * n)}).raw, 2 * n * n);
  }
}

TEST(Vec2, NormalisesAllButZero) {
  EXPECT_EQ(normalised({}), Vec2{});
  EXPECT_EQ(normalised({{}, metres(-7)}), (Vec2{{}, metres(-1)}));
}

TEST(Vec2, FindsTheNearestPointOfASegment) {
  const Vec2 end{metres(8), {}};
  EXPECT_EQ(nearest_on_segment({metres(2), metres(5)}, {}, end), (Vec2{metres(2), {}}));
  EXPECT_EQ(nearest_on_segment({metres(-2), metres(5)}, {}, end), Vec2{});
  EXPECT_EQ(nearest_on_segment({metres(20), metres(5)}, {}, end), end);
  EXPECT_EQ(nearest_on_segment({}, end, end), end);
}

TEST(Vec2, FindsItAsExactlyOnTheLongestSegment) {
  const Vec2 point{millimetres(1234), metres(1)};
  const Vec2 nearest = nearest_on_segment(point, {metres(-500), {}}, {metres(500), {}});
  EXPECT_NEAR(nearest.x.raw, point.x.raw, 4);
}

TEST(Angle, EveryDirectionMatchesSineAndCosineAndComesBackFromItsVector) {
  for (int steps = 0; steps < Angle::per_turn; ++steps) {
    const Vec2 way = unit_vector(Angle::wrapped(steps));
    const double radians = 2 * std::numbers::pi * steps / Angle::per_turn;
    ASSERT_NEAR(way.x.raw, std::cos(radians) * Fixed::one, 1) << steps;
    ASSERT_NEAR(way.y.raw, std::sin(radians) * Fixed::one, 1) << steps;
    ASSERT_EQ(angle_of(way * metres(1400)).steps, steps);
  }
  EXPECT_EQ(angle_of({}).steps, 0);
}

TEST(Angle, ArcsGoTheShortWayRound) {
  EXPECT_EQ(shortest_arc({4090}, {10}), 16);
  EXPECT_EQ(shortest_arc({10}, {4090}), -16);
  EXPECT_EQ(Angle::wrapped(-1).steps, 4095);
}

TEST(Random, GivesThePublishedSplitMix64Sequence) {
  Random random{0};
  EXPECT_EQ(random.next(), 0xE220A8397B1DCDAFU);
  EXPECT_EQ(random.next(), 0x6E789E6AA1B965F4U);
}

}  // namespace
}  // namespace forestep
