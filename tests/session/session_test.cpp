#include "client/session/session.hpp"

#include <gmock/gmock.h>

#include <future>

#include "client/session/logic_loop.hpp"
#include "tests/core/noise.hpp"
#include "tests/support/fixtures.hpp"

namespace forestep::session {
namespace {

using namespace std::chrono_literals;
using namespace protocol;
using testing::HasSubstr;

Bytes packed(const Frame& frame) {
  Bytes bytes;
  Sequences latest{};
  pack(frame, latest, bytes);
  return bytes;
}

/// A session whose server is played by hand.
struct Conversation : testing::Test, net::Connection {
  void send(ByteView datagram, Time /*now*/) override {
    const Message message = decode(datagram).value();
    if (const auto* report = std::get_if<Report>(&message)) {
      reported = *report;
    } else {
      said.push_back(message);
    }
  }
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
      hear(ContentPart{{static_cast<std::uint32_t>(content.size()),
                        static_cast<std::uint32_t>(index),
                        {part.begin(), part.end()}}});
    }
  }

  void start(const content::Bundle& bundle = test::bundle_of("yard")) {
    hear(Greeting{});
    hear_content(to_bytes(bundle));
    hear(Roster{Seat{0}, 2, {"Ada", "Bo"}, 1, true, {{}, {}}});
    hear(Update{.serial = 1, .echo = {1}, .first_frame = 1});
  }

  void hear_frame(FrameNumber number, const Frame& frame = {}) {
    hear(Update{.first_frame = number, .frames = packed(frame)});
  }

  void run_until(Time end) {
    while (now < end) {
      now = std::clamp(session.next_service(), now, end);
      session.service(now);
    }
  }

  Time now{0};
  std::optional<Bytes> mail;
  std::vector<Message> said;  ///< but for Reports
  Report reported;
  Session session{*this, {}};
};

TEST_F(Conversation, WithNoServerItFailsWithinFiveSecondsAndSaysWhy) {
  run_until(4s);
  EXPECT_EQ(session.phase(), Phase::connecting);
  run_until(5s);
  EXPECT_THAT(session.failure(), HasSubstr("no server answers"));
}

TEST_F(Conversation, AMatchIsEnteredThoughItsRoomClosedAndOpenedAgainMeanwhile) {
  hear(Greeting{});
  hear(Roster{.seats = 2, .names = {"Ada"}, .standings = {{}}, .serial = 100, .match = 3});
  hear(Greeting{.challenge = {1}});
  hear(Roster{.seats = 2, .names = {"Bo", "Ada"}, .started = true, .standings = {{}, {}}, .serial = 2});
  EXPECT_TRUE(session.roster().started);
}

TEST_F(Conversation, AMatchThatWasLeftIsNotEnteredAgainOnANewConnection) {
  start();
  const Roster left = session.roster();
  hear(Greeting{.challenge = {1}});
  session.rematch();
  hear(left);
  EXPECT_FALSE(session.roster().started);
}

TEST_F(Conversation, ALostServerIsNamedAfterSeventyFiveSeconds) {
  start();
  run_until(75s);
  EXPECT_EQ(session.phase(), Phase::playing);
  run_until(75100ms);
  EXPECT_THAT(session.failure(), HasSubstr("lost the server"));
}

TEST_F(Conversation, ItsOwnSuspensionIsNotTakenForALostServer) {
  start();
  now += 100s;
  run_until(now + 1s);
  EXPECT_EQ(session.phase(), Phase::playing);
}

TEST_F(Conversation, ARefusalIsExplained) {
  hear(Refusal{Reason::other_version, 7});
  EXPECT_THAT(session.failure(), HasSubstr("the server speaks protocol version 7"));
}

TEST_F(Conversation, ACommandLeavesAtOnceAndAgainAsTheLossesCallForUntilItIsAccepted) {
  start();
  Sequence sequence = 0;
  for (const auto& [loss, within_10_ms, within_100_ms] : {std::tuple{LossPattern::none, 1, 3},
                                                          {LossPattern::light, 2, 4},
                                                          {LossPattern::heavy, 3, 5},
                                                          {LossPattern::bursts, 1, 6}}) {
    run_until(now + 70ms);
    const Input idle = std::get<Input>(said.back());
    EXPECT_TRUE(idle.requests.empty());
    hear(Update{.echo = {.serial = idle.serial, .arrived = now, .loss = loss}, .first_frame = 1});
    said.clear();
    session.commands.add({{Verb::move}}, now);
    session.flush(now);
    EXPECT_EQ(said.size(), 1);
    run_until(now + 10ms);
    EXPECT_EQ(said.size(), within_10_ms);
    run_until(now + 90ms);
    EXPECT_EQ(said.size(), within_100_ms);
    for (const Message& message : said) EXPECT_EQ(std::get<Input>(message).requests.size(), 1);
    hear(Update{.accepted_through = ++sequence, .first_frame = 1});
  }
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
  hear(Status{.hashed_through = 1});
  run_until(300ms);
  EXPECT_EQ(std::get<Input>(said.back()).frames_received, 2);
  EXPECT_EQ(reported.first_hashed, 2);
  EXPECT_EQ(reported.hashes, std::vector{static_cast<ShortHash>(logic.hash())});
}

TEST_F(Conversation, ASnapshotIsTakenOnlyWithTheAgreedHashAndFitToRun) {
  start();
  sim::World world = sim::new_world(session.rules(), 2, 1);
  std::uint32_t number = 0;
  const auto offer = [&](const Bytes& bytes, ShortHash hash) {
    hear(Status{.restore = Restore{++number, 0, hash}});
    for (const Part& part : PartSender().next(bytes, 0, 100)) hear(SnapshotPart{.part = part});
    EXPECT_EQ(reported.restores_done, number);
    const bool is_taken = session.take_restored().has_value();
    EXPECT_NE(reported.refused_restore, is_taken);
    return is_taken;
  };
  const auto hash = [&] { return static_cast<ShortHash>(sim::hash_of(world)); };
  EXPECT_TRUE(offer(to_bytes(world), hash()));
  EXPECT_FALSE(offer(to_bytes(world), hash() + 1));
  world.heroes[1].type = 200;
  EXPECT_FALSE(offer(to_bytes(world), hash()));
  EXPECT_EQ(session.phase(), Phase::playing);
}

TEST_F(Conversation, TheLogicRunsWithoutTheLockAndARestoreThatComesMeanwhileVoidsItsHash) {
  start();
  hear_frame(1);
  hear_frame(2);
  std::future<void> network;
  // The recording opens after the first frame has been taken, and before its hash is handed in.
  LogicLoop logic(session, [&](const MatchSetup&) {
    network = std::async(std::launch::async, [&] {
      const auto lock = session.lock();
      hear(Status{.restore = Restore{1, 0}});
      hear_frame(1);
    });
    EXPECT_EQ(network.wait_for(30s), std::future_status::ready);
    return nullptr;
  });
  ASSERT_TRUE(logic.run_next_frame());
  EXPECT_FALSE(logic.run_next_frame()) << "the waiting frame belongs to the restored world";
  run_until(300ms);
  EXPECT_THAT(reported.hashes, testing::IsEmpty());
  EXPECT_TRUE(logic.restore());
  EXPECT_EQ(logic.world().frame, 0);
  EXPECT_EQ(session.frames.ready_count(), 1);
}

TEST_F(Conversation, ASpectatorUsesNoSeatThatALobbyNamesAndAPlayerOutlastsAFullAddress) {
  Session spectator(*this, {.spectates = true});
  const auto tell = [&](const Message& message) {
    mail = encode(message);
    spectator.service(now);
  };
  tell(Roster{.your_seat = Seat{255}, .seats = 2, .names = {"Ada"}, .standings = {{}}, .is_spectator = true});
  for (const Part& part : PartSender().next(to_bytes(test::bundle_of("yard")), 0, 100))
    tell(ContentPart{part});
  EXPECT_EQ(spectator.phase(), Phase::waiting);

  start();
  hear(Refusal{Reason::too_many_connections});
  hear(Update{.accepted_through = UINT32_MAX, .first_frame = 1});
  EXPECT_EQ(session.phase(), Phase::playing);
  EXPECT_EQ(session.commands.add({}, now).sequence, 1);
}

TEST_F(Conversation, AnotherVersionAndARestartedServerAreNamed) {
  Session old(*this, {});
  mail = Bytes{0, 9};
  old.service(now);
  EXPECT_THAT(old.failure(), HasSubstr("the server speaks protocol version 9"));
  start();
  hear(Greeting{.salt = {1}});
  EXPECT_THAT(session.failure(), HasSubstr("restarted"));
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
  hear(ContentPart{{max_content_bytes + 1, 0, Bytes(max_payload_bytes)}});
  hear(ContentPart{{10, UINT32_MAX, Bytes(10)}});
  hear(Update{.first_frame = 1});
  EXPECT_EQ(session.datagrams_ignored(), 7);
  EXPECT_EQ(session.phase(), Phase::connecting);
}

TEST_F(Conversation, ImpossibleFramesAndClockReadingsAreIgnored) {
  start();
  hear_frame(1, {{{Seat{2}}}});
  hear_frame(1, {{{.order = {Verb::cast, {}, cast_slots}}}});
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
  const Bytes frames = packed(
      Frame{{{Seat{0}, 1, Ticks{3}, {Verb::cast, {900}, 2}}, {Seat{1}, 1, Ticks{9}, {Verb::move, {70}}}}});
  Random random{8};
  for (std::uint32_t round = 0; round < 20'000; ++round) {
    const Update sound{round, {round / 30, now, 1ms, 1}, 1, logic.world().frame + 1, frames};
    mail = round % 3 == 0 ? test::random_bytes(random, random.below(1400))
                          : test::damaged(encode(sound), random);
    const std::optional<Message> message = decode(*mail);
    if (message && (std::holds_alternative<Refusal>(*message) || std::holds_alternative<Greeting>(*message)))
      continue;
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
