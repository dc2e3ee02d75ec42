#pragma once

#include "server/relay/log_event.hpp"
#include "shared/os/log.hpp"

namespace forestep::hosting {

enum class LogFormat : std::uint8_t { text, json };

/// The server's log: one line an event.
class EventLog {
 public:
  /// Further ones are dropped, and then counted in an event of their own.
  static constexpr std::size_t max_waiting_events = 10'000;

  EventLog(LogFormat format, const std::string& level, os::Log::Write write);

  /// These never wait, and may be called from any thread.
  void add(const relay::LogEvent& event);
  void debug(std::string_view kind, std::string sentence);

 private:
  LogFormat format_;
  os::Log log_;
};

}  // namespace forestep::hosting
