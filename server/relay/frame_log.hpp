#pragma once

#include "shared/protocol/frame_packing.hpp"

namespace forestep::relay {

/// Every sealed frame of a match, packed once. All clients are served from it, so a slow one costs no memory.
class FrameLog {
 public:
  struct Run {
    FrameNumber first = 0;
    FrameNumber count = 0;
    ByteView bytes;
  };

  /// Its frames come after frame `base`.
  explicit FrameLog(FrameNumber base = 0) : base_(base) {}

  void append(const protocol::Frame& frame);

  [[nodiscard]] FrameNumber base() const { return base_; }
  [[nodiscard]] FrameNumber last() const { return base_ + static_cast<FrameNumber>(starts_.size() - 1); }

  /// As many whole frames from `first` to `last` as fit: the oldest. `first` may be one past `last`.
  [[nodiscard]] Run oldest(FrameNumber first, FrameNumber last, std::size_t max_bytes) const;

  /// The same, but the newest; and at least one, if there is one.
  [[nodiscard]] Run newest(FrameNumber first, FrameNumber last, std::size_t max_bytes) const;

  /// Its cost grows with the frames since.
  [[nodiscard]] protocol::Sequences sequences_after(FrameNumber frame) const;

 private:
  [[nodiscard]] Run run_of(FrameNumber first, FrameNumber last) const;

  FrameNumber base_;
  Bytes bytes_;
  std::vector<std::uint32_t> starts_{0};  ///< the N-th frame spans from element N − 1 to element N
  protocol::Sequences sequences_{};
};

}  // namespace forestep::relay
