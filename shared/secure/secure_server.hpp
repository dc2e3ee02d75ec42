#pragma once

#include <map>

#include "shared/net/peer_map.hpp"
#include "shared/secure/channel.hpp"
#include "shared/secure/wire.hpp"

namespace forestep::secure {

/// A server's side of the encryption, between any transport and the relay. The relay hears of a connection
/// with its first handshake, and of no message but those that the handshake's client has encrypted.
class SecureServer final : public net::Listener, public net::Outbox {
 public:
  static constexpr Duration greeting_interval = std::chrono::milliseconds{100};
  static constexpr Duration max_time_to_offer = std::chrono::seconds{5};

  /// Nothing tells a forged offer from the client's, so a few are answered until one's keys are used.
  static constexpr std::size_t max_handshakes_per_connection = 4;

  /// A handshake costs as much as fifty messages. In a storm of them, frames must not wait, so between two
  /// ticks only so many are answered. Clients repeat their offers.
  static constexpr int max_handshakes_per_tick = 2;

  explicit SecureServer(net::Outbox& transport, const Key& secret_key = protocol::random_key(),
                        KeySource new_key = protocol::random_key);

  /// Call it before the first connection. The relay's outbox is this.
  void report_to(net::Listener& relay) { relay_ = &relay; }

  [[nodiscard]] const Key& public_key() const { return own_.public_key; }

  /// Call it after each batch of datagrams, and ten times a second or more.
  void tick(Time now);

  void connected(net::PeerId id, net::Address address, Time now) override;
  void received(net::PeerId id, ByteView datagram, Time now) override;
  void will_receive(net::PeerId id) override;
  void disconnected(net::PeerId id, Time now) override;

  void send(net::PeerId id, ByteView message) override;
  void will_send(net::PeerId id) override;
  void flush(net::PeerId id) override { transport_.flush(id); }
  void close(net::PeerId id) override;
  [[nodiscard]] net::HandshakeHash handshake_hash(net::PeerId id) const override;

 private:
  struct Candidate {
    Bytes offer;
    Bytes answer_header;
    Channel channel;
  };

  struct Peer {
    std::optional<Channel> channel;  ///< the candidate's whose keys the client has used
    net::Address address{};
    Time connected_at{0};
    std::vector<Candidate> candidates;
    std::size_t handshakes_tried = 0;
    bool is_refused = false;
  };

  void take_encrypted(net::PeerId id, Peer& peer, ByteView datagram, Time now);
  void take_offer(net::PeerId id, Peer& peer, ByteView offer, Time now);
  void take_plaintext(net::PeerId id, Peer& peer, ByteView datagram);

  net::Outbox& transport_;
  net::Listener* relay_ = nullptr;
  KeyPair own_;
  KeySource new_key_;
  net::PeerMap<Peer> peers_;
  std::map<net::PeerId, Time> awaiting_offer_;  ///< since when
  int handshakes_since_tick_ = 0;
  Time next_greeting_{0};
  Bytes incoming_;
  Bytes outgoing_;
};

}  // namespace forestep::secure
