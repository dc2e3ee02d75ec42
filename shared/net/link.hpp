#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "shared/core/bytes.hpp"
#include "shared/core/random.hpp"
#include "shared/core/time.hpp"

namespace forestep::net {

/// How bad one direction of a simulated link is.
struct LinkWay {
  double delay_ms = 0;
  double jitter_ms = 0;  ///< uniform, either side of the delay
  double loss_pct = 0;
  double duplicate_pct = 0;
  double burst_ms = 0;           ///< everything is lost for this long, at random moments...
  double burst_every_ms = 2000;  ///< ...that are this far apart on average
  double spike_ms = 0;           ///< everything is held up for this long, as when a radio scans...
  double spike_every_ms = 2000;  ///< ...exactly this often

  bool operator==(const LinkWay&) const = default;
};

struct LinkSettings {
  LinkWay up;
  LinkWay down;

  bool operator==(const LinkSettings&) const = default;
};

struct LinkProfile {
  std::string_view name;
  LinkWay each_way;

  [[nodiscard]] LinkSettings settings() const { return {each_way, each_way}; }
};

/// The first `standard_profile_count` are `lan`, `broadband`, `mobile` and `awful`.
std::span<const LinkProfile> link_profiles();
inline constexpr std::size_t standard_profile_count = 4;

/// Throws BadInput, listing the names, if there is no such profile.
LinkSettings link_profile(std::string_view name);

/// The name of the profile with these settings, or "none" or "custom".
std::string_view name_of(const LinkSettings& settings);

/// One direction of a simulated link: datagrams go in, and come out late, twice or never.
class DelayLine {
 public:
  /// Past this many, datagrams are dropped, as a router would.
  static constexpr std::size_t max_queued = 4096;

  explicit DelayLine(std::uint64_t seed) : random_{seed} {}

  void put(ByteView datagram, const LinkWay& way, Time now);
  std::optional<Bytes> take(Time now);
  [[nodiscard]] std::optional<Time> next_due() const;

 private:
  double chance();
  bool in_burst(const LinkWay& way, Time now);

  Random random_;
  std::multimap<Time, Bytes> queue_;
  std::optional<Time> burst_starts_;
};

}  // namespace forestep::net
