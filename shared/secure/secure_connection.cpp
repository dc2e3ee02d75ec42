#include "shared/secure/secure_connection.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace forestep::secure {

SecureConnection::SecureConnection(net::Connection& transport, const std::optional<Key>& server_key,
                                   KeySource new_key)
    : transport_(transport), server_key_(server_key), new_key_(std::move(new_key)) {}

void SecureConnection::send(ByteView message, Time now) {
  if (!channel_) return;
  buffer_.clear();
  channel_->encrypt(message, buffer_);
  transport_.send(buffer_, now);
}

std::optional<Bytes> SecureConnection::receive(Time now) {
  constexpr int max_rejected_per_call = 256;
  for (int count = 0; count < max_rejected_per_call; ++count) {
    std::optional<Bytes> datagram = transport_.receive(now);
    if (!datagram) break;
    if (take(*datagram, now)) {
      heard_at_ = now;
      initiator_.reset();
      objection_.clear();
      *datagram = buffer_;
      return datagram;
    }
    transport_.distrust_last();
  }
  offer_if_due(now);
  return std::nullopt;
}

net::HandshakeHash SecureConnection::handshake_hash() const {
  return channel_ ? channel_->handshake_hash() : net::HandshakeHash{};
}

std::optional<net::Objection> SecureConnection::objection(Time now) const {
  if (objection_.empty() || now - objected_at_ < objection_delay) return std::nullopt;
  return net::Objection{objection_, !channel_};
}

bool SecureConnection::take(ByteView datagram, Time now) {
  if (channel_ && !datagram.empty() && datagram[0] >= encrypted_flag) return take_encrypted(datagram);
  if (channel_ && starts_with(datagram, answer_header_))
    return take_encrypted(datagram.subspan(answer_header_bytes));
  if (datagram.size() > answer_header_bytes && datagram[0] == answer_kind) return take_answer(datagram, now);
  take_plaintext(datagram, now);
  return false;
}

bool SecureConnection::take_encrypted(ByteView datagram) {
  const std::optional<net::Rejection> rejection = channel_->decrypt(datagram, buffer_);
  if (rejection) ++(rejection == net::Rejection::repeated ? repeated_ : forged_);
  return !rejection;
}

bool SecureConnection::take_answer(ByteView datagram, Time now) {
  // A connection that has lost the race was answered too.
  if (!initiator_) {
    ++repeated_;
    return false;
  }
  const std::optional<Handshake> handshake = initiator_->finish(datagram.subspan(1, second_message_bytes));
  std::optional<Channel> channel(handshake);
  if (!channel || channel->decrypt(datagram.subspan(answer_header_bytes), buffer_)) {
    ++forged_;
    return false;
  }
  if (server_key_ && handshake->responder_key != *server_key_) {
    ++forged_;
    object(channel_ ? "it has been restarted with another key, or another server has taken its place"
                    : fmt::format("the server's key is {:02x}, not the one that was given; ask its host for "
                                  "the address again, since this may be another server",
                                  fmt::join(handshake->responder_key, "")),
           now);
    return false;
  }
  server_key_ = handshake->responder_key;
  channel_ = channel;
  answer_header_.assign(datagram.begin(), datagram.begin() + answer_header_bytes);
  return true;
}

void SecureConnection::take_plaintext(ByteView datagram, Time now) {
  if (std::ranges::equal(datagram, plain_greeting)) return;
  std::uint32_t version = protocol::version;
  if (const std::optional<protocol::Message> message = protocol::decode(datagram)) {
    if (const auto* greeting = std::get_if<protocol::Greeting>(&*message))
      version = greeting->protocol_version;
    if (const auto* refusal = std::get_if<protocol::Refusal>(&*message)) version = refusal->protocol_version;
  }
  ++forged_;
  if (version == protocol::version) return;
  object((channel_ ? "it has been restarted, and " : "") +
             protocol::explain({protocol::Reason::other_version, version}),
         now);
}

void SecureConnection::object(std::string cause, Time now) {
  if (objection_.empty()) objected_at_ = now;
  objection_ = std::move(cause);
}

void SecureConnection::offer_if_due(Time now) {
  if (now < next_offer_ || (channel_ && now - heard_at_ < net::reconnect_after)) return;
  if (!initiator_) initiator_.emplace(version_exchange, new_key_());
  std::array<std::uint8_t, offer_bytes> offer{};
  std::ranges::copy(initiator_->first_message(), std::ranges::copy(offer_header, offer.begin()).out);
  if (transport_.send_on_attempts(offer, now)) next_offer_ = now + offer_interval;
}

}  // namespace forestep::secure
