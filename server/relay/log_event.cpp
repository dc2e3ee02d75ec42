#include "server/relay/log_event.hpp"

namespace forestep::relay {

std::string_view name_of(protocol::Reason reason) {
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
  }
  return {};
}

}  // namespace forestep::relay
