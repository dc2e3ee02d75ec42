#pragma once

#include "server/relay/counters.hpp"

namespace forestep::hosting {

/// The relay's figures, copied by its loop for another thread.
struct Reading {
  static constexpr Duration stuck_after = std::chrono::seconds{2};

  Time taken_at{0};
  relay::Counters counters;
  relay::Occupancy occupancy;
  bool is_draining = false;
  std::optional<bool> reaches_nomad;  ///< only in a fleet

  /// Why players should not be sent here, if this is the latest reading. Being full is no fault.
  [[nodiscard]] std::optional<std::string_view> fault(Time now) const {
    if (now - taken_at >= stuck_after) return "stuck";
    if (is_draining) return "draining";
    return std::nullopt;
  }
};

}  // namespace forestep::hosting
