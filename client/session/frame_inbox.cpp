#include "client/session/frame_inbox.hpp"

#include <algorithm>

namespace forestep::session {

bool FrameInbox::add(FrameNumber first, ByteView frames, std::size_t seats, Time now) {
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

std::optional<ArrivedFrame> FrameInbox::take(Time now) {
  if (ready_.empty() || ready_.front().arrived > now) return std::nullopt;
  ArrivedFrame next = std::move(ready_.front());
  ready_.pop_front();
  return next;
}

}  // namespace forestep::session
