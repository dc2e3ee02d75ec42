#include "server/relay/frame_log.hpp"

#include <algorithm>

namespace forestep::relay {

void FrameLog::append(const protocol::Frame& frame) {
  protocol::pack(frame, sequences_, bytes_);
  starts_.push_back(static_cast<std::uint32_t>(bytes_.size()));
}

FrameLog::Run FrameLog::oldest(FrameNumber first, FrameNumber last, std::size_t max_bytes) const {
  const auto begin = starts_.begin() + (first - 1 - base_);
  const auto end = std::upper_bound(begin, starts_.begin() + (last - base_ + 1), *begin + max_bytes) - 1;
  return run_of(first, first - 1 + static_cast<FrameNumber>(end - begin));
}

FrameLog::Run FrameLog::newest(FrameNumber first, FrameNumber last, std::size_t max_bytes) const {
  FrameNumber from = std::max(first, last);
  while (from > first && run_of(from - 1, last).bytes.size() <= max_bytes) --from;
  return run_of(from, last);
}

protocol::Sequences FrameLog::sequences_after(FrameNumber frame) const {
  protocol::Sequences since{};
  std::vector<protocol::Frame> frames = protocol::unpack(run_of(frame + 1, last()).bytes, max_seats).value();
  for (protocol::Frame& later : frames) protocol::renumber(later, since);
  std::ranges::transform(sequences_, since, since.begin(), std::minus{});
  return since;
}

FrameLog::Run FrameLog::run_of(FrameNumber first, FrameNumber last) const {
  const std::size_t start = starts_[first - 1 - base_];
  return {first, last + 1 - first, ByteView(bytes_).subspan(start, starts_[last - base_] - start)};
}

}  // namespace forestep::relay
