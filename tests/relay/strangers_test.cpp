// Quick matches, and rooms that one person could hold up.

#include <gtest/gtest.h>

#include "tests/relay/bench.hpp"

namespace forestep::relay {
namespace {

using namespace std::chrono_literals;
using protocol::Hello;
using protocol::Reason;
using protocol::Roster;

/// As clients do in a lobby, ten times a second.
void keep_saying(Bench& bench, const std::map<int, Hello>& hellos, Duration span) {
  for (const Time end = bench.now + span; bench.now < end; bench.run_until(bench.now + 100ms)) {
    for (const auto& [peer, hello] : hellos) bench.say(peer, hello);
  }
}

TEST(QuickMatch, StartsAfterTheWaitWithPeopleSpreadOverTheTeams) {
  Bench bench(10, {.lobby_wait = 5s});
  const Hello stranger{.name = "Ada", .pick = {.team = 0}};
  for (int peer = 0; peer < 4; ++peer) bench.join(peer, stranger);
  const std::map<int, Hello> all{{0, stranger}, {1, stranger}, {2, stranger}, {3, stranger}};
  keep_saying(bench, all, 4900ms);
  EXPECT_FALSE(bench.last<Roster>(3).started);
  keep_saying(bench, all, 300ms);
  const Roster roster = bench.last<Roster>(3);
  EXPECT_TRUE(roster.started);
  EXPECT_EQ(roster.names.size(), 4U);
  EXPECT_EQ(std::ranges::count_if(roster.standings, [](const auto& each) { return each.pick.team == 0; }), 2);
}

TEST(QuickMatch, JoinsTheFullestOpenLobbyAndNeverANamedRoom) {
  Bench bench(3);
  const Hello stranger{.name = "Ada"};
  bench.join(9, {.room = "friends", .name = "Bo"});
  for (int peer = 0; peer < 5; ++peer) bench.join(peer, stranger);
  const std::string second = bench.last<Roster>(3).public_room;
  EXPECT_NE(bench.last<Roster>(0).public_room, second);
  EXPECT_NE(bench.last<Roster>(0).seed, bench.last<Roster>(3).seed);
  bench.say(0, protocol::Goodbye{});
  bench.say(1, protocol::Goodbye{});
  bench.join(5, stranger);
  EXPECT_EQ(bench.last<Roster>(5).public_room, second);
  EXPECT_EQ(bench.relay.room_count(), 3U);
}

TEST(FirstPlayer, StartsWithoutWhoeverIsNotReadyAndNobodyElseCan) {
  Bench bench(3);
  Hello first{.room = "main", .name = "Ada", .ready = true};
  Hello second{.room = "main", .name = "Bo", .ready = true, .starts_now = true};
  bench.join(0, first);
  bench.join(1, second);
  bench.join(2, {.room = "main", .name = "Cy"});
  keep_saying(bench, {{0, first}, {1, second}}, 1s);
  EXPECT_FALSE(bench.last<Roster>(0).started);
  first.starts_now = true;
  keep_saying(bench, {{0, first}, {1, second}}, 1s);
  EXPECT_TRUE(bench.last<Roster>(0).started);
  EXPECT_EQ(bench.last<Roster>(0).names, (std::vector<std::string>{"Ada", "Bo"}));
  EXPECT_EQ(bench.last<protocol::Refusal>(2).reason, Reason::left_behind);
  EXPECT_GT(bench.flushes[2], 1) << "one lost datagram would take all copies of the last word";
}

TEST(FirstPlayer, RemovesOnlyWhoeverIsNotReady) {
  Bench bench(4);
  Hello first{.room = "main", .name = "Ada"};
  bench.join(0, first);
  bench.join(1, {.room = "main", .name = "Bo", .ready = true});
  bench.join(2, {.room = "main", .name = "Cy"});
  const Roster before = bench.last<Roster>(2);
  for (const int place : {1, 2}) {
    first.removes = before.standings.at(place).number;
    keep_saying(bench, {{0, first}}, 500ms);
  }
  EXPECT_EQ(bench.last<Roster>(0).names, (std::vector<std::string>{"Ada", "Bo"}));
  EXPECT_EQ(bench.last<protocol::Refusal>(2).reason, Reason::removed);
}

TEST(Rematch, StartsWithoutWhoeverLingersOnTheResult) {
  Bench bench(2);
  bench.start(2);
  const Hello again{.room = "main", .name = "Ada", .ready = true, .match = 1};
  for (int peer = 0; peer < 2; ++peer) bench.say(peer, protocol::Report{.saw_the_end = true});
  for (Duration waited{0}; waited < protocol::rematch_wait + 1s; waited += 1s) {
    EXPECT_TRUE(waited >= protocol::rematch_wait || bench.closed.empty());
    bench.say(1, protocol::Input{1});
    keep_saying(bench, {{0, again}}, 1s);
  }
  EXPECT_EQ(bench.last<protocol::Refusal>(1).reason, Reason::left_behind);
  EXPECT_EQ(bench.relay.counters().matches_started, 2U);
}

TEST(BusyCore, LetsAWaitingCrowdInByDegrees) {
  Bench bench(10);
  bench.relay.set_busy_share(0.7);
  for (int peer = 0; peer < 50; ++peer) bench.join(peer, {.room = std::to_string(peer), .name = "Ada"});
  EXPECT_EQ(bench.relay.room_count(), 1U);
  bench.relay.set_busy_share(0.1);
  for (int peer = 0; peer < 20; ++peer) bench.say(peer, Hello{.room = std::to_string(peer), .name = "Ada"});
  EXPECT_EQ(bench.relay.room_count(), 20U);
}

TEST(BusyCore, TakesNoNewRoomsButStillFillsItsLobbies) {
  Bench bench(3);
  bench.join(0);
  bench.relay.set_busy_share(0.85);
  bench.connect(1);
  keep_saying(bench, {{1, {.room = "other", .name = "Bo"}}}, Relay::max_wait_for_calm + 100ms);
  EXPECT_EQ(bench.last<protocol::Refusal>(1).reason, Reason::server_full);
  bench.join(2);
  EXPECT_EQ(bench.last<Roster>(2).names.size(), 2U);
  bench.relay.set_busy_share(0.95);
  bench.join(3);
  EXPECT_EQ(bench.last<protocol::Refusal>(3).reason, Reason::server_full);
}

}  // namespace
}  // namespace forestep::relay
