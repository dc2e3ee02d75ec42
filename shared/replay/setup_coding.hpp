#pragma once

#include "shared/protocol/recorder.hpp"

namespace forestep::replay {

// Of format 1, whatever becomes of the game's own limits.
inline constexpr FrameNumber max_frames = 108'000;
inline constexpr std::size_t max_seats_in_a_file = 10;

static_assert(protocol::max_match_frames <= max_frames && max_seats == max_seats_in_a_file,
              "this needs a new format version");

struct CodedSetup {
  std::uint32_t rules_version = 0;
  Bytes bytes;
};

CodedSetup encode_setup(const protocol::MatchSetup& setup);

/// Throws BadInput with the cause. It does not look inside the content's files or the opening.
protocol::MatchSetup decode_setup(ByteView bytes, std::uint32_t rules_version);

}  // namespace forestep::replay
