#include "server/relay/frame_log.hpp"

#include <algorithm>

namespace forestep::relay {

void FrameLog::append(const protocol::Frame& frame) {
  ByteWriter(bytes_).write(frame);
  starts_.push_back(bytes_.size());
}

FrameLog::Run FrameLog::run_from(FrameNumber first, std::size_t max_bytes) const {
  const auto begin = starts_.begin() + (first - 1);
  const auto end = std::upper_bound(begin, starts_.end(), *begin + max_bytes) - 1;
  return {ByteView(bytes_).subspan(*begin, *end - *begin), static_cast<FrameNumber>(end - begin)};
}

}  // namespace forestep::relay
