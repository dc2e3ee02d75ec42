#include <gmock/gmock.h>

#include "client/ui/hud/messages/toast.hpp"
#include "client/ui/hud/messages/warnings.hpp"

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
  EXPECT_THAT(warnings_about(picture), ElementsAre("The link has stalled for 2.2 s: your hero waits"));
}

TEST(Warnings, AStallOfEitherWayIsNoLostConnection) {
  EXPECT_THAT(warnings_about({.silence = 700ms}), ElementsAre("The link has stalled for 0.7 s"));
  const view::Picture upward{.silence = 30ms, .overdue = 4s};
  EXPECT_THAT(warnings_about(upward),
              ElementsAre("The link has stalled for 4.0 s: your moves are on their way"));
  EXPECT_FALSE(outage_in(upward));
  EXPECT_EQ(outage_in({.silence = 3s})->heading, "Connection lost");
}

TEST(Warnings, AMismatchNamesItsFrame) {
  EXPECT_THAT(warnings_about({.verdict = {.first_mismatch = 71}}), ElementsAre(HasSubstr("frame 71")));
}

TEST(Warnings, ADesyncSaysWhoWasWrongAndGoesAwayOnlyOnceRepaired) {
  const std::vector<std::string> names{"Ada", "Bo", "Cy"};
  view::Picture picture{.frame = 1000, .verdict = {.desyncs = 1, .first_mismatch = 71}};
  EXPECT_THAT(warnings_about(picture, names), ElementsAre(HasSubstr("cannot be told")));
  picture.verdict.odd_seats = 0b101;
  EXPECT_THAT(warnings_about(picture, names), ElementsAre(HasSubstr("your and Cy's world")));
  picture.verdict.repaired = true;
  EXPECT_THAT(warnings_about(picture, names), testing::IsEmpty());
  picture.frame = 100;
  EXPECT_THAT(warnings_about(picture, names), ElementsAre(HasSubstr("Repaired")));
}

TEST(Outage, AfterThreeSecondsItSaysWhoPlaysMeanwhile) {
  view::Picture picture{.match = view::MatchPicture{}, .silence = 2900ms};
  EXPECT_FALSE(outage_in(picture));
  picture.silence = 3s;
  EXPECT_THAT(outage_in(picture)->meanwhile, HasSubstr("A bot plays for you"));
  EXPECT_THAT(warnings_about(picture), testing::IsEmpty()) << "it is said only once";
  picture.spectated_from.emplace();
  EXPECT_EQ(outage_in(picture)->meanwhile, "The match goes on");
}

TEST(PresenceWatcher, TellsOnceOfEachPlayerWhoGoesOrComesEvenUnderTheFog) {
  const std::vector<std::string> names{"Ada", "Bo"};
  view::Picture picture{.hidden_heroes = {{.seat = Seat{1}, .vitals = view::Vitals{}}},
                        .match = view::MatchPicture{}};
  PresenceWatcher attendance;
  const auto news_of = [&](sim::Presence presence) {
    picture.hidden_heroes[0].presence = presence;
    const std::vector<std::string> feed = attendance.follow(picture, names);
    return feed.empty() ? "" : feed.front();
  };
  EXPECT_EQ(news_of(sim::Presence::away), "") << "that was before we came";
  EXPECT_EQ(news_of(sim::Presence::here), "Bo is back");
  EXPECT_EQ(news_of(sim::Presence::away), "Bo is away: a bot plays");
  EXPECT_EQ(news_of(sim::Presence::away), "");
  EXPECT_EQ(news_of(sim::Presence::left), "Bo has left: a bot plays");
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
