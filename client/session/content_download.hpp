#pragma once

#include <map>

#include "shared/protocol/messages.hpp"

namespace forestep::session {

/// Puts the match's map and hero data together from its parts.
class ContentDownload {
 public:
  /// False if the part is malformed, or passes the limit on the whole.
  bool add(const protocol::ContentPart& part);

  /// The bytes that are here without a gap.
  [[nodiscard]] const Bytes& bytes() const { return bytes_; }
  [[nodiscard]] bool is_complete() const { return total_bytes_ == bytes_.size(); }

 private:
  std::optional<std::size_t> total_bytes_;
  std::map<std::size_t, Bytes> early_;  ///< by where they start
  Bytes bytes_;
};

}  // namespace forestep::session
