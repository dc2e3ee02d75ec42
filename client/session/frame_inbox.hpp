#pragma once

#include <deque>
#include <map>

#include <algorithm>
#include "shared/protocol/messages.hpp"

namespace forestep::session {

struct ArrivedFrame {
  protocol::Frame frame;
  Time arrived{0};  ///< when it and all before it were here
};

/// Puts the frames of repeated and reordered messages into one sequence.
class FrameInbox {
 public:
  /// Frames further ahead of the logic are not taken; the relay will send them again.
  static constexpr FrameNumber max_waiting = 16384;

  FrameInbox() = default;

  /// For the frames after a restored world.
  explicit FrameInbox(const protocol::Restore& from)
      : received_through_(from.frame), sequences_(from.sequences) {}

  /// False, taking nothing, if any of the frames is malformed.
  bool add(FrameNumber first, ByteView frames, std::size_t seats, Time now) {
    if (first == 0 || first > protocol::max_match_frames + 1) return false;
    std::optional<std::vector<protocol::Frame>> decoded = protocol::unpack(frames, seats);
    if (!decoded) return false;
    const FrameNumber limit = std::min(taken_through() + max_waiting, protocol::max_match_frames);
    FrameNumber number = first;
    for (protocol::Frame& frame : *decoded) {
      if (number > received_through_ && number <= limit) early_.try_emplace(number, std::move(frame));
      ++number;
    }
    while (auto next = early_.extract(received_through_ + 1)) {
      protocol::renumber(next.mapped(), sequences_);
      ready_.push_back({std::move(next.mapped()), now});
      ++received_through_;
    }
    return true;
  }

  /// The next frame, if it was here by `now`.
  std::optional<ArrivedFrame> take(Time now) {
    if (ready_.empty() || ready_.front().arrived > now) return std::nullopt;
    ArrivedFrame next = std::move(ready_.front());
    ready_.pop_front();
    return next;
  }

  [[nodiscard]] FrameNumber received_through() const { return received_through_; }
  [[nodiscard]] FrameNumber taken_through() const {
    return received_through_ - static_cast<FrameNumber>(ready_.size());
  }
  [[nodiscard]] std::size_t ready_count() const { return ready_.size(); }

 private:
  std::map<FrameNumber, protocol::Frame> early_;
  std::deque<ArrivedFrame> ready_;
  FrameNumber received_through_ = 0;
  protocol::Sequences sequences_{};
};

}  // namespace forestep::session
