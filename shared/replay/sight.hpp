#pragma once

// What went into one player's pictures besides the frames: enough to run presentation again, at any picture
// rate. Times are on that client's clock, and count from the first picture that was recorded.

#include <string>
#include <vector>

#include "shared/core/time.hpp"
#include "shared/protocol/command.hpp"
#include "shared/replay/format.hpp"

namespace forestep::replay {

struct Arrival {
  Time at{0};
  FrameNumber frame = 0;

  bool operator==(const Arrival&) const = default;
};

/// One of the player's own commands, whether or not a frame ever held it.
struct Sending {
  Time at{0};
  protocol::Sequence sequence = 0;
  protocol::Order order;
  Ticks stamp{0};    ///< as in its request
  Ticks acts_at{0};  ///< its stamp, or what that would have been

  bool operator==(const Sending&) const = default;
};

/// From `at` on, a command acts at the match time that is this much more than the client's clock.
struct ClockOffset {
  Time at{0};
  Duration offset{0};

  bool operator==(const ClockOffset&) const = default;
};

/// The mode, the strategy or one value of the tuning, all of which are given for the first picture; or a cut.
struct Setting {
  Time at{0};
  std::string name;
  double value = 0;  ///< finite

  bool operator==(const Setting&) const = default;
};

/// For the overlays, about once a second.
struct LinkReading {
  Time at{0};
  std::chrono::milliseconds round_trip{0};
  std::chrono::milliseconds margin{0};  ///< of the stamps
  std::uint8_t loss_up_pct = 0;
  std::uint8_t loss_down_pct = 0;

  bool operator==(const LinkReading&) const = default;
};

struct Sight {
  Seat seat{};
  std::vector<Arrival> arrivals;  ///< by rising frame; a frame that no picture ran is missing

  // By time:
  std::vector<Sending> sent;
  std::vector<ClockOffset> offsets;
  std::vector<Setting> settings;
  std::vector<LinkReading> link;

  /// The match time at which a command sent `now` would have acted.
  [[nodiscard]] Time acting_time(Time now) const;

  /// A frame that is missing counts as arriving with the next that is not. Nothing after the last.
  [[nodiscard]] std::optional<Time> arrival_of(FrameNumber frame) const;

  bool operator==(const Sight&) const = default;
};

}  // namespace forestep::replay
