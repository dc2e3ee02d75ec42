#pragma once

#include <string_view>

#include "shared/protocol/recorder.hpp"
#include "shared/replay/sight.hpp"

namespace forestep::replay {

inline constexpr std::string_view file_extension = ".fsreplay";
inline constexpr std::size_t max_file_bytes = std::size_t{64} << 20;

enum class Ending : std::uint8_t {
  whole,
  cut_off,  ///< by a crash or a full disk, or it is still being written
  damaged,  ///< something follows the last frame that cannot be read
};

struct FrameHash {
  FrameNumber frame = 0;
  protocol::ShortHash hash = 0;

  bool operator==(const FrameHash&) const = default;
};

struct Replay {
  std::string name;  ///< as messages should show it
  std::uint32_t format_version = current_format_version;
  std::uint32_t rules_version = 0;
  protocol::MatchSetup setup;           ///< its room and names are printable
  std::vector<protocol::Frame> frames;  ///< well formed, from the first after the opening
  std::vector<FrameHash> hashes;        ///< by rising frame
  std::optional<Sight> sight;           ///< of a client that played
  Ending ending = Ending::whole;

  /// The frame after which it opens: 0, unless it opens with a snapshot.
  [[nodiscard]] FrameNumber opening_frame() const { return setup.opening ? setup.opening->frame : 0; }
  [[nodiscard]] FrameNumber last_frame() const {
    return opening_frame() + static_cast<FrameNumber>(frames.size());
  }

  /// After the opening frame, and up to the last.
  [[nodiscard]] const protocol::Frame& frame(FrameNumber number) const {
    return frames[number - opening_frame() - 1];
  }
};

/// Reads as far as the file is sound. Throws BadInput, with its name and the cause, if the setup is not.
Replay parse(ByteView file, std::string_view name);

/// For what `os::read_file` returns.
Replay parse(std::string_view file, std::string_view name);

}  // namespace forestep::replay
