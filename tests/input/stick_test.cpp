#include "client/input/stick.hpp"

#include <gtest/gtest.h>

#include <glm/geometric.hpp>

#include "client/input/pad_ownership.hpp"

namespace forestep::input {
namespace {

TEST(DeadZone, IsRound) {
  EXPECT_EQ(DeadZone{}.filter({0.25F, 0}), centred);
  EXPECT_NE(DeadZone{}.filter({0.25F, 0.25F}), centred);
}

TEST(DeadZone, DoesNotFlickerUnderAThumbOnItsEdge) {
  DeadZone zone;
  EXPECT_NE(zone.filter({0.29F, 0}), centred);
  EXPECT_NE(zone.filter({0.27F, 0}), centred);
  EXPECT_EQ(zone.filter({0.2F, 0}), centred);
  EXPECT_EQ(zone.filter({0.27F, 0}), centred);
}

TEST(KeyStick, IsNoFasterOnADiagonalOrWithTwoKeysForOneDirection) {
  KeyStick keys;
  keys.press(1, {1, 0});
  keys.press(2, {1, 0});
  keys.press(3, {0, 1});
  const glm::vec2 stick = keys.poll();
  EXPECT_FLOAT_EQ(glm::length(stick), 1);
  EXPECT_FLOAT_EQ(stick.x, stick.y);
}

TEST(KeyStick, GivesEachTapOfAStallOnePicture) {
  KeyStick keys;
  keys.press(1, {1, 0});
  keys.release(1);
  keys.press(2, {-1, 0});
  keys.release(2);
  EXPECT_EQ(keys.poll(), glm::vec2(1, 0));
  EXPECT_EQ(keys.poll(), glm::vec2(-1, 0));
  EXPECT_EQ(keys.poll(), centred);
}

TEST(KeyStick, StopsInThePictureOfTheReleaseDespiteAutoRepeat) {
  KeyStick keys;
  keys.press(1, {1, 0});
  EXPECT_EQ(keys.poll(), glm::vec2(1, 0));
  keys.press(1, {1, 0});
  keys.release(1);
  EXPECT_EQ(keys.poll(), centred);
}

TEST(PadOwnership, NeverGivesOnePadToBothWindows) {
  for (std::size_t count = 1; count <= 4; ++count) {
    for (std::size_t pad = 0; pad < count; ++pad) {
      EXPECT_FALSE(owns_pad(pad, count, 0, true) && owns_pad(pad, count, 1, false));
      EXPECT_FALSE(owns_pad(pad, count, 0, false) && owns_pad(pad, count, 1, true));
    }
  }
}

TEST(PadOwnership, LetsALoneWindowUseAnyPadWhileItHasTheFocus) {
  EXPECT_TRUE(owns_pad(1, 2, std::nullopt, true));
  EXPECT_FALSE(owns_pad(0, 2, std::nullopt, false));
}

}  // namespace
}  // namespace forestep::input
