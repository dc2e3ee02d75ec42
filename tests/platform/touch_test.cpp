#include <gtest/gtest.h>

#include "client/platform/fingers.hpp"
#include "client/platform/resolution.hpp"

namespace forestep::platform {
namespace {

using namespace std::chrono_literals;

struct Screen {
  Screen() {
    fingers.zones = {{{0, 0}, {400, 390}, TouchZone::Kind::stick},
                     {{700, 300}, {760, 360}, TouchZone::Kind::aimed_button, Action::cast_1}};
  }

  Controls poll() {
    Controls controls;
    fingers.add_to(controls, Bindings{});
    return controls;
  }

  Fingers fingers;
};

TEST(Fingers, TheJoystickFloatsAndFollowsAThumbThatLeavesIt) {
  Screen screen;
  screen.fingers.press(1, {100, 200}, false);
  EXPECT_EQ(screen.poll().intent.stick, input::centred);
  screen.fingers.move(1, {390, 200});
  EXPECT_GT(screen.poll().intent.stick.x, 0.99F);
  screen.fingers.move(1, {300, 200});
  EXPECT_LT(screen.poll().intent.stick.x, -0.99F);
  screen.fingers.release(1);
  EXPECT_EQ(screen.poll().intent.stick, input::centred);
}

TEST(Fingers, ASkillIsAimedByDraggingAndCalledOffBySlidingAwayOrByLosingTheScreen) {
  for (const int ending : {0, 1, 2}) {
    Screen screen;
    screen.fingers.press(2, {730, 330}, false);
    screen.fingers.move(2, {730, ending == 1 ? 100 : 270});
    screen.poll();
    ending == 2 ? screen.fingers.release_all() : screen.fingers.release(2);
    const Controls controls = screen.poll();
    const bool is_cancelled = std::ranges::count(controls.edges, Action::cancel, &Edge::action) > 0;
    const bool is_released = !controls.intent.casts.empty() || !controls.edges.empty();
    EXPECT_EQ(is_released && !is_cancelled, ending == 0);
  }
}

TEST(Fingers, OneOnAPanelIsTheMouse) {
  EXPECT_FALSE(Screen().fingers.press(1, {100, 200}, true));
}

TEST(AdaptiveResolution, ASlowDeviceSettlesAtThirtyPicturesASecondAndAFastOneAtItsPixels) {
  for (const Duration at_one : {Duration{4ms}, Duration{120ms}}) {
    AdaptiveResolution resolution;
    int pictures = 0;
    for (Time now{0}; now<80s; pictures += now> 20s ? 1 : 0) {
      const float side = resolution.density() * resolution.world_share();
      now += std::max<Duration>(16'667us, std::chrono::duration_cast<Duration>(at_one * side * side));
      resolution.note_picture(now, 3, 390);
    }
    EXPECT_GE(resolution.density(), 1) << "a phone's text must stay legible";
    EXPECT_GE(pictures, 30 * 60);
    EXPECT_EQ(resolution.density() == AdaptiveResolution::most, at_one == 4ms);
  }
}

}  // namespace
}  // namespace forestep::platform
