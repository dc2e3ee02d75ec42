#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "server/hosting/event_log.hpp"
#include "tests/relay/bench.hpp"

namespace forestep::hosting {
namespace {

using namespace std::chrono_literals;
using nlohmann::json;

/// As a program reads them, without what every event has.
json fields_of(const std::vector<relay::Event>& events) {
  json all = json::array();
  for (const relay::Event& event : events) {
    json& fields = all.emplace_back(json::parse(as_json(event, {})));
    for (const char* key : {"version", "time", "level", "message"}) EXPECT_EQ(fields.erase(key), 1);
  }
  return all;
}

TEST(Events, TellAMatchFromStartToEndInFields) {
  relay::Bench bench(1);
  bench.start(1);
  bench.join(1, {.room = "main", .name = "Bo"});
  bench.join(2, {.room = "main", .name = "Cy", .spectates = true});
  bench.run_until(1s);
  bench.relay.drain(1min, bench.now);
  bench.say(2, protocol::Goodbye{});
  bench.relay.shut_down(bench.now);
  EXPECT_EQ(fields_of(bench.events), R"([
    {"event": "joined", "room": "main", "player": "Ada", "count": 1},
    {"event": "match_started", "room": "main", "count": 1},
    {"event": "refused", "room": "main", "player": "Bo", "reason": "room_full"},
    {"event": "spectator_joined", "room": "main", "player": "Cy"},
    {"event": "draining", "count": 1},
    {"event": "spectator_left", "room": "main", "player": "Cy", "reason": "quit"},
    {"event": "match_cut_short", "room": "main", "frame": 15},
    {"event": "left", "room": "main", "player": "Ada", "reason": "server_stopping"},
    {"event": "match_over", "room": "main", "frame": 15},
    {"event": "room_closed", "room": "main", "frame": 15}])"_json);
}

TEST(Events, ADesyncNamesItsFrameAndWhoIsOutvoted) {
  relay::Bench bench(3);
  for (int peer = 0; peer < 3; ++peer)
    bench.join(peer, {.room = "main", .name = "P" + std::to_string(peer), .ready = true});
  bench.run_until(1s);
  bench.events.clear();
  for (int peer = 0; peer < 3; ++peer)
    bench.say(peer, protocol::Report{.first_hashed = 1, .hashes = {7, peer == 1 ? 9U : 8U}});
  bench.run_until(1100ms);
  EXPECT_EQ(
      fields_of(bench.events),
      R"([{"event": "desync", "room": "main", "frame": 2, "reason": "outvoted", "outvoted": ["P1"]}])"_json);
}

TEST(Events, UsersTextStaysTextOnOneLine) {
  const std::string name = R"(","event":"x\ {} %s 帧)";
  const relay::Event event{.kind = "joined", .sentence = name + "\n\x1b[2J\xff", .player = name};
  const std::string shown = name + R"(\x0a\x1b[2J\xff)";
  const json read = json::parse(as_json(event, WallTime{1'000'000'000'007ms}));
  EXPECT_EQ(read["event"], "joined");
  EXPECT_EQ(read["player"], name);
  EXPECT_THAT(read["message"].get<std::string>(), testing::StrCaseEq(shown));
  EXPECT_EQ(read["time"], "2001-09-09T01:46:40.007Z");
  EXPECT_THAT(as_text(event, {}), testing::EndsWith(" info: " + read["message"].get<std::string>() + "\n"));
}

TEST(EventLog, AReaderThatStallsHoldsUpNobodyAndLearnsWhatItMissed) {
  std::promise<void> is_stalled;
  std::promise<void> reads_again;
  std::vector<std::string> lines;
  std::promise<void> has_read_all;
  EventLog log([](const relay::Event& event, WallTime) { return event.sentence; },
               [&](std::string_view line) {
                 if (lines.emplace_back(line) == "first") {
                   is_stalled.set_value();
                   reads_again.get_future().wait();
                 }
                 if (line.starts_with("dropped")) has_read_all.set_value();
               });
  log.add({.sentence = "first"});
  is_stalled.get_future().wait();
  for (std::size_t count = 0; count < EventLog::max_waiting_events + 5; ++count) log.add({});
  reads_again.set_value();
  has_read_all.get_future().wait();
  EXPECT_EQ(lines.size(), EventLog::max_waiting_events + 2);
  EXPECT_THAT(lines.back(), testing::StartsWith("dropped 5 events"));
}

TEST(Counters, SayHowLateEachFrameWasSealed) {
  relay::Bench bench(1);
  bench.start(1);
  bench.run_until(1s);
  bench.relay.tick(1200ms);  // three frames are due, 133, 67 and 0 ms ago
  bench.relay.tick(1405ms);  // three more: 138, 72 and 5 ms
  const relay::SealLateness& lateness = bench.relay.counters().seal_lateness;
  EXPECT_EQ(lateness.frames_within(2ms), 16);
  EXPECT_EQ(lateness.frames_within(5ms), 17);
  EXPECT_EQ(lateness.frames_within(100ms), 19);
  EXPECT_EQ(lateness.frames_within(Duration::max()), 21);
  EXPECT_EQ(std::chrono::round<std::chrono::milliseconds>(lateness.sum), 415ms);
}

TEST(Counters, HaveEveryRefusalThoughTheLogLeavesSomeOut) {
  relay::Bench bench(1, {.max_rooms = 1});
  bench.start(1);
  for (int peer = 1; peer <= 50; ++peer) bench.join(peer, {.room = "other", .name = "Bo"});
  EXPECT_EQ(bench.relay.counters().refusals.at(protocol::Reason::server_full), 50);
  EXPECT_LT(bench.lines_with("refused"), 50);
}

}  // namespace
}  // namespace forestep::hosting
