#include "client/session/command_sender.hpp"

#include <gtest/gtest.h>

namespace forestep::session {
namespace {

using namespace std::chrono_literals;

struct Sender : testing::Test {
  /// Whether holding the stick so makes a command.
  bool hold(std::optional<Angle> stick, Time now) {
    const auto order = sender.order_for(stick, now, 300ms);
    if (order) sender.add({*order}, now);
    return order.has_value();
  }

  protocol::Input next_input() {
    protocol::Input input;
    sender.fill(input);
    return input;
  }

  CommandSender sender;
};

TEST_F(Sender, SendsStartsStopsAndSharpTurnsAtOnceAndASteadyStickNever) {
  EXPECT_FALSE(hold({}, 0ms));
  EXPECT_TRUE(hold(Angle{0}, 1ms));
  EXPECT_TRUE(hold(Angle{256}, 2ms));
  EXPECT_FALSE(hold(Angle{256}, 1s));
  EXPECT_TRUE(hold({}, 1s));
}

TEST_F(Sender, SendsSmallChangesAtMostThirtyTimesASecondAndTheLastOneInTheEnd) {
  int sent = 0;
  for (int ms = 0; ms < 1000; ++ms) sent += hold(Angle::wrapped(ms), 1ms * ms) ? 1 : 0;
  EXPECT_EQ(sent, 30);
  EXPECT_TRUE(hold(Angle{999}, 1040ms));
}

TEST_F(Sender, OffersEachCommandUntilTheRelayHasAcceptedIt) {
  hold(Angle{0}, 0ms);
  hold({}, 1ms);
  EXPECT_EQ(next_input().requests.size(), 2);
  sender.accepted_through(1);
  EXPECT_EQ(next_input().first_sequence, 2);
  sender.accepted_through(99);
  EXPECT_TRUE(next_input().requests.empty());
  hold(Angle{0}, 2ms);
  EXPECT_EQ(next_input().first_sequence, 3);
}

TEST_F(Sender, SendingOnceMakesALostReleaseAgainAsANewCommand) {
  sender.repeat = false;
  hold(Angle{0}, 0ms);
  sender.confirm(1);
  hold({}, 1s);
  EXPECT_EQ(next_input().requests.size(), 1);
  EXPECT_TRUE(next_input().requests.empty());
  EXPECT_FALSE(hold({}, 1200ms));
  EXPECT_TRUE(hold({}, 1400ms));
  EXPECT_EQ(next_input().first_sequence, 3);
  EXPECT_EQ(sender.confirm(3).size(), 2);
  EXPECT_FALSE(hold({}, 9s));
}

TEST_F(Sender, LearnsFromALaterCastThatTheStickWasLost) {
  sender.repeat = false;
  hold(Angle{0}, 0ms);
  sender.add({{protocol::Verb::cast}}, 1ms);
  sender.confirm(2);
  EXPECT_TRUE(hold(Angle{0}, 2ms));
}

TEST_F(Sender, KeepsOnlySoMuchInAnOutage) {
  for (int turn = 0; turn < 2000; ++turn) hold(Angle::wrapped(turn * 1024), 1ms * turn);
  EXPECT_EQ(sender.unconfirmed_count(), CommandSender::max_unconfirmed);
  EXPECT_EQ(next_input().requests.size(), protocol::max_requests_per_input);
}

}  // namespace
}  // namespace forestep::session
