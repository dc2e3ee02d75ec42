#pragma once

#include "shared/replay/chunks.hpp"
#include "shared/replay/slice.hpp"

namespace forestep::replay {

/// Turns a match into the bytes of a replay file as it goes. It holds less than a second of the match.
class Writer final : public protocol::Recorder {
 public:
  /// A fifth of a second short of one, which leaves the disk some time.
  static constexpr std::size_t frames_per_slice = 12;

  /// Takes the file's next bytes. It must not throw.
  using Sink = std::function<void(ByteView)>;

  Writer(const protocol::MatchSetup& setup, Sink sink);
  ~Writer() override;
  Writer(const Writer&) = delete;
  Writer& operator=(const Writer&) = delete;

  void add_frame(const protocol::Frame& frame) override;
  void add_hash(FrameNumber frame, protocol::ShortHash hash) override;

  /// Adds to the lists of the sight. An arrival of a frame that has one already is ignored, as is whatever
  /// passes the format's limits.
  void add_sight(const Sight& more);

 private:
  template <class T>
  void add_entry(Seat seat, std::vector<T> Sight::*list, const T& entry, std::size_t& room);
  void write_slice();
  void write(ChunkKind kind, std::span<const Bytes> parts);

  Sink sink_;
  SliceCoder coder_;
  Slice slice_;
  std::optional<Time> slice_began_;
  std::uint32_t chunks_ = 0;
  FrameNumber last_hashed_ = 0;
  FrameNumber last_arrived_ = 0;
  std::size_t room_for_entries_ = max_sight_entries;
  std::size_t room_for_settings_ = max_settings;
  bool has_failed_ = false;
};

}  // namespace forestep::replay
