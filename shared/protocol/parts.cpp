#include "shared/protocol/parts.hpp"

#include <algorithm>

namespace forestep::protocol {

std::vector<Part> PartSender::next(ByteView whole, std::size_t bytes_received, std::size_t most) {
  const std::size_t first = bytes_received / max_payload_bytes;
  const std::size_t end = first + parts_left(whole.size(), bytes_received);
  std::vector<Part> parts(std::min(most, end - first));
  // A short queue drops the end of each burst. In an even round, that could be the same parts every time.
  bool goes_back = std::exchange(first_missing_, first) == first && random_.below(8) == 0;
  for (Part& part : parts) {
    if (next_index_ < first || next_index_ >= end) next_index_ = first;
    const std::size_t index = std::exchange(goes_back, false) ? first : next_index_++;
    const ByteView rest = whole.subspan(index * max_payload_bytes);
    const ByteView piece = rest.first(std::min(rest.size(), max_payload_bytes));
    part = {static_cast<std::uint32_t>(whole.size()),
            static_cast<std::uint32_t>(index),
            {piece.begin(), piece.end()}};
  }
  return parts;
}

bool PartReceiver::add(const Part& part) {
  const std::size_t total = part.total_bytes;
  const std::uint64_t start = std::uint64_t{part.index} * max_payload_bytes;
  if (total > max_bytes_ || total != total_bytes_.value_or(total) || start >= total ||
      part.bytes.size() != std::min<std::uint64_t>(total - start, max_payload_bytes)) {
    return false;
  }
  total_bytes_ = total;
  const bool is_new = start >= bytes_.size() && early_.try_emplace(start, part.bytes).second;
  if (is_new || part.bytes.size() == max_payload_bytes) ++progress_;
  while (const auto next = early_.extract(bytes_.size())) {
    bytes_.insert(bytes_.end(), next.mapped().begin(), next.mapped().end());
  }
  return true;
}

}  // namespace forestep::protocol
