#include "client/ui/messages.hpp"

#include <gmock/gmock.h>

namespace forestep::ui {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Warnings, AHealthyMatchHasNone) {
  EXPECT_THAT(warnings_about({.silence = 300ms}), testing::IsEmpty());
}

TEST(Warnings, AWaitingHeroIsExplainedByItsCause) {
  view::Picture picture{.own = {.past_horizon = true}};
  EXPECT_THAT(warnings_about(picture), ElementsAre(HasSubstr("too slow")));
  picture.frames_waiting = 40;
  EXPECT_THAT(warnings_about(picture), ElementsAre("Catching up: 40 frames to go"));
  picture.silence = 2200ms;
  EXPECT_THAT(warnings_about(picture), ElementsAre("No word from the server for 2 s: your hero waits"));
}

TEST(Warnings, AMismatchNamesItsFrame) {
  EXPECT_THAT(warnings_about({.verdict = {.first_mismatch = 71}}), ElementsAre(HasSubstr("frame 71")));
}

TEST(Toast, AnnouncesAChangeOnceAndNotTheChoicesAtTheStart) {
  Toast toast;
  view::Choices choices;
  toast.follow(choices, false, 10s);
  EXPECT_EQ(toast.opacity(10s), 0);

  choices.tuning.link = net::link_profile("awful");
  toast.follow(choices, false, 11s);
  EXPECT_EQ(toast.text(), "Link: awful (250 ms, 20 % loss)");
  EXPECT_EQ(toast.opacity(11s), 1);

  toast.follow(choices, false, 13s);
  EXPECT_EQ(toast.opacity(11s + Toast::lifetime), 0);
}

}  // namespace
}  // namespace forestep::ui
