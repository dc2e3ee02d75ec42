#pragma once

#include "shared/core/time.hpp"
#include "shared/protocol/recorder.hpp"

// All that the reading of a replay depends on, by the version of its format. The coders take a Format, and
// ask it where versions differ. They use no limit and no list of fields of the game's, as those may change.

namespace forestep::replay {

inline constexpr std::uint32_t current_format_version = 2;

/// Each has the value of the format version that brings it.
enum class FormatChange : std::uint32_t {
  first_release = 1,
  view_delays = 2,  ///< a cast has its view delay, and the setup has the cap
  lateness = 2,     ///< a command says how late it is, and the setup has the graces
  spells = 2,       ///< two more slots to cast, and a pick has a spell
};

// The same in every version so far. One that changes becomes a member of Format.
inline constexpr FrameNumber max_frames = 108'000;
inline constexpr std::size_t max_seats_in_a_file = 10;
inline constexpr std::size_t max_content_bytes = 256 * 1024;
inline constexpr std::size_t max_opening_bytes = 256 * 1024;
inline constexpr std::size_t max_label_bytes = 200;
inline constexpr std::size_t max_hero_files = 255;
inline constexpr std::size_t max_commands = 6'000'000;
inline constexpr std::size_t max_sight_entries = 1'000'000;  ///< in each list
inline constexpr std::size_t max_settings = 100'000;
inline constexpr std::size_t max_setting_name_bytes = 64;
inline constexpr Ticks max_view_delay{1023};
inline constexpr Ticks max_lateness{4095};
inline constexpr std::size_t max_slice_frames = 64;

/// In one slice: of hashes, of a seat's commands, or of a list of the sight.
inline constexpr std::size_t max_slice_entries = 1024;

// What a file rounds times to:
inline constexpr Duration moment_resolution{500};
inline constexpr Duration offset_resolution{250};

/// A verb is stored as its index in this list, so new ones go at the end.
inline constexpr std::array verbs_by_code{
    protocol::Verb::move,  protocol::Verb::stop, protocol::Verb::cast, protocol::Verb::learn,
    protocol::Verb::buy,   protocol::Verb::sell, protocol::Verb::ping, protocol::Verb::surrender,
    protocol::Verb::leave, protocol::Verb::away, protocol::Verb::back};

struct Format {
  std::uint32_t version = current_format_version;

  // How many of each a file may name:
  int verbs = 11;
  int skill_slots = 3;
  int cast_slots = 7;

  [[nodiscard]] constexpr bool has(FormatChange change) const { return has_change(version, change); }
};

/// From 1 to the current version.
constexpr Format format_of(std::uint32_t version) {
  Format format{version};
  if (!format.has(FormatChange::spells)) format.cast_slots = 5;
  return format;
}

static_assert(format_of(current_format_version).verbs == std::ssize(verbs_by_code) &&
                  format_of(current_format_version).skill_slots == protocol::skill_slots &&
                  format_of(current_format_version).cast_slots == protocol::cast_slots &&
                  max_frames == protocol::max_match_frames && max_seats_in_a_file == max_seats &&
                  max_content_bytes == protocol::max_content_bytes &&
                  max_opening_bytes == protocol::max_snapshot_bytes &&
                  max_view_delay == protocol::max_view_delay && max_lateness == protocol::max_lateness &&
                  ticks_per_frame == 64 && frames_per_second == 15,
              "this needs a new format version");

}  // namespace forestep::replay
