#pragma once

#include <array>
#include <deque>

#include "shared/protocol/messages.hpp"

namespace forestep::session {

/// Over the last few seconds.
struct LinkQuality {
  Duration round_trip{0};
  float loss_up = 0;  ///< from 0 to 1
  float loss_down = 0;
  float bytes_up_per_second = 0;  ///< of our messages, without headers
  float bytes_down_per_second = 0;
};

/// Measures the link from the serial numbers and echoes in the match's own messages.
class LinkMeter {
 public:
  /// Returns the serial number for an Input that leaves now.
  std::uint32_t next_input(Time now);
  void count_sent(std::size_t bytes) { totals_.bytes_up += bytes; }

  /// Returns when the echoed Input left, if this is the first echo of it.
  std::optional<Time> observe(const protocol::Update& update, std::size_t bytes, Time now);

  [[nodiscard]] const LinkQuality& quality() const { return quality_; }

 private:
  struct Totals {
    Time time{0};
    std::uint64_t inputs_sent = 0;
    std::uint64_t inputs_received = 0;
    std::uint64_t updates_sent = 0;
    std::uint64_t updates_received = 0;
    std::uint64_t bytes_up = 0;
    std::uint64_t bytes_down = 0;
  };

  void refresh_rates(Time now);

  std::array<std::optional<Time>, 1024> departures_{};  ///< by serial number, until echoed
  std::uint32_t last_serial_ = 0;
  Totals totals_;
  std::deque<Totals> history_;
  LinkQuality quality_;
};

}  // namespace forestep::session
