#pragma once

// What is too large for one datagram, in parts. The receiver says how many bytes it has without a gap.

#include <map>

#include "shared/core/bytes.hpp"
#include "shared/core/random.hpp"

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

/// How many parts a receiver may still lack.
constexpr std::size_t parts_left(std::size_t total_bytes, std::size_t bytes_received) {
  if (bytes_received >= total_bytes) return 0;
  return (total_bytes - 1) / max_payload_bytes + 1 - bytes_received / max_payload_bytes;
}

/// Goes round the parts that are not acknowledged, without waiting for an answer.
class PartSender {
 public:
  /// Up to `most`.
  std::vector<Part> next(ByteView whole, std::size_t bytes_received, std::size_t most);

 private:
  std::size_t next_index_ = 0;
  std::optional<std::size_t> first_missing_;  ///< at the last call
  Random random_{1};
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

  /// Rises with each part that is new or of full size: either shows that the rest can come too.
  [[nodiscard]] std::size_t progress() const { return progress_; }

 private:
  std::size_t max_bytes_;
  std::optional<std::size_t> total_bytes_;
  std::map<std::size_t, Bytes> early_;  ///< by where they start
  Bytes bytes_;
  std::size_t progress_ = 0;
};

}  // namespace forestep::protocol
