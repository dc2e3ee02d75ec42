#pragma once

#include <string>
#include <string_view>

#include "shared/net/link_recording.hpp"

namespace forestep::net {

inline constexpr std::size_t max_pings = 1'000'000;
inline constexpr std::chrono::minutes max_ping_delay{10};

/// Whether a line of the text, other than a comment, is surely ping's.
bool is_ping_output(std::string_view text);

/// Reads what ping has printed on Linux, macOS or Windows, in any language. `name` is for messages.
/// Throws BadInput with the line and the cause.
RecordedWays parse_ping(std::string_view saved, const std::string& name);

/// As Linux's `ping -O` would print them, with three more fields that tell the time and each way's delay.
std::string format_ping(std::span<const LinkProbe> probes);

}  // namespace forestep::net
