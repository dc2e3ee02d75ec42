#pragma once

#include <functional>
#include <string>

#include "shared/protocol/recorder.hpp"

namespace forestep::relay {

enum class Severity { info, warning };

/// Gets one printable line for each event.
using Log = std::function<void(Severity, const std::string&)>;

struct Continuation {
  protocol::MatchSetup setup;  ///< with an opening, and a name and a pick for every hero
  Seat seat{};
};

struct Settings {
  std::size_t players = 2;       ///< the most in one room
  bool waits_until_full = true;  ///< for a room's first match; otherwise all who are there must be ready
  std::uint64_t seed = 1;
  Bytes content;  ///< the map and hero data, which the relay passes on unread
  std::size_t max_rooms = 400;
  protocol::OpenRecorder open_recorder;

  /// The first match goes on from here, and its first player takes `seat`. The other heroes go to bots.
  std::optional<Continuation> continuation;

  Log log = [](Severity, const std::string&) {};
};

}  // namespace forestep::relay
