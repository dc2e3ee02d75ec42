#include "client/presentation/shots.hpp"

#include "tests/presentation/support.hpp"

namespace forestep::presentation {
namespace {

/// It flies east at 10 m/s from match time 0.
const TimedSegment eastward{{0, 0}, {12, 0}, Seconds{0}, Seconds{1.2}};
constexpr glm::vec3 throwing_hand{0.4F, -0.25F, 1};
constexpr Seconds one_sixtieth{1.0 / 60};

ShotClock clock_at(Seconds others) {
  return {others + Seconds{0.2}, others};
}

TEST(StraightFlight, AnOwnShotLeavesTheHandAndIsOnItsTrueLineInTheOthersTime) {
  StraightFlight flight(eastward, 1, throwing_hand);
  flight.advance(eastward, clock_at({}), std::nullopt);
  EXPECT_TRUE(is_at(flight.position(), 0.4F, -0.25F));
  for (int picture = 1; picture <= 12; ++picture)
    flight.advance(eastward, clock_at(one_sixtieth * picture), std::nullopt);
  EXPECT_TRUE(is_at(flight.position(), 2, 0));
}

TEST(StraightFlight, AnIncomingShotGainsUntilItIsInTheOwnHerosTimeBeforeItCanTouch) {
  const StraightFlight::Target hero{{8, 0.5F}, 0.65F, walking_speed};
  StraightFlight flight(eastward, 1, throwing_hand);
  float last_x = 0;
  for (Seconds others{0.2}; others < Seconds{0.7}; others += one_sixtieth) {
    flight.advance(eastward, clock_at(others), hero);
    const float x = flight.position().x;
    EXPECT_GT(x, last_x);
    EXPECT_LT(x - last_x, 0.5F) << "it never jumps";
    if (x > 8 - 0.65F) {
      EXPECT_NEAR(flight.time().count(), clock_at(others).own.count(), 1e-6);
    }
    last_x = x;
  }
  EXPECT_GT(last_x, 8);
}

TEST(StraightFlight, OneThatPassesFarFromTheOwnHeroStaysInTheOthersTime) {
  StraightFlight flight(eastward, 1, throwing_hand);
  for (int picture = 12; picture <= 48; ++picture)
    flight.advance(eastward, clock_at(one_sixtieth * picture), {{{5, 8}, 0.65F, walking_speed}});
  EXPECT_FALSE(flight.is_incoming());
  EXPECT_TRUE(is_at(flight.position(), 8, 0));
}

TEST(StraightFlight, OneThatIsKnownJustBeforeItLandsIsInTheOwnHerosTimeInTheNextPicture) {
  const Seconds known{0.2};
  StraightFlight in_time(eastward, 1, throwing_hand);
  in_time.advance(eastward, clock_at({}), std::nullopt);
  in_time.advance(eastward, clock_at(clock_at(known).own), std::nullopt);
  const StraightFlight::Target hero{{in_time.position().x + 0.8F, 0}, 0.65F, walking_speed};

  StraightFlight flight(eastward, 1, throwing_hand);
  flight.advance(eastward, clock_at(known), hero);
  flight.advance(eastward, clock_at(known + one_sixtieth), hero);
  EXPECT_NEAR(flight.time().count(), clock_at(known + one_sixtieth).own.count(), 1e-6);
}

TEST(StraightFlight, OneThatHasAlreadyLandedIsStillSeenToFly) {
  StraightFlight flight(eastward, 1, throwing_hand);
  int pictures = 0;
  for (; flight.position().x < 2.5F; ++pictures)
    flight.advance(eastward, clock_at(Seconds{0.2} + one_sixtieth * pictures),
                   {{{3, 0}, 0.65F, walking_speed}});
  EXPECT_THAT(pictures, testing::AllOf(testing::Ge(4), testing::Le(8)));
}

TEST(ShotClock, AnOwnShotLeavesAsOfflineThoughTheViewDelayHasGrown) {
  // Released at 1 s with a view delay of 200 ms, so its path begins at 0.8 s.
  EXPECT_TRUE((ShotClock{Seconds{1.001}, Seconds{0.77}}.has_reached(Seconds{0.8}, Seconds{0.2})));
  EXPECT_FALSE((ShotClock{Seconds{0.99}, Seconds{0.77}}.has_reached(Seconds{0.8}, Seconds{0.2})));
}

TEST(FirstContact, FindsATouchBetweenTwoPictures) {
  EXPECT_NEAR(first_contact({-2, 0}, {2, 0}, 1).value(), 0.25, 1e-6);
  EXPECT_EQ(first_contact({0.5F, 0}, {2, 0}, 1), 0.0F);
  EXPECT_EQ(first_contact({-2, 1.1F}, {2, 1.1F}, 1), std::nullopt);
  EXPECT_EQ(first_contact({-3, 0}, {-2, 0}, 1), std::nullopt);
}

}  // namespace
}  // namespace forestep::presentation
