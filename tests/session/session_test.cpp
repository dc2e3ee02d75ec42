#include "client/session/session.hpp"

#include <gmock/gmock.h>

#include "client/session/logic_loop.hpp"
#include "tests/core/noise.hpp"
#include "tests/support/fixtures.hpp"

namespace forestep::session {
namespace {

using namespace std::chrono_literals;
using namespace protocol;
using testing::HasSubstr;

/// A session whose server is played by hand.
struct Conversation : testing::Test, net::Connection {
  void send(ByteView datagram, Time /*now*/) override { said.push_back(decode(datagram).value()); }
  std::optional<Bytes> receive(Time /*now*/) override { return std::exchange(mail, std::nullopt); }

  void hear(const Message& message) {
    mail = encode(message);
    session.service(now);
  }

  /// The parts come last first.
  void hear_content(const Bytes& content) {
    for (std::size_t index = (content.size() - 1) / max_payload_bytes + 1; index-- > 0;) {
      const ByteView rest = ByteView(content).subspan(index * max_payload_bytes);
      const ByteView part = rest.first(std::min(rest.size(), max_payload_bytes));
      hear(ContentPart{static_cast<std::uint32_t>(content.size()),
                       static_cast<std::uint32_t>(index),
                       {part.begin(), part.end()}});
    }
  }

  void start(const content::Bundle& bundle = test::bundle_of("yard")) {
    hear_content(to_bytes(bundle));
    hear(Roster{Seat{0}, 2, {"Ada", "Bo"}, 1, true, {{}, {}}});
    hear(Update{.serial = 1, .echo = {1}, .first_frame = 1});
  }

  void hear_frame(FrameNumber number, const Frame& frame = {}) {
    hear(Update{.first_frame = number, .frames = to_bytes(frame)});
  }

  void run_until(Time end) {
    while (now < end) {
      now = std::clamp(session.next_service(), now, end);
      session.service(now);
    }
  }

  Time now{0};
  std::optional<Bytes> mail;
  std::vector<Message> said;
  Session session{*this, {}};
};

TEST_F(Conversation, WithNoServerItFailsWithinFiveSecondsAndSaysWhy) {
  run_until(4s);
  EXPECT_EQ(session.phase(), Phase::connecting);
  run_until(5s);
  EXPECT_THAT(session.failure(), HasSubstr("no server answers"));
}

TEST_F(Conversation, ALostServerIsNamedAfterFifteenSeconds) {
  start();
  run_until(15s);
  EXPECT_EQ(session.phase(), Phase::playing);
  run_until(15100ms);
  EXPECT_THAT(session.failure(), HasSubstr("lost the server"));
}

TEST_F(Conversation, ItsOwnSuspensionIsNotTakenForALostServer) {
  start();
  now += 20s;
  run_until(now + 1s);
  EXPECT_EQ(session.phase(), Phase::playing);
}

TEST_F(Conversation, ARefusalIsExplained) {
  hear(Refusal{Reason::other_version, 7});
  EXPECT_THAT(session.failure(), HasSubstr("the server speaks protocol version 7"));
}

TEST_F(Conversation, ACommandLeavesAtOnceAndAgainEvery17MsUntilItIsAccepted) {
  start();
  said.clear();
  session.commands.add({{Verb::move}}, now);
  session.flush(now);
  EXPECT_EQ(said.size(), 1);
  run_until(170ms);
  EXPECT_EQ(said.size(), 11);
  for (const Message& message : said) EXPECT_EQ(std::get<Input>(message).requests.size(), 1);
  hear(Update{.accepted_through = 1, .first_frame = 1});
  run_until(270ms);
  EXPECT_EQ(said.size(), 14);
  EXPECT_TRUE(std::get<Input>(said.back()).requests.empty());
}

TEST_F(Conversation, RepeatedAndReorderedFramesRunOnceInOrderAndTheirHashesGoUp) {
  start();
  LogicLoop logic(session);
  hear_frame(2);
  EXPECT_FALSE(logic.run_next_frame());
  for (const FrameNumber number : {1, 2, 1, 4}) hear_frame(number);
  while (logic.run_next_frame()) {
  }
  EXPECT_EQ(logic.world().frame, 2);
  hear(Update{.hashed_through = 1, .first_frame = 3});
  run_until(40ms);
  const auto input = std::get<Input>(said.back());
  EXPECT_EQ(input.frames_received, 2);
  EXPECT_EQ(input.first_hashed, 2);
  EXPECT_EQ(input.hashes, std::vector{static_cast<ShortHash>(logic.hash())});
}

TEST_F(Conversation, LeavingEndsEvenIfNobodyAnswers) {
  start();
  session.leave(now);
  run_until(1s);
  EXPECT_EQ(session.phase(), Phase::left);
  EXPECT_TRUE(std::holds_alternative<Goodbye>(said.back()));
}

TEST_F(Conversation, UnusableGameDataIsNamedAndTheSeatIsGivenBack) {
  hear_content(to_bytes(content::Bundle{{"\x1B.toml", "version = 9"}, {}}));
  EXPECT_THAT(session.failure(), HasSubstr("game data is unusable: \\x1b.toml:1: version 9"));
  ASSERT_FALSE(said.empty());
  EXPECT_TRUE(std::holds_alternative<Goodbye>(said.back()));
}

TEST_F(Conversation, AMapWithTooFewStartsIsRefused) {
  start({{"m", "version = 1\nname = 'm'\nhero = 'h'\nsize = [9, 9]\nstarts = [[0, 0]]"},
         test::bundle_of("yard").heroes});
  EXPECT_THAT(session.failure(), HasSubstr("fewer starts"));
}

TEST_F(Conversation, ImpossibleRostersAndContentAreIgnored) {
  hear(Roster{Seat{1}, 2, {"Ada"}, 1, false, {{}}});
  hear(Roster{Seat{0}, 11, {"Ada"}, 1, false, {{}}});
  hear(Roster{Seat{0}, 1, {"A\nda"}, 1, false, {{}}});
  hear(Roster{Seat{0}, 1, {"Ada"}});
  hear(ContentPart{max_content_bytes + 1, 0, Bytes(max_payload_bytes)});
  hear(ContentPart{10, UINT32_MAX, Bytes(10)});
  hear(Update{.first_frame = 1});
  EXPECT_EQ(session.datagrams_ignored(), 7);
  EXPECT_EQ(session.phase(), Phase::connecting);
}

TEST_F(Conversation, ImpossibleFramesAndClockReadingsAreIgnored) {
  start();
  hear_frame(1, {{{Seat{2}}}});
  hear_frame(1, {{{.order = {Verb::cast, {}, 5}}}});
  hear_frame(0);
  hear_frame(UINT32_MAX);
  hear(Update{.echo = {1, Time::max()}, .first_frame = 1});
  EXPECT_EQ(session.datagrams_ignored(), 5);
  EXPECT_EQ(session.frames.received_through(), 0);
}

TEST_F(Conversation, OnlySoManyFramesWaitForTheLogic) {
  start();
  for (FrameNumber first = 1; first < 30'000; first += 1000)
    hear(Update{.first_frame = first, .frames = Bytes(1000)});
  EXPECT_EQ(session.frames.ready_count(), FrameInbox::max_waiting);
}

TEST_F(Conversation, RandomAndDamagedDatagramsAreCountedAndTheMatchGoesOn) {
  start();
  LogicLoop logic(session);
  const Bytes frames = to_bytes(
      Frame{{{Seat{0}, 1, Ticks{3}, {Verb::cast, {900}, 2}}, {Seat{1}, 1, Ticks{9}, {Verb::move, {70}}}}});
  Random random{8};
  for (std::uint32_t round = 0; round < 20'000; ++round) {
    const Update sound{round, {round / 30, now, 1ms, 1}, 1, 1, {1, 0}, logic.world().frame + 1, frames};
    mail = round % 3 == 0 ? test::random_bytes(random, random.below(1400))
                          : test::damaged(encode(sound), random);
    const std::optional<Message> message = decode(*mail);
    if (message && std::holds_alternative<Refusal>(*message)) continue;
    session.service(now += 1ms);
    while (logic.run_next_frame()) {
    }
  }
  EXPECT_EQ(session.phase(), Phase::playing);
  EXPECT_GT(session.datagrams_ignored(), 10'000);
  EXPECT_GT(logic.world().frame, 500);
}

}  // namespace
}  // namespace forestep::session
