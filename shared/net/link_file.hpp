#pragma once

#include <string>
#include <string_view>

#include "shared/net/link.hpp"

namespace forestep::net {

/// Of one file, and of what an .xz unpacks to.
inline constexpr std::size_t max_link_file_bytes = std::size_t{64} << 20;

/// A Mahimahi pair holds no round trip, so it gets this one.
inline constexpr double mahimahi_round_trip_ms = 40;

/// Whether `open_link` would find a profile or a file, sound or not.
bool names_a_link(const std::string& text);

/// Whether it is meant as one, by its name or its words. It need not be sound.
bool is_link_file(const std::string& path);

/// The profile of that name, or else the link file.
LinkSettings open_link(const std::string& text);

/// Reads the output of ping, or a Mahimahi pair by either of its files or by their stem. Each may be an .xz.
/// These functions throw BadInput with the file, the line and the cause.
LinkSettings read_link_file(const std::string& path);

/// One file of a Mahimahi pair. `name` is for messages.
LinkRecording parse_mahimahi(std::string_view saved, const std::string& name);

/// The bytes as they are, unless they are an .xz.
std::string unpacked(std::string bytes, const std::string& name, std::size_t max_bytes = max_link_file_bytes);

}  // namespace forestep::net
