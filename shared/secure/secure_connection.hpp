#pragma once

#include "shared/secure/channel.hpp"
#include "shared/secure/wire.hpp"

namespace forestep::secure {

/// A client's side of the encryption, over any transport. Each of the transport's connections gets a
/// handshake of its own, and all must be with the same server key. Only that server's messages come out.
class SecureConnection final : public net::Connection {
 public:
  static constexpr Duration offer_interval = std::chrono::milliseconds{40};

  /// Anybody can claim another version or key, so the true server gets this long to answer as well.
  static constexpr Duration objection_delay = std::chrono::milliseconds{500};

  /// With no `server_key`, it takes the first that it meets.
  explicit SecureConnection(net::Connection& transport, const std::optional<Key>& server_key = {},
                            KeySource new_key = protocol::random_key);

  void send(ByteView message, Time now) override;
  std::optional<Bytes> receive(Time now) override;
  [[nodiscard]] net::HandshakeHash handshake_hash() const override;
  [[nodiscard]] std::optional<net::Objection> objection(Time now) const override;

  /// The one that was given, or else the one that it has met.
  [[nodiscard]] const std::optional<Key>& server_key() const { return server_key_; }
  [[nodiscard]] std::uint64_t datagrams_forged() const { return forged_; }
  [[nodiscard]] std::uint64_t datagrams_repeated() const { return repeated_; }

 private:
  // Each is true if it has left a message of the server's in `buffer_`.
  bool take(ByteView datagram, Time now);
  bool take_encrypted(ByteView datagram);
  bool take_answer(ByteView datagram, Time now);

  void take_plaintext(ByteView datagram, Time now);
  void object(std::string cause, Time now);
  void offer_if_due(Time now);

  net::Connection& transport_;
  std::optional<Key> server_key_;
  KeySource new_key_;
  std::optional<Initiator> initiator_;  ///< while it looks for the server
  std::optional<Channel> channel_;
  Bytes answer_header_;  ///< that made the channel
  Bytes buffer_;
  Time heard_at_{0};
  Time next_offer_ = Time::min();
  std::string objection_;
  Time objected_at_{0};
  std::uint64_t forged_ = 0;
  std::uint64_t repeated_ = 0;
};

}  // namespace forestep::secure
