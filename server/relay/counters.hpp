#pragma once

#include <algorithm>
#include <array>
#include <map>

#include "shared/protocol/messages.hpp"

namespace forestep::relay {

/// How long after their time frames were sealed.
struct SealLateness {
  static constexpr std::array<Duration, 9> bounds{
      std::chrono::milliseconds{1},   std::chrono::milliseconds{2},   std::chrono::milliseconds{5},
      std::chrono::milliseconds{10},  std::chrono::milliseconds{20},  std::chrono::milliseconds{50},
      std::chrono::milliseconds{100}, std::chrono::milliseconds{250}, std::chrono::milliseconds{1000}};

  /// Each frame counts under the first bound that it does not pass, or else in the last place.
  std::array<std::uint64_t, bounds.size() + 1> frames{};
  Duration sum{0};

  void add(Duration lateness) {
    ++frames[std::ranges::lower_bound(bounds, lateness) - bounds.begin()];
    sum += lateness;
  }

  /// For one of the bounds, or for `Duration::max()`, which gives all frames.
  [[nodiscard]] std::uint64_t frames_within(Duration bound) const {
    std::uint64_t count = bound == Duration::max() ? frames.back() : 0;
    for (std::size_t index = 0; index < bounds.size() && bounds[index] <= bound; ++index)
      count += frames[index];
    return count;
  }
};

/// Since the relay started.
struct Counters {
  std::uint64_t matches_started = 0;
  std::uint64_t frames_resent = 0;
  std::uint64_t desyncs = 0;
  std::uint64_t datagrams_ignored = 0;
  std::uint64_t datagrams_forged = 0;                  ///< or changed on the way
  std::uint64_t datagrams_repeated = 0;                ///< which an honest link does too
  std::map<protocol::Reason, std::uint64_t> refusals;  ///< of connections that were not let in
  SealLateness seal_lateness;
};

/// At one moment.
struct Occupancy {
  std::size_t rooms = 0;
  std::size_t matches = 0;  ///< that are being played
  std::size_t players = 0;  ///< that are connected
  std::size_t spectators = 0;
  double busy_share = 0;  ///< of the relay's one core
};

}  // namespace forestep::relay
