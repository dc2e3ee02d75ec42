#include <gmock/gmock.h>

#include <future>
#include <nlohmann/json.hpp>

#include "server/hosting/event_log.hpp"
#include "tests/relay/bench.hpp"

namespace forestep::hosting {
namespace {

using namespace std::chrono_literals;
using nlohmann::json;

std::vector<std::string> lines_of(const std::vector<relay::LogEvent>& events, LogFormat format,
                                  const std::string& level = "info") {
  std::vector<std::string> lines;
  std::promise<void> has_ended;
  EventLog log(format, level, [&](std::string_view line) {
    if (line.find("the end") == std::string_view::npos) return void(lines.emplace_back(line));
    has_ended.set_value();
  });
  log.debug("started", "in detail");
  for (const relay::LogEvent& event : events) log.add(event);
  log.add({.sentence = "the end", .severity = relay::Severity::warning});
  has_ended.get_future().wait();
  return lines;
}

/// As a program reads them, without what every event has.
json fields_of(const std::vector<relay::LogEvent>& events) {
  json all = json::array();
  for (const std::string& line : lines_of(events, LogFormat::json)) {
    json& fields = all.emplace_back(json::parse(line));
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
  const relay::LogEvent event{.kind = "joined", .sentence = name + "\n\x1b[2J\xff", .player = name};
  const std::string shown = name + R"(\x0a\x1b[2J\xff)";
  const json read = json::parse(lines_of({event}, LogFormat::json).at(0));
  EXPECT_EQ(read["event"], "joined");
  EXPECT_EQ(read["player"], name);
  EXPECT_THAT(read["message"].get<std::string>(), testing::StrCaseEq(shown));
  EXPECT_THAT(lines_of({event}, LogFormat::text).at(0),
              testing::EndsWith(" info: " + read["message"].get<std::string>() + "\n"));
}

TEST(EventLog, LinesAreSpeltAsInTheFirstRelease) {
  const relay::LogEvent event{"desync", "é \"a\"", relay::Severity::warning, "r", "p", {"a", "b"}, 7,
                              "why",    2};
  const auto without_digits = [&](LogFormat format, std::size_t from) {
    std::string line = lines_of({event}, format).at(0);
    for (std::size_t at = from; at < from + 23; ++at) line[at] = std::isdigit(line[at]) != 0 ? '0' : line[at];
    return line;
  };
  EXPECT_EQ(without_digits(LogFormat::text, 0), "0000-00-00 00:00:00.000 warning: é \"a\"\n");
  EXPECT_EQ(without_digits(LogFormat::json, 21),
            R"({"version":1,"time":"0000-00-00T00:00:00.000Z","level":"warning","event":"desync","room":"r",)"
            R"("player":"p","outvoted":["a","b"],"frame":7,"reason":"why","count":2,"message":"é \"a\""})"
            "\n");
}

TEST(EventLog, LeavesOutWhatIsBelowItsLevel) {
  const std::vector<relay::LogEvent> events{{.sentence = "a"},
                                            {.sentence = "b", .severity = relay::Severity::warning}};
  EXPECT_EQ(lines_of(events, LogFormat::text, "debug").size(), 3);
  EXPECT_EQ(lines_of(events, LogFormat::text, "info").size(), 2);
  for (const char* level : {"warn", "warning"})
    EXPECT_THAT(lines_of(events, LogFormat::text, level),
                testing::ElementsAre(testing::EndsWith("warning: b\n")));
}

TEST(EventLog, AReaderThatStallsHoldsUpNobodyAndLearnsWhatItMissed) {
  std::promise<void> is_stalled;
  std::promise<void> reads_again;
  std::vector<std::string> lines;
  std::promise<void> has_read_all;
  EventLog log(LogFormat::text, "info", [&](std::string_view line) {
    if (lines.emplace_back(line).ends_with("first\n")) {
      is_stalled.set_value();
      reads_again.get_future().wait();
    }
    if (line.find("dropped") != std::string_view::npos) has_read_all.set_value();
  });
  log.add({.sentence = "first"});
  is_stalled.get_future().wait();
  for (std::size_t count = 0; count < EventLog::max_waiting_events + 5; ++count) log.add({});
  reads_again.set_value();
  has_read_all.get_future().wait();
  EXPECT_EQ(lines.size(), EventLog::max_waiting_events + 2);
  EXPECT_THAT(lines.back(), testing::HasSubstr(" warning: dropped 5 events"));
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
