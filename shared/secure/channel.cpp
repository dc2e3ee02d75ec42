#include "shared/secure/channel.hpp"

#include "shared/secure/wire.hpp"

namespace forestep::secure {
namespace {

/// A header holds the nonce modulo this. A connection ends long before so many are lost in a row.
constexpr std::uint64_t nonce_period = 1 << 15;

constexpr std::size_t max_datagram_bytes = 1180;
static_assert(protocol::max_message_bytes + Channel::overhead_bytes <= max_datagram_bytes);

}  // namespace

void Channel::encrypt(ByteView message, Bytes& out) {
  out.push_back(static_cast<std::uint8_t>(encrypted_flag | (sent_ % nonce_period) >> 8));
  out.push_back(static_cast<std::uint8_t>(sent_));
  secure::encrypt(sending_key_, sent_++, {}, message, out);
}

std::optional<net::Rejection> Channel::decrypt(ByteView datagram, Bytes& message) {
  if (datagram.size() < overhead_bytes || datagram.size() > max_datagram_bytes ||
      datagram[0] < encrypted_flag)
    return net::Rejection::forged;
  // The first nonce with these low bits that is not behind the window. If that is wrong, so is the tag.
  const std::uint64_t low_bits = std::uint64_t{datagram[0]} << 8 | datagram[1];
  const std::uint64_t oldest = expected_ - std::min<std::uint64_t>(expected_, replay_window);
  const std::uint64_t nonce = oldest + (low_bits - oldest) % nonce_period;
  if (!secure::decrypt(receiving_key_, nonce, {}, datagram.subspan(header_bytes), message))
    return net::Rejection::forged;

  if (nonce >= expected_) {
    seen_ <<= nonce + 1 - expected_;
    expected_ = nonce + 1;
  }
  const std::size_t age = expected_ - 1 - nonce;
  if (seen_[age]) return net::Rejection::repeated;
  seen_[age] = true;
  return std::nullopt;
}

}  // namespace forestep::secure
