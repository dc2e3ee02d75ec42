#include "client/ui/hud/elements/bar_layout.hpp"

#include <gmock/gmock.h>

#include <array>
#include <glm/geometric.hpp>

#include "shared/core/random.hpp"

namespace forestep::ui {
namespace {

constexpr glm::vec2 hero_bar{82, 28};

TEST(BarLayout, BarsThatAreApartStayWhereTheyAre) {
  std::vector<Rect> bars{{{0, 100}, hero_bar}, {{0, 30}, hero_bar}, {{100, 100}, hero_bar}};
  const std::vector<Rect> wanted = bars;
  separate_bars(bars);
  for (std::size_t index = 0; index < bars.size(); ++index)
    EXPECT_EQ(bars[index].corner, wanted[index].corner);
}

TEST(BarLayout, NoTwoOfTenOverlapHoweverTheyCrowd) {
  Random random{7};
  for (std::uint32_t spread = 1; spread < 300; ++spread) {
    std::vector<Rect> bars(10);
    for (Rect& bar : bars) bar = {{random.below(spread), random.below(spread)}, {82, 28 + random.below(17)}};
    separate_bars(bars);
    for (std::size_t one = 0; one < bars.size(); ++one) {
      for (std::size_t other = 0; other < one; ++other)
        ASSERT_FALSE(bars[one].overlaps(bars[other])) << spread;
    }
  }
}

TEST(BarLayout, ABarThatPassesThroughAnotherNeverJumps) {
  std::vector<Rect> before;
  for (int step = -600; step <= 600; ++step) {
    std::vector<Rect> bars{{{0, 0}, hero_bar}, {{0.25F * static_cast<float>(step), -3}, hero_bar}};
    separate_bars(bars);
    for (std::size_t index = 0; index < before.size(); ++index)
      ASSERT_LT(glm::distance(bars[index].corner, before[index].corner), 3) << step;
    before = bars;
  }
}

TEST(BarLayout, ABarSlidesOffTheOwnHero) {
  const Rect body{{0, 0}, {50, 70}};
  std::vector<Rect> bars{{{0, 20}, hero_bar}};
  separate_bars(bars, body);
  EXPECT_FALSE(bars[0].overlaps(body));
  EXPECT_EQ(bars[0].corner.y, 20);
}

TEST(BarLayout, TwoHeroesThatJostleKeepTheirOrderUntilOneIsClearlyPast) {
  std::vector<std::size_t> seats{0, 1};
  for (const float north_m : {0.3F, -0.3F, 0.4F}) {
    keep_in_order(seats, std::array{north_m, 0.0F});
    EXPECT_THAT(seats, testing::ElementsAre(0, 1));
  }
  keep_in_order(seats, std::array{1.0F, 0.0F});
  EXPECT_THAT(seats, testing::ElementsAre(1, 0));
}

TEST(BarLayout, ANumberGoesBelowAllThatIsInItsWay) {
  const std::vector<Rect> taken{{{0, 28}, hero_bar}, {{0, 0}, hero_bar}};
  EXPECT_EQ(free_place_below({{10, 5}, {30, 16}}, taken).corner, glm::vec2(10, 56));
}

}  // namespace
}  // namespace forestep::ui
