#pragma once

// What is too large for one datagram, in parts. The receiver says how many bytes it has without a gap.

#include <map>

#include "shared/core/bytes.hpp"

namespace forestep::protocol {

inline constexpr std::size_t max_payload_bytes = 1000;  ///< of frames or of a part in one message

struct Part {
  std::uint32_t total_bytes = 0;
  std::uint32_t index = 0;  ///< it starts at index × max_payload_bytes
  Bytes bytes;

  static void fields(auto& self, auto&& visit) {
    visit("total_bytes", self.total_bytes);
    visit("index", self.index);
    visit("bytes", self.bytes);
  }
};

/// Goes round the parts that are not acknowledged, without waiting for an answer.
class PartSender {
 public:
  /// Up to `most`, and none twice.
  std::vector<Part> next(ByteView whole, std::size_t bytes_received, std::size_t most);

 private:
  std::size_t next_index_ = 0;
};

class PartReceiver {
 public:
  explicit PartReceiver(std::size_t max_bytes) : max_bytes_(max_bytes) {}

  /// False if the part is malformed, or passes the limit on the whole.
  bool add(const Part& part);

  /// The bytes that are here without a gap.
  [[nodiscard]] const Bytes& bytes() const { return bytes_; }
  [[nodiscard]] std::uint32_t received() const { return static_cast<std::uint32_t>(bytes_.size()); }
  [[nodiscard]] bool is_complete() const { return total_bytes_ == bytes_.size(); }

 private:
  std::size_t max_bytes_;
  std::optional<std::size_t> total_bytes_;
  std::map<std::size_t, Bytes> early_;  ///< by where they start
  Bytes bytes_;
};

}  // namespace forestep::protocol
