#include "client/session/content_download.hpp"

#include <algorithm>

namespace forestep::session {

bool ContentDownload::add(const protocol::ContentPart& part) {
  const std::size_t total = part.total_bytes;
  const std::uint64_t start = std::uint64_t{part.index} * protocol::max_payload_bytes;
  if (total > protocol::max_content_bytes || total != total_bytes_.value_or(total) || start >= total ||
      part.bytes.size() != std::min<std::uint64_t>(total - start, protocol::max_payload_bytes)) {
    return false;
  }
  total_bytes_ = total;
  if (start >= bytes_.size()) early_.try_emplace(start, part.bytes);
  while (const auto next = early_.extract(bytes_.size())) {
    bytes_.insert(bytes_.end(), next.mapped().begin(), next.mapped().end());
  }
  return true;
}

}  // namespace forestep::session
