#pragma once

#include <bitset>

#include "shared/net/transport.hpp"
#include "shared/secure/noise.hpp"

namespace forestep::secure {

/// One side's keys after a handshake. Datagrams may be lost and reordered, so each names its nonce, and the
/// receiver remembers which it has seen (section 11.4 of Noise).
class Channel {
 public:
  static constexpr std::size_t header_bytes = 2;
  static constexpr std::size_t overhead_bytes = header_bytes + tag_bytes;

  /// A datagram that this many have overtaken is lost.
  static constexpr std::size_t replay_window = 1024;

  explicit Channel(const Handshake& handshake)
      : sending_key_(handshake.sending_key), receiving_key_(handshake.receiving_key), hash_(handshake.hash) {}

  /// Appends the datagram to `out`.
  void encrypt(ByteView message, Bytes& out);

  /// Fills `message`, or says why not and changes nothing else.
  [[nodiscard]] std::optional<net::Rejection> decrypt(ByteView datagram, Bytes& message);

  [[nodiscard]] const Key& handshake_hash() const { return hash_; }

 private:
  Key sending_key_;
  Key receiving_key_;
  Key hash_;
  std::uint64_t sent_ = 0;
  std::uint64_t expected_ = 0;       ///< one past the highest nonce received
  std::bitset<replay_window> seen_;  ///< bit 0 stands for the highest
};

}  // namespace forestep::secure
