#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "shared/core/bytes.hpp"
#include "shared/core/random.hpp"
#include "shared/core/time.hpp"
#include "shared/net/link_recording.hpp"

namespace forestep::net {

inline constexpr std::size_t ip_and_udp_header_bytes = 28;

/// What IP, UDP and ENet's unsequenced packet add to each of our datagrams.
inline constexpr std::size_t header_bytes = ip_and_udp_header_bytes + 10;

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
  double stall_ms = 0;           ///< everything is held up, mostly briefly and at most for this long...
  double stall_every_ms = 250;   ///< ...at random moments, after this long without one on average
  double rate_kbit_s = 0;        ///< with headers; 0 for no limit
  double queue_ms = 0;           ///< a datagram that finds a longer queue is dropped; 0 for no limit
  double mtu_bytes = 0;          ///< a larger datagram, with its headers, is dropped; 0 for no limit
  std::shared_ptr<const LinkRecording> recording;  ///< all of the above come on top of it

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

std::optional<LinkSettings> find_link_profile(std::string_view name);

/// For a message: `lan, broadband, ...`.
std::string link_profile_names();

/// Throws BadInput, listing the names, if there is no such profile.
LinkSettings link_profile(std::string_view name);

/// The name of the profile with these settings or of their recording, or "none" or "custom".
std::string_view name_of(const LinkSettings& settings);

/// One direction of a simulated link: datagrams go in, and come out late, twice or never.
/// Its time counts from when the link began, which is when a recording begins.
class DelayLine {
 public:
  /// Past this many, datagrams are dropped, as a router would.
  static constexpr std::size_t max_queued = 4096;

  /// `headers` is how much larger a datagram is on the line than what is put in.
  explicit DelayLine(std::uint64_t seed, std::size_t headers = header_bytes)
      : random_{seed}, stall_random_{Random{~seed}.next()}, headers_(headers) {}

  void put(ByteView datagram, const LinkWay& way, Time now);
  std::optional<Bytes> take(Time now);
  [[nodiscard]] std::optional<Time> next_due() const;

 private:
  bool in_burst(const LinkWay& way, Time now);
  Time end_of_stall(const LinkWay& way, Time now);
  std::optional<Time> pass_bottleneck(std::size_t bytes, const LinkWay& way, Time now);
  Time take_slots(std::size_t bytes, const LinkRecording& recording, Time now);

  Random random_;
  Random stall_random_;  ///< apart, so that a seed has the same stalls whatever is sent
  std::size_t headers_;
  std::multimap<Time, Bytes> queue_;
  std::optional<Time> burst_starts_;
  Time stall_starts_{0};
  Time stall_ends_{0};
  Time busy_until_{0};
  std::optional<std::size_t> slot_;  ///< the last one used, counted on through the recording's repeats
  std::size_t room_in_slot_ = 0;
};

}  // namespace forestep::net
