#pragma once

#include <algorithm>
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

  void append(const protocol::Frame& frame) {
    protocol::pack(frame, sequences_, bytes_);
    starts_.push_back(static_cast<std::uint32_t>(bytes_.size()));
  }

  [[nodiscard]] FrameNumber base() const { return base_; }
  [[nodiscard]] FrameNumber last() const { return base_ + static_cast<FrameNumber>(starts_.size() - 1); }

  /// As many whole frames from `first` to `last` as fit, but at least one: the oldest. `first` may be one
  /// past `last`.
  [[nodiscard]] Run oldest(FrameNumber first, FrameNumber last, std::size_t max_bytes) const {
    const auto begin = starts_.begin() + (first - 1 - base_);
    const auto end = std::upper_bound(begin, starts_.begin() + (last - base_ + 1), *begin + max_bytes) - 1;
    return run_of(first, std::max(first - 1 + static_cast<FrameNumber>(end - begin), std::min(first, last)));
  }

  /// The same, but the newest.
  [[nodiscard]] Run newest(FrameNumber first, FrameNumber last, std::size_t max_bytes) const {
    FrameNumber from = std::max(first, last);
    while (from > first && run_of(from - 1, last).bytes.size() <= max_bytes) --from;
    return run_of(from, last);
  }

  /// Its cost grows with the frames since.
  [[nodiscard]] protocol::Sequences sequences_after(FrameNumber frame) const {
    protocol::Sequences since{};
    std::vector<protocol::Frame> frames =
        protocol::unpack(run_of(frame + 1, last()).bytes, max_seats).value();
    for (protocol::Frame& later : frames) protocol::renumber(later, since);
    std::ranges::transform(sequences_, since, since.begin(), std::minus{});
    return since;
  }

 private:
  [[nodiscard]] Run run_of(FrameNumber first, FrameNumber last) const {
    const std::size_t start = starts_[first - 1 - base_];
    return {first, last + 1 - first, ByteView(bytes_).subspan(start, starts_[last - base_] - start)};
  }

  FrameNumber base_;
  Bytes bytes_;
  std::vector<std::uint32_t> starts_{0};  ///< the N-th frame spans from element N − 1 to element N
  protocol::Sequences sequences_{};
};

}  // namespace forestep::relay
