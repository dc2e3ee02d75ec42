#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "shared/core/time.hpp"

namespace forestep::net {

inline constexpr std::chrono::hours max_recording_length{24};

/// What became of the datagrams from one moment of a recording to the next.
struct LinkSample {
  Time sent{0};
  Duration delay{0};
  double loss = 0;  ///< from 0 to 1
};

/// One direction of a real link. It has slots or samples, and starts again at its end.
struct LinkRecording {
  static constexpr std::size_t slot_bytes = 1500;

  std::string path;  ///< absolute, for a tuning file to find it again
  std::string name;  ///< short and printable, for labels
  Duration length{0};
  std::vector<Time> slots;          ///< each lets `slot_bytes` pass, or is wasted; the last is at `length`
  std::vector<LinkSample> samples;  ///< in order, from 0 and before `length`

  /// What the samples do to a datagram that is sent now.
  [[nodiscard]] LinkSample sample_at(Time now) const;
};

struct RecordedWays {
  LinkRecording up;
  LinkRecording down;
};

/// How long a datagram took each way at one moment. Nothing if it was lost.
struct LinkProbe {
  Time sent{0};
  std::optional<Duration> up;
  std::optional<Duration> down;
};

/// The probes must be in order, and at least one.
RecordedWays recording_of_probes(std::span<const LinkProbe> probes);

/// A round trip does not tell the ways apart, so each gets half. At least one ping must have been answered.
RecordedWays recording_of_pings(std::span<const std::optional<Duration>> round_trips, Duration interval);

}  // namespace forestep::net
