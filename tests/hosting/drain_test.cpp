#include <gmock/gmock.h>

#include <deque>

#include "client/session/session.hpp"
#include "server/hosting/config.hpp"
#include "server/hosting/health.hpp"
#include "shared/net/virtual_network.hpp"
#include "tests/relay/bench.hpp"

namespace forestep::hosting {
namespace {

using namespace std::chrono_literals;
using session::Phase;
using session::Session;

/// A match of Ada and Bo is under way in the room `main`.
struct Drain : testing::Test {
  explicit Drain(const Config& config = {.map = "field"}) : relay(relay_settings(config), network) {}

  Session& join(session::Identity identity) {
    Session& session = sessions.emplace_back(network.add_line(net::link_profile("lan"), sessions.size()),
                                             std::move(identity));
    run_for(500ms);
    return session;
  }

  void run_for(Duration duration) {
    for (const Time end = now + duration; now < end; now += 10ms) {
      network.deliver(now, relay);
      relay.tick(now);
      for (Session& session : sessions) session.service(now);
    }
  }

  void end_the_match() {
    ada.report_end();
    bo.report_end();
    run_for(1s);
  }

  const std::string shutting_down = protocol::explain({protocol::Reason::server_stopping});
  Time now{0};
  net::VirtualNetwork network;
  relay::Relay relay;
  std::deque<Session> sessions;
  Session& ada = join({.name = "Ada"});
  Session& bo = join({.name = "Bo"});
};

TEST_F(Drain, LobbiesAndNewcomersAreToldWhyAndTheMatchGoesOnToItsEnd) {
  Session& waiting = join({.room = "lobby"});
  Session& watching_a_lobby = join({.room = "lobby", .spectates = true});
  relay.drain(1min, now);
  EXPECT_EQ(join({.room = "new"}).failure(), shutting_down);
  EXPECT_EQ(join({.room = "new", .spectates = true}).failure(), shutting_down);
  EXPECT_EQ(waiting.failure(), shutting_down);
  EXPECT_EQ(watching_a_lobby.failure(), shutting_down);

  const FrameNumber before = ada.newest_frame();
  run_for(2s);
  EXPECT_EQ(ada.newest_frame(), before + 2 * frames_per_second);
  EXPECT_EQ(relay.room_count(), 1);
  EXPECT_FALSE(relay.has_drained());

  end_the_match();
  EXPECT_TRUE(relay.has_drained());
  EXPECT_EQ(ada.phase(), Phase::left);
  EXPECT_EQ(bo.phase(), Phase::left);
}

TEST_F(Drain, APlayerCanStillComeBack) {
  relay.drain(1min, now);
  Session& restarted = join(bo.identity());
  EXPECT_EQ(restarted.phase(), Phase::playing);
  EXPECT_EQ(restarted.roster().your_seat, Seat{1});
}

TEST_F(Drain, ThereIsNoRematchEvenForThoseWhoAskInTheSameInstant) {
  end_the_match();
  relay.tick(now += 100ms);  // so that the next look at the lobbies is as far off as can be
  relay.drain(1min, now);
  ada.rematch();
  bo.rematch();
  run_for(1s);
  EXPECT_EQ(relay.counters().matches_started, 1);
  EXPECT_TRUE(relay.has_drained());
}

TEST_F(Drain, TheFirstDeadlineEndsWhatIsLeft) {
  relay.drain(3s, now);
  run_for(2800ms);
  relay.drain(3s, now);
  EXPECT_EQ(ada.phase(), Phase::playing);
  run_for(400ms);
  EXPECT_TRUE(relay.has_drained());
  EXPECT_EQ(ada.failure(), shutting_down);
}

struct FullDrain : Drain {
  FullDrain() : Drain({.map = "field", .max_rooms = 1, .max_people = 2}) {}
};

TEST_F(FullDrain, NewcomersHearOfTheStopAndPlayersStillComeBack) {
  relay.drain(1min, now);
  EXPECT_EQ(join({.room = "new"}).failure(), shutting_down);
  EXPECT_EQ(join({}).failure(), shutting_down);
  EXPECT_EQ(join(bo.identity()).phase(), Phase::playing);
}

struct DelayedDrain : Drain {
  DelayedDrain() : Drain({.map = "field", .spectator_delay_s = 3}) {}
};

TEST_F(DelayedDrain, ASpectatorWhoIsKeptBehindSeesTheEnd) {
  relay.drain(1min, now);
  Session& spectator = join({.spectates = true});
  end_the_match();
  EXPECT_FALSE(relay.has_drained());
  run_for(3s);
  EXPECT_TRUE(relay.has_drained());
  EXPECT_GE(spectator.newest_frame(), ada.newest_frame());
  EXPECT_EQ(spectator.phase(), Phase::left);
}

TEST(DrainOfAnEmptiedMatch, WaitsForPlayersWhoVanishedNoLongerThanTheirSeatsAreKept) {
  relay::Bench bench(1);
  bench.connect(0);
  session::Authenticator pass({}, bench.last<protocol::Greeting>(0));
  pass.renew(bench.last<protocol::Greeting>(0), {});
  protocol::Hello hello{.room = "main", .name = "Ada", .ready = true};
  pass.fill(hello);
  bench.say(0, hello);
  bench.relay.drain(1h, bench.now);
  bench.run_until(protocol::max_absence - 1s);
  EXPECT_FALSE(bench.relay.has_drained());
  bench.run_until(protocol::max_absence + 1s);
  EXPECT_TRUE(bench.relay.has_drained());
}

TEST(Health, FailsWhenTheLoopIsStuckOrDraining) {
  EXPECT_EQ(Reading{.taken_at = 10s}.fault(11s), std::nullopt);
  EXPECT_EQ(Reading{.taken_at = 10s}.fault(12s), "stuck");
  EXPECT_EQ((Reading{.taken_at = 10s, .is_draining = true}.fault(10s)), "draining");
}

}  // namespace
}  // namespace forestep::hosting
