#include "server/hosting/event_log.hpp"

#include <fmt/chrono.h>

#include <condition_variable>
#include <mutex>
#include <utility>

#include "shared/core/text.hpp"

namespace forestep::hosting {
namespace {

constexpr std::size_t max_logged_text_bytes = 2000;

std::string_view level_of(const relay::Event& event) {
  return event.severity == relay::Severity::warning ? "warning" : "info";
}

std::int64_t milliseconds_of(WallTime time) {
  return std::chrono::floor<std::chrono::milliseconds>(time.time_since_epoch()).count() % 1000;
}

/// Printable text is valid UTF-8 with no control characters, which leaves two signs to escape.
std::string json_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char letter : printable(text, max_logged_text_bytes)) {
    if (letter == '"' || letter == '\\') quoted += '\\';
    quoted += letter;
  }
  return quoted + '"';
}

}  // namespace

std::string as_text(const relay::Event& event, WallTime time) {
  return fmt::format("{:%Y-%m-%d %H:%M:%S}.{:03} {}: {}\n", fmt::localtime(WallTime::clock::to_time_t(time)),
                     milliseconds_of(time), level_of(event),
                     printable(event.sentence, max_logged_text_bytes));
}

std::string as_json(const relay::Event& event, WallTime time) {
  std::string line = fmt::format(R"({{"version":1,"time":"{:%Y-%m-%dT%H:%M:%S}.{:03}Z")",
                                 fmt::gmtime(WallTime::clock::to_time_t(time)), milliseconds_of(time));
  const auto add = [&](std::string_view key, const auto& value) {
    line += fmt::format(R"(,"{}":{})", key, value);
  };
  const auto add_text = [&](std::string_view key, std::string_view text) {
    if (!text.empty()) add(key, json_string(text));
  };
  add_text("level", level_of(event));
  add_text("event", event.kind);
  add_text("room", event.room);
  add_text("player", event.player);
  std::string outvoted;
  for (const std::string& name : event.outvoted)
    outvoted += (outvoted.empty() ? "[" : ",") + json_string(name);
  if (!outvoted.empty()) add("outvoted", outvoted + ']');
  if (event.frame) add("frame", *event.frame);
  add_text("reason", event.reason);
  if (event.count) add("count", *event.count);
  add_text("message", event.sentence);
  return line + "}\n";
}

struct EventLog::Queue {
  std::mutex mutex;
  std::condition_variable has_news;
  std::vector<std::pair<relay::Event, WallTime>> waiting;
  std::uint64_t dropped = 0;
  bool is_closed = false;

  /// Waits for some. There are none only at the end.
  auto take_all() {
    std::unique_lock lock(mutex);
    has_news.wait(lock, [this] { return is_closed || !waiting.empty(); });
    if (const std::uint64_t count = std::exchange(dropped, 0)) {
      waiting.emplace_back(relay::Event{.kind = "log_overflow",
                                        .sentence = fmt::format(
                                            "dropped {} events, because the log was not read in time", count),
                                        .severity = relay::Severity::warning,
                                        .count = count},
                           WallTime::clock::now());
    }
    return std::exchange(waiting, {});
  }
};

EventLog::EventLog(LineFormat format, std::function<void(std::string_view)> write)
    : queue_(std::make_shared<Queue>()), writer_([queue = queue_, format, write = std::move(write)] {
        for (auto events = queue->take_all(); !events.empty(); events = queue->take_all()) {
          for (const auto& [event, time] : std::exchange(events, {})) write(format(event, time));
        }
      }) {}

EventLog::~EventLog() {
  const std::lock_guard lock(queue_->mutex);
  queue_->is_closed = true;
  queue_->has_news.notify_one();
}

void EventLog::add(relay::Event event) {
  const std::lock_guard lock(queue_->mutex);
  if (queue_->waiting.size() >= max_waiting_events) {
    ++queue_->dropped;
    return;
  }
  queue_->waiting.emplace_back(std::move(event), WallTime::clock::now());
  queue_->has_news.notify_one();
}

}  // namespace forestep::hosting
