#pragma once

#include "shared/core/bytes.hpp"
#include "shared/protocol/command.hpp"

namespace forestep::relay {

/// Every sealed frame of a match, encoded once. All seats are served from it, so a slow client costs no
/// memory.
class FrameLog {
 public:
  struct Run {
    ByteView bytes;
    FrameNumber count = 0;
  };

  void append(const protocol::Frame& frame);

  [[nodiscard]] FrameNumber last() const { return static_cast<FrameNumber>(starts_.size() - 1); }

  /// As many whole frames from `first` on as fit. `first` may be one past the last.
  [[nodiscard]] Run run_from(FrameNumber first, std::size_t max_bytes) const;

 private:
  Bytes bytes_;
  std::vector<std::size_t> starts_{0};  ///< frame N spans from element N − 1 to element N
};

}  // namespace forestep::relay
