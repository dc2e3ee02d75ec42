// Who gets a seat, and what nobody can do to another's.

#include <gmock/gmock.h>

#include "client/session/identity.hpp"
#include "shared/core/hash.hpp"
#include "tests/relay/bench.hpp"

namespace forestep::relay::admission_test {
namespace {

using namespace std::chrono_literals;
using namespace protocol;
using session::Identity;

Hello enter(Bench& bench, int peer, const Identity& identity) {
  bench.connect(peer);
  const auto greeting = bench.last<Greeting>(peer);
  session::Authenticator pass(identity, greeting);
  pass.renew(greeting, {});
  Hello hello{.room = identity.room, .name = identity.name, .ready = true, .spectates = identity.spectates};
  pass.fill(hello);
  bench.say(peer, hello);
  return hello;
}

bool holds(const Bytes& bytes, const auto& secret) {
  return !std::ranges::search(bytes, Bytes(secret.begin(), secret.end())).empty();
}

TEST(Seats, OnlyItsTokenTakesASeatBackNotItsNameNorAnOverheardHello) {
  Bench bench(2);
  const Identity ada{"Ada"};
  enter(bench, 0, {"Bo"});
  const Hello overheard = enter(bench, 1, ada);
  EXPECT_FALSE(holds(encode(overheard), ada.token));
  enter(bench, 2, {"Ada"});
  EXPECT_EQ(bench.last<Refusal>(2).reason, Reason::room_full);
  bench.join(3, overheard);
  EXPECT_EQ(bench.last<Refusal>(3).reason, Reason::room_full);
  EXPECT_TRUE(bench.closed.empty());

  enter(bench, 4, ada);
  EXPECT_EQ(bench.last<Roster>(4).your_seat, Seat{1});
  EXPECT_EQ(bench.last<Refusal>(1).reason, Reason::seat_retaken);
  bench.request(1, 1, {{{Verb::surrender}}});
  bench.request(4, 1, {{{Verb::move}}});
  bench.run_until(70ms);
  EXPECT_TRUE(bench.frames(4).at(0) == (Frame{{{Seat{1}, 1, Ticks{0}, {Verb::move}}}}));
}

TEST(Passwords, KeepOutPlayersAndSpectatorsAndAreNeitherSentNorLogged) {
  Bench bench(3);
  const std::string password = "open sesame";
  const Hello overheard = enter(bench, 0, {.password = password});
  EXPECT_FALSE(holds(encode(overheard), password));
  enter(bench, 1, {.password = "open barley"});
  EXPECT_EQ(bench.last<Refusal>(1).reason, Reason::wrong_password);
  enter(bench, 2, {.spectates = true});
  EXPECT_EQ(bench.last<Refusal>(2).reason, Reason::needs_password);
  bench.join(3, overheard);
  EXPECT_EQ(bench.last<Refusal>(3).reason, Reason::wrong_password);
  enter(bench, 4, {.password = password});
  EXPECT_EQ(bench.last<Roster>(4).names.size(), 2);
  bench.connect(5);
  bench.say(5, RoomQuery{});
  EXPECT_TRUE(bench.last<RoomList>(5).rooms.at(0).has_password);
  EXPECT_EQ(bench.lines_with("open"), 0);
}

TEST(Passwords, ASpectatorWhoComesFirstNeitherSetsOneNorSlipsPastIt) {
  Bench bench(1);
  const Hello early = enter(bench, 0, {.spectates = true});
  enter(bench, 1, {.password = "secret"});
  EXPECT_TRUE(bench.last<Roster>(1).started);
  bench.say(0, early);
  EXPECT_TRUE(bench.last<Roster>(0).names.empty());
  bench.run_until(200ms);
  EXPECT_EQ(bench.last<Refusal>(0).reason, Reason::needs_password);
}

TEST(Ends, OnePlayersWordDoesNotEndTheMatchDuringTheOthersOutage) {
  Bench bench(2);
  enter(bench, 0, {});
  enter(bench, 1, {});
  bench.relay.disconnected(net::PeerId{1}, bench.now);
  for (Time time = 1s; time <= max_absence + 1s; time += 1s) {
    ASSERT_EQ(bench.relay.first_match_is_over(), time > max_absence + 500ms) << time.count();
    bench.say(0, Report{.saw_the_end = true});
    bench.run_until(time + 100ms);
  }
}

TEST(Limits, ConnectionsOfOneAddressSpectatorsAndPeopleAreCountedButASeatIsAlwaysGivenBack) {
  Bench bench(1, {.max_people = 3, .max_spectators = 1, .max_connections_per_address = 2});
  for (int peer = 10; peer < 13; ++peer)
    bench.relay.connected(static_cast<net::PeerId>(peer), net::Address{99}, bench.now);
  EXPECT_EQ(bench.last<Refusal>(12).reason, Reason::too_many_connections);
  EXPECT_EQ(bench.closed, std::set{12});
  const Identity ada;
  enter(bench, 0, ada);
  enter(bench, 1, {.spectates = true});
  enter(bench, 2, {.spectates = true});
  EXPECT_EQ(bench.last<Refusal>(2).reason, Reason::too_many_spectators);
  enter(bench, 3, {.room = "second"});
  enter(bench, 4, {.room = "third"});
  EXPECT_EQ(bench.last<Refusal>(4).reason, Reason::server_full);
  enter(bench, 5, ada);
  EXPECT_TRUE(bench.last<Roster>(5).started);
}

TEST(Limits, ASpectatorsOwnDeadConnectionDoesNotKeepItOut) {
  Bench bench(1, {.max_people = 2, .max_spectators = 1});
  bench.start(1);
  const Identity cy{.name = "Cy", .spectates = true};
  const Hello overheard = enter(bench, 1, cy);
  bench.join(2, overheard);
  EXPECT_EQ(bench.last<Refusal>(2).reason, Reason::server_full);
  enter(bench, 3, cy);
  EXPECT_TRUE(bench.last<Roster>(3).started);
  EXPECT_EQ(bench.closed, std::set{1});
  EXPECT_EQ(bench.relay.occupancy().spectators, 1);
  EXPECT_EQ(bench.relay.occupancy().players, 1);
  EXPECT_EQ(bench.lines_with("spectator 'Cy' has connected again"), 1);
}

TEST(Limits, AFloodOfRefusalsIsACountInTheLog) {
  Bench bench(1);
  bench.run_until(1s);
  for (int peer = 0; peer < 100; ++peer) bench.join(peer, {});
  bench.run_until(11s);
  EXPECT_EQ(bench.lines_with("refused a client"), 20);
  EXPECT_EQ(bench.lines_with("refused 80 more"), 1);
}

TEST(Spectators, HaveNoCommandsNoVoteNoChatAndNoSayInTheEnd) {
  Bench bench(1);
  bench.start(1);
  enter(bench, 1, {.spectates = true});
  bench.run_until(1s);
  bench.request(1, 1, {{{Verb::move}}});
  bench.say(1, Talk{0, 1, Remark{"psst"}});
  bench.say(1, SnapshotPart{});
  bench.say(0, Report{.first_hashed = 1, .hashes = {1}});
  bench.say(1, Report{.first_hashed = 1, .hashes = {2}, .saw_the_end = true});
  bench.run_until(2s);
  EXPECT_EQ(bench.relay.datagrams_ignored(), 3);
  EXPECT_THAT(bench.moments(0), testing::IsEmpty());
  EXPECT_EQ(bench.relay.counters().desyncs, 0);
  EXPECT_FALSE(bench.relay.first_match_is_over());
}

TEST(Spectators, OnlyTheFirstDesyncOfEachIsLogged) {
  Bench bench(1);
  bench.start(1);
  enter(bench, 1, {.name = "Cy", .spectates = true});
  bench.run_until(1s);
  bench.say(0, Report{.first_hashed = 1, .hashes = {1, 1, 1, 1, 1}});
  bench.run_until(2s);
  bench.say(1, Report{.first_hashed = 1, .hashes = {1, 2}});
  bench.say(1, Input{1});
  bench.run_until(2100ms);
  const std::uint32_t offer = bench.last<Status>(1).restore.value().number;
  bench.say(1, Report{.first_hashed = 1, .hashes = {1, 1, 1, 2}, .restores_done = offer});
  bench.run_until(2200ms);
  EXPECT_EQ(bench.last<Status>(1).verdict.desyncs, 2);
  EXPECT_EQ(bench.lines_with("desync"), 1);
  EXPECT_EQ(bench.lines_with("spectator 'Cy' differs from the players after frame 2"), 1);
}

TEST(Spectators, CannotKeepARoomOpenWhetherTheyWaitForTheNextMatchOrTakeNoFrames) {
  Bench bench(1);
  bench.start(1);
  Hello next = enter(bench, 1, {.spectates = true});
  enter(bench, 2, {.spectates = true});
  bench.run_until(1s);
  next.match = 1;
  bench.say(1, next);
  bench.say(0, Goodbye{});
  for (Time time = 2s; time <= 32s; time += 1s) {
    bench.say(2, Input{1});
    bench.run_until(time);
    ASSERT_TRUE(bench.closed.contains(1));
  }
  EXPECT_EQ(bench.last<Refusal>(2).reason, Reason::match_over);
  EXPECT_EQ(bench.relay.room_count(), 0);
}

TEST(Spectators, WhoAreKeptBehindSeeAMatchOutHoweverManyFollowAndThenTheLastThatIsOnAir) {
  Bench bench(1, {.spectator_delay = 20s});
  bench.start(1);
  Hello watcher = enter(bench, 1, {.spectates = true});
  for (MatchNumber match = 1; match <= 3; ++match) {
    bench.run_until(match * 1s);
    bench.say(0, Hello{.ready = true, .match = match});
  }
  bench.say(1, Input{1});
  bench.run_until(22s);
  EXPECT_TRUE(bench.closed.empty());
  EXPECT_EQ(bench.frames(1).size(), frames_per_second);
  watcher.match = 1;
  bench.say(1, watcher);
  EXPECT_EQ(bench.last<Roster>(1).match, 2);
}

TEST(Spectators, MayStayOnTheResultForANextMatchThatIsStillOnAirThoughItsPlayersHaveGone) {
  Bench bench(1, {.spectator_delay = 10s});
  bench.start(1);
  enter(bench, 1, {.spectates = true});
  bench.run_until(1s);
  bench.say(0, Report{.saw_the_end = true});
  bench.say(0, Hello{.ready = true, .match = 1});
  bench.run_until(6s);
  bench.say(0, Goodbye{});
  bench.run_until(12s);
  bench.say(1, Input{.serial = 1, .frames_received = frames_per_second});
  bench.run_until(15s);
  EXPECT_FALSE(bench.closed.contains(1));
  bench.run_until(17s);
  EXPECT_TRUE(bench.closed.contains(1));
}

TEST(Spectators, WhoComeAfterTheEndSeeWhatIsStillOnAirAndHoldNoNewGroupToTheOldOnesStart) {
  Bench bench(2, {.spectator_delay = 20s});
  bench.start(2);
  enter(bench, 2, {.spectates = true});
  bench.run_until(5s);
  for (const int player : {0, 1}) bench.say(player, Goodbye{});
  enter(bench, 3, {.spectates = true});
  EXPECT_TRUE(bench.last<Roster>(3).started);

  const Hello next{.room = "main", .name = "Cy", .ready = true, .match = 1};
  bench.join(4, next);
  EXPECT_FALSE(bench.last<Roster>(4).started);
  bench.join(5, next);
  EXPECT_TRUE(bench.last<Roster>(5).started);
}

TEST(Spectators, DoNotResumeIntoAnotherMatchOfTheSameRoomAndNumber) {
  Bench bench(1);
  bench.start(1);
  const std::uint64_t first = bench.last<Roster>(0).match_id;
  bench.say(0, Goodbye{});
  bench.join(1);
  bench.join(2,
             {.room = "main", .name = "Eve", .spectates = true, .whence = Whence::match, .match_id = first});
  EXPECT_EQ(bench.last<Refusal>(2).reason, Reason::match_over);
}

TEST(Ends, AFalseHashWithTheLastWordIsOutvotedAndAPlayerWhoIsNeverInControlHoldsNothingUp) {
  Bench bench(4);
  bench.start(4);
  for (Time time = 1s; !bench.relay.first_match_is_over() && time < 2 * max_absence; time += 1s) {
    for (int peer = 0; peer < 4; ++peer) bench.say(peer, Input{.serial = 2, .is_in_control = peer < 3});
    bench.run_until(time);
  }
  EXPECT_FALSE(bench.relay.first_match_is_over());
  for (const int peer : {0, 1}) bench.say(peer, Report{.saw_the_end = true});
  const FrameNumber newest = 2 * max_absence / 1s * frames_per_second - 20;
  bench.say(2, Report{.first_hashed = newest, .hashes = {9}, .saw_the_end = true});
  bench.say(0, Input{3});
  bench.run_until(bench.now + 100ms);
  EXPECT_TRUE(bench.relay.first_match_is_over());
  for (const int peer : {0, 1}) bench.say(peer, Report{.first_hashed = newest, .hashes = {1}});
  bench.run_until(bench.now + 300ms);
  EXPECT_EQ(bench.last<Status>(0).verdict.odd_seats, 0b100);
}

TEST(Limits, HellosDrawOnlySoMuchContent) {
  Bench bench(1, {.content = Bytes(100'000)});
  const Hello hello = enter(bench, 0, {});
  for (int count = 0; count < 300; ++count) bench.say(0, hello);
  EXPECT_LT(bench.mail[0].size(), 20 * 13);
}

TEST(Snapshots, AWorldWithAnotherHashIsNotPassedOnAndTheNextPlayerIsAsked) {
  Bench bench(3);
  bench.start(3);
  bench.run_until(500ms);
  const Bytes world(1500, 7);
  const auto hash = static_cast<ShortHash>(hash_bytes(world));
  for (int peer = 0; peer < 3; ++peer)
    bench.say(peer, Report{.first_hashed = 1, .hashes = {1, peer == 2 ? 0 : hash}});
  for (const int donor : {0, 1}) {
    bench.run_until(bench.now + 70ms);
    EXPECT_THAT(bench.mail[2],
                testing::Not(testing::Contains(testing::VariantWith<SnapshotPart>(testing::_))));
    EXPECT_EQ(bench.last<Status>(donor).request.value().frame, 2);
    for (const Part& part : PartSender().next(donor == 0 ? Bytes(1500, 8) : world, 0, 2))
      bench.say(donor, SnapshotPart{0, 2, part});
  }
  bench.run_until(bench.now + 70ms);
  EXPECT_EQ(bench.last<Status>(2).restore.value().hash, hash);
  EXPECT_EQ(bench.last<SnapshotPart>(2).part.bytes.at(0), 7);
}

TEST(Votes, FindTheFirstFrameThatDiffersThoughTheOddOneReportsFirstOrLate) {
  HashVote vote;
  const Seats three{0b111};
  vote.report(Seat{0}, 1, {1, 9, 9}, 100);
  vote.count(three, 0);
  EXPECT_EQ(vote.closed_through(), 0);
  vote.report(Seat{1}, 1, {1, 2, 3}, 100);
  vote.report(Seat{2}, 1, {1, 2, 3}, 100);
  vote.count(three, 0);
  vote.report(Seat{3}, 1, {1, 2, 8}, 100);
  const std::vector<HashVote::Desync> desyncs = vote.take_desyncs();
  ASSERT_EQ(desyncs.size(), 2);
  EXPECT_EQ(std::pair(desyncs[0].frame, desyncs[0].odd), std::pair(2U, Seats{0b0001}));
  EXPECT_EQ(std::pair(desyncs[1].frame, desyncs[1].odd), std::pair(3U, Seats{0b1000}));
  EXPECT_EQ(vote.outcome(3).hash, 3);
}

}  // namespace
}  // namespace forestep::relay::admission_test
