#include "server/hosting/event_log.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "shared/core/text.hpp"

namespace forestep::hosting {
namespace {

constexpr const char* json_pattern = R"({"version":1,"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l",%v})";

std::string logged(std::string_view text) {
  constexpr std::size_t max_logged_text_bytes = 2000;
  return printable(text, max_logged_text_bytes);
}

/// What takes the place of `%v` in the format's pattern.
std::string body_of(const relay::LogEvent& event, LogFormat format) {
  if (format == LogFormat::text) return logged(event.sentence);
  nlohmann::ordered_json fields{{"event", logged(event.kind)}};
  const auto add_text = [&](const char* key, std::string_view text) {
    if (!text.empty()) fields[key] = logged(text);
  };
  add_text("room", event.room);
  add_text("player", event.player);
  for (const std::string& name : event.outvoted) fields["outvoted"].push_back(logged(name));
  if (event.frame) fields["frame"] = *event.frame;
  add_text("reason", event.reason);
  if (event.count) fields["count"] = *event.count;
  add_text("message", event.sentence);
  const std::string object = fields.dump();
  return object.substr(1, object.size() - 2);
}

relay::LogEvent overflow_of(std::uint64_t count) {
  return {.kind = "log_overflow",
          .sentence = fmt::format("dropped {} events, because the log was not read in time", count),
          .count = count};
}

}  // namespace

EventLog::EventLog(LogFormat format, const std::string& level, os::Log::Write write)
    : format_(format),
      log_({.destination = std::move(write),
            .level = level,
            .pattern = format == LogFormat::json ? json_pattern : os::Log::text_pattern,
            .is_utc = format == LogFormat::json,
            .max_waiting_lines = max_waiting_events,
            .describe_dropped = [format](std::uint64_t count) {
              return body_of(overflow_of(count), format);
            }}) {}

void EventLog::add(const relay::LogEvent& event) {
  log_.write(event.severity == relay::Severity::warning ? os::LogLevel::warning : os::LogLevel::info,
             body_of(event, format_));
}

void EventLog::debug(std::string_view kind, std::string sentence) {
  log_.write(os::LogLevel::debug, body_of({.kind = kind, .sentence = std::move(sentence)}, format_));
}

}  // namespace forestep::hosting
