#pragma once

// What it takes to play a match again. The relay and the session hand it to a Recorder as the match goes.

#include <functional>
#include <memory>

#include "shared/core/bytes.hpp"
#include "shared/core/time.hpp"
#include "shared/protocol/command.hpp"
#include "shared/protocol/lobby.hpp"

namespace forestep::protocol {

inline constexpr FrameNumber max_match_frames = 2 * 60 * 60 * frames_per_second;
inline constexpr std::size_t max_content_bytes = 256 * 1024;
inline constexpr std::size_t max_snapshot_bytes = 256 * 1024;

/// The low half of a world hash: a real desync lasts, so it cannot slip through frame after frame.
using ShortHash = std::uint32_t;

/// The world's canonical bytes after a frame.
struct Snapshot {
  FrameNumber frame = 0;
  Bytes world;
};

struct MatchSetup {
  std::string room;
  std::vector<std::string> names;  ///< of the people, by seat
  std::vector<Pick> picks;         ///< one for each name
  std::uint8_t bot_level = 0;
  std::uint64_t seed = 0;
  Bytes content;                    ///< a content::Bundle
  std::optional<Snapshot> opening;  ///< where the frames start, if not from a new world
};

/// It must never throw or wait, whatever becomes of the disk. The recording ends when it is destroyed.
class Recorder {
 public:
  virtual ~Recorder() = default;

  /// Each frame once and in order, from the first after the opening.
  virtual void add_frame(const Frame& frame) = 0;

  /// Once the players have agreed on it, which is up to a few seconds after its frame. The numbers rise, and
  /// skip the frames on which there was no agreement.
  virtual void add_hash(FrameNumber frame, ShortHash hash) = 0;
};

/// It may be empty, and may return null: then nothing is recorded.
using OpenRecorder = std::function<std::unique_ptr<Recorder>(const MatchSetup&)>;

}  // namespace forestep::protocol
