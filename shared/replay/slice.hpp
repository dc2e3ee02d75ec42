#pragma once

#include "shared/replay/replay.hpp"
#include "shared/replay/setup_coding.hpp"

namespace forestep::replay {

/// What has been recorded since the slice before.
struct Slice {
  std::vector<protocol::Frame> frames;
  std::vector<FrameHash> hashes;
  std::optional<Sight> sight;
};

/// Codes the slices of one file, in order: each is told as its differences from those before.
class SliceCoder {
 public:
  explicit SliceCoder(std::size_t seats, const Format& format = format_of(current_format_version))
      : format_(format), seats_(std::min(seats, max_seats_in_a_file)) {}

  /// Returns the parts for `write_chunk`.
  std::vector<Bytes> encode(Slice slice);

  /// Nothing if it is malformed, and then the coder is of no more use.
  std::optional<Slice> decode(ByteView bytes);

 private:
  /// One seat's commands are far more alike than one frame's.
  struct LastOfSeat {
    protocol::Sequence sequence = 0;
    Angle stick;
    Ticks view_delay{0};
  };

  /// Here an offset counts from the start of the slice.
  using Track = std::vector<protocol::Command>;

  void code(auto& columns, Slice& slice, std::vector<Track>& tracks);
  void code_command(auto& columns, protocol::Sequence& sequence, protocol::Order& order, LastOfSeat& last);
  void code_sight(auto& columns, Sight& sight);

  Format format_;
  std::vector<LastOfSeat> seats_;
  LastOfSeat own_;

  // The latest of each:
  FrameNumber hashed_ = 0;
  Arrival arrival_;
  Sending sending_;
  ClockOffset offset_;
  Time setting_at_{0};
  Time reading_at_{0};
};

}  // namespace forestep::replay
