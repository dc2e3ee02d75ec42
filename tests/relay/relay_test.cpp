#include <gmock/gmock.h>

#include "tests/core/noise.hpp"
#include "tests/relay/bench.hpp"

namespace forestep::relay {
namespace {

using namespace std::chrono_literals;
using namespace protocol;

TEST(Relay, SealsFifteenFramesASecondForAnHourThoughEveryTickIsLate) {
  Bench bench(1);
  bench.start(1);
  Random random{1};
  while (bench.now < 1h) {
    bench.now = bench.relay.next_tick() + Duration{random.below(40'000)};
    bench.relay.tick(bench.now);
    const auto sealed = static_cast<FrameNumber>(bench.acknowledged[0] + bench.frames(0).size());
    ASSERT_EQ(sealed, bench.now * 15 / 1s);
    bench.mail.clear();
    bench.say(0, Input{1, sealed});
  }
  bench.say(0, Goodbye{});
  EXPECT_EQ(bench.lines_with("closed after 54000 frames"), 1);
}

TEST(Relay, NeverWaitsForASilentPlayer) {
  Bench bench(2);
  bench.join(0);
  bench.join(1);
  bench.say(0, Input{1});
  bench.run_until(2s);
  EXPECT_EQ(bench.frames(0).size(), 30);
}

TEST(Relay, ResendsEachFrameUntilItIsAcknowledged) {
  Bench bench(1);
  bench.start(1);
  bench.run_until(1s);
  EXPECT_EQ(bench.last<Update>(0).first_frame, 1);
  bench.say(0, Input{3, 10});
  bench.say(0, Input{2, 4});
  bench.run_until(1040ms);
  EXPECT_EQ(bench.last<Update>(0).first_frame, 11);
  EXPECT_EQ(bench.frames(0).size(), 5);
}

TEST(Relay, StartsAMatchOnlyWhenTheRoomIsFullAndAllAreReady) {
  Bench bench(max_seats);
  for (int peer = 0; peer < 9; ++peer) bench.join(peer);
  bench.join(9, {.room = "main", .name = "Late"});
  EXPECT_FALSE(bench.last<Roster>(9).started);
  bench.say(9, Hello{.room = "main", .name = "Late", .ready = true});
  bench.run_until(40ms);
  for (int peer = 0; peer < max_seats; ++peer) {
    EXPECT_TRUE(bench.last<Roster>(peer).started);
    EXPECT_EQ(index_of(bench.last<Roster>(peer).your_seat), peer);
  }
}

TEST(Relay, FreesTheSeatOfSomebodyWhoLeavesBeforeTheStart) {
  Bench bench(2);
  bench.join(0);
  bench.say(0, Goodbye{});
  EXPECT_EQ(bench.relay.room_count(), 0);
  EXPECT_FALSE(bench.relay.first_match_is_over());
  bench.join(1);
  EXPECT_EQ(bench.last<Roster>(1).your_seat, Seat{0});
}

TEST(Relay, KeepsManyRoomsApartUpToItsLimit) {
  Bench bench(1);
  for (int peer = 0; peer <= 400; ++peer) {
    bench.join(peer, {.room = std::to_string(peer), .name = "Ada", .ready = true});
    bench.request(peer, 1, {{{Verb::move, Angle::wrapped(peer)}}});
  }
  bench.run_until(70ms);
  for (int peer = 0; peer < 400; ++peer) {
    ASSERT_TRUE(bench.frames(peer).at(0) ==
                (Frame{{{Seat{0}, 1, Ticks{0}, {Verb::move, Angle::wrapped(peer)}}}}));
  }
  EXPECT_EQ(bench.last<Refusal>(400).reason, Reason::server_full);
}

TEST(Relay, RefusesAFullRoomAnotherVersionAndBadNames) {
  Bench bench(1);
  bench.join(0);
  bench.join(1);
  EXPECT_EQ(bench.last<Refusal>(1).reason, Reason::room_full);
  bench.join(2, {.protocol_version = 99});
  EXPECT_EQ(bench.last<Refusal>(2).reason, Reason::other_version);
  int peer = 2;
  for (const std::string& name : {std::string(), std::string("a\nb"), std::string("\xFF"),
                                  std::string(49, 'n'), std::string("\u200B\u200D"), std::string(" ")}) {
    bench.join(++peer, {.room = "other", .name = name});
    EXPECT_EQ(bench.last<Refusal>(peer).reason, Reason::bad_name);
    // A player who names no room asks for a quick match.
    bench.join(++peer, {.room = name, .name = "Ada", .spectates = name.empty()});
    EXPECT_EQ(bench.last<Refusal>(peer).reason, Reason::bad_name);
  }
  EXPECT_EQ(bench.relay.room_count(), 1);
  bench.run_until(5200ms);
  EXPECT_EQ(bench.closed.size(), peer);
}

TEST(Relay, IgnoresAnInputThatNoClientOfOursWouldSend) {
  Bench bench(1);
  bench.start(1);
  for (const Order order : {Order{Verb::leave}, Order{Verb::back}, Order{Verb{11}}, Order{Verb::move, {4096}},
                            Order{Verb::cast, {}, cast_slots}}) {
    bench.request(0, 1, {{order}});
  }
  bench.request(0, 1, std::vector<Request>(max_requests_per_input + 1));
  bench.request(0, UINT32_MAX, {{}, {}});
  bench.say(0, Input{.serial = 1, .frames_received = 1});
  bench.run_until(1s);
  EXPECT_THAT(bench.moments(0), testing::IsEmpty());
  EXPECT_EQ(bench.relay.datagrams_ignored(), 8);
}

TEST(Relay, LimitsAFloodAndTheOtherPlayerPlaysOn) {
  Bench bench(2);
  bench.start(2);
  for (Sequence round = 0; round < 2000; ++round) bench.request(0, 1 + round * 48, std::vector<Request>(48));
  bench.request(1, 1, {{}});
  bench.run_until(2s);
  EXPECT_GT(bench.relay.datagrams_ignored(), 1690);
  EXPECT_EQ(bench.moments(1).size(), CommandQueue::max_held + 1);
  const Frame first = bench.frames(1).at(0);
  ASSERT_EQ(first.commands.size(), max_commands_per_seat_per_frame + 1);
  EXPECT_EQ(first.commands.back().seat, Seat{1});
}

TEST(Relay, SendsAStalledClientOneMessageATickAndDropsItAfterThirtySeconds) {
  Bench bench(2);
  bench.start(2);
  for (FrameNumber second = 1; second <= 31; ++second) {
    bench.mail.clear();
    bench.request(1, second * 48, std::vector<Request>(48));
    bench.run_until(1s * second);
    ASSERT_LE(bench.mail[0].size(), second == 1 ? 34 : 30);
  }
  EXPECT_EQ(bench.closed, std::set{0});
}

TEST(Relay, EndsALeaversCommandsWithALeaveAndTheMatchWithItsLastPlayer) {
  Bench bench(2);
  bench.start(2);
  bench.request(1, 1, {{{Verb::move}, Ticks{200}}});
  bench.say(1, Goodbye{});
  bench.run_until(1s);
  EXPECT_EQ(bench.frames(0).at(3).commands.at(1).order.verb, Verb::leave);
  EXPECT_FALSE(bench.relay.first_match_is_over());
  bench.say(0, Goodbye{});
  EXPECT_TRUE(bench.relay.first_match_is_over());
}

TEST(Relay, EndsAMatchAfterTwoHours) {
  Bench bench(1);
  bench.start(1);
  bench.now = 3h;
  bench.say(0, Input{2});
  bench.relay.tick(bench.now);
  EXPECT_EQ(bench.last<Refusal>(0).reason, Reason::match_too_long);
  EXPECT_EQ(bench.lines_with("closed after 108000 frames"), 1);
}

TEST(Relay, SurvivesRandomAndDamagedDatagramsAndLogsThemAsACount) {
  Bench bench(2, {.content = Bytes(2500)});
  bench.start(2);
  const std::array sound{encode(Input{5, 0, 1, {{{Verb::cast, {7}, 1}, Ticks{900}}}}),
                         encode(Hello{version, "main", "Ada", 999, true})};
  Random random{6};
  for (int round = 1; round <= 5000; ++round) {
    const Bytes datagram = round % 3 == 0 ? test::random_bytes(random, 2 + random.below(1400))
                                          : test::damaged(sound[round % 2], random);
    if (datagram != encode(Goodbye{})) bench.relay.received(net::PeerId{0}, datagram, bench.now);
    bench.run_until(5ms * round);
  }
  for (const Frame& frame : bench.frames(1)) ASSERT_TRUE(is_well_formed(frame, 2));
  EXPECT_GT(bench.relay.datagrams_ignored(), 2000);
  EXPECT_TRUE(bench.closed.empty());
  EXPECT_EQ(bench.lines_with("malformed or excess"), 3);
  EXPECT_EQ(bench.log.size() - bench.lines_with("is away") - bench.lines_with("is back"), 6);
}

}  // namespace
}  // namespace forestep::relay
