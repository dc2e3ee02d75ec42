#include "client/match/networked_game.hpp"

#include <gtest/gtest.h>

#include "server/service/embedded_server.hpp"
#include "server/service/service.hpp"
#include "shared/os/process.hpp"
#include "tests/support/fixtures.hpp"

namespace forestep::match {
namespace {

using namespace std::chrono_literals;

/// One player and a relay on loopback.
class RealConnection : public testing::Test {
 protected:
  ~RealConnection() override {
    stopping_ = true;
    server_.join();
  }

  /// As a window does.
  bool plays_until(const std::function<bool()>& condition) {
    for (const Time deadline = os::now() + 30s; os::now() < deadline; os::sleep_for(5ms)) {
      if (game.status().phase == session::Phase::playing) {
        if (auto next = game.draw(choices, intent_at)) picture = std::move(*next);
      }
      if (condition()) return true;
    }
    return false;
  }

 private:
  service::Service service_{{.players = 1,
                             .content = to_bytes(test::bundle_of("field")),
                             .log = [this](const relay::LogEvent&) { ++events; }},
                            "127.0.0.1",
                            0,
                            32};
  std::atomic<bool> stopping_ = false;

 protected:
  std::atomic<int> events = 0;  ///< in the relay's log
  view::Choices choices;
  std::function<input::Intent(Time)> intent_at = [](Time) { return input::Intent{{1, 0}}; };
  view::Picture picture;
  NetworkedGame game{{"127.0.0.1", service_.port()}, {}, choices, {}};

 private:
  std::thread server_{[this] { service_.run([this](relay::Relay&) { return stopping_.load(); }); }};
};

TEST_F(RealConnection, PlaysOnWhileALinkIsSwitchedOnAndOffAndThenLeaves) {
  ASSERT_TRUE(plays_until([&] { return picture.verdict.compared_through > 0; }));
  const float start = picture.own.logic.x;
  const int events_before = events;
  choices.tuning.link = {{.delay_ms = 150}, {.delay_ms = 150}};
  ASSERT_TRUE(plays_until([&] { return picture.link.round_trip > 280ms; }));
  choices.tuning.link = {};
  ASSERT_TRUE(plays_until([&] { return picture.link.round_trip < 150ms; }));
  EXPECT_GT(picture.own.logic.x, start + 1);
  EXPECT_EQ(picture.verdict.desyncs, 0);
  EXPECT_EQ(events, events_before) << "the relay has noticed something";

  choices.tuning.link = {{.delay_ms = 300}};
  ASSERT_TRUE(plays_until([] { return true; }));
  game.leave();
  EXPECT_EQ(game.status().phase, session::Phase::leaving) << "it has waited for the answer";
  EXPECT_TRUE(plays_until([&] { return game.status().phase == session::Phase::left; }));
}

TEST_F(RealConnection, GoesOnWhileAPictureIsStuck) {
  ASSERT_TRUE(plays_until([&] { return picture.frame > 0; }));
  intent_at = [&](Time) {
    game.say("Still here", false);
    for (const Time deadline = os::now() + 30s; game.status().chat.empty() && os::now() < deadline;)
      os::sleep_for(1ms);
    os::sleep_for(150ms);
    return input::Intent{};
  };
  picture = game.draw(choices, intent_at).value();
  EXPECT_EQ(game.status().chat.size(), 1);
  for (const view::FrameArrival& frame : picture.frames_run) EXPECT_LE(frame.arrived, picture.time);
  EXPECT_GE(picture.silence, 0s);
}

TEST(HeldClock, NeitherEndOfAPracticeNoticesAPause) {
  std::atomic<int> events = 0;
  service::EmbeddedServer server({.players = 1,
                                  .content = to_bytes(test::bundle_of("field")),
                                  .log = [&](const relay::LogEvent&) { ++events; }},
                                 "127.0.0.1", 0);
  NetworkedGame game({"127.0.0.1", server.port()}, {}, {}, {}, &server.clock());
  const auto draw = [&] {
    return game.draw({}, [](Time) { return input::Intent{{1, 0}}; }).value_or(view::Picture{});
  };
  const auto plays_to = [&](FrameNumber frame) {
    for (const Time deadline = os::now() + 30s; os::now() < deadline; os::sleep_for(5ms)) {
      if (game.status().phase == session::Phase::playing && draw().frame >= frame) return true;
    }
    return false;
  };
  ASSERT_TRUE(plays_to(5));
  server.clock().hold(true);
  const view::Picture before = draw();
  const int events_before = events;
  os::sleep_for(net::reconnect_after + 300ms);
  const view::Picture after = draw();
  EXPECT_EQ(after.time, before.time);
  EXPECT_LE(after.frame, before.frame + 1) << "one may have been on its way";
  EXPECT_LE(after.silence, before.silence);

  server.clock().hold(false);
  EXPECT_GE(os::now() - server.clock().now(), net::reconnect_after);
  ASSERT_TRUE(plays_to(before.frame + 3));
  EXPECT_EQ(events, events_before) << "the relay has noticed something";
}

}  // namespace
}  // namespace forestep::match
