#pragma once

#include <functional>
#include <string>

#include "shared/core/bytes.hpp"

namespace forestep::relay {

enum class Severity { info, warning };

struct Settings {
  std::size_t players = 2;  ///< a room's match starts when this many are in it and ready
  std::uint64_t seed = 1;
  Bytes content;  ///< the map and hero data, which the relay passes on unread
  std::size_t max_rooms = 400;

  /// Gets one printable line for each event.
  std::function<void(Severity, const std::string&)> log = [](Severity, const std::string&) {};
};

}  // namespace forestep::relay
