#pragma once

#include <functional>
#include <string>

#include "shared/protocol/messages.hpp"

namespace forestep::relay {

enum class Severity { info, warning };

/// One line of the log. The sentence says it all for people; the other fields repeat it for programs.
struct LogEvent {
  std::string_view kind;  ///< docs/host/hosting.md lists them
  std::string sentence;
  Severity severity = Severity::info;
  std::string room;
  std::string player;
  std::vector<std::string> outvoted;
  std::optional<FrameNumber> frame;
  std::string_view reason;
  std::optional<std::uint64_t> count;
};

using LogSink = std::function<void(LogEvent)>;

/// As events and metrics spell it. Empty for a number that is no Reason.
inline std::string_view name_of(protocol::Reason reason) {
  using enum protocol::Reason;
  switch (reason) {
    case other_version: return "other_version";
    case bad_name: return "bad_name";
    case room_full: return "room_full";
    case server_full: return "server_full";
    case server_stopping: return "server_stopping";
    case match_too_long: return "match_too_long";
    case room_playing: return "room_playing";
    case wrong_password: return "wrong_password";
    case needs_password: return "needs_password";
    case needs_no_password: return "needs_no_password";
    case match_over: return "match_over";
    case seat_retaken: return "seat_retaken";
    case too_many_spectators: return "too_many_spectators";
    case too_many_connections: return "too_many_connections";
    case removed: return "removed";
    case left_behind: return "left_behind";
    case fleet_unavailable: return "fleet_unavailable";
    case relay_lost: return "relay_lost";
  }
  return {};
}

}  // namespace forestep::relay
