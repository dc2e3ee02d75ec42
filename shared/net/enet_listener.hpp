#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "shared/core/time.hpp"
#include "shared/net/enet_host.hpp"
#include "shared/net/transport.hpp"

namespace forestep::net {

/// An ENet host that accepts connections on one of this machine's addresses. Whoever has not answered its
/// handshake may be a forged address, and gets a slot for a short time and three short datagrams at most.
class EnetListener {
 public:
  /// The default 256 KB overflow when a thousand peers speak together.
  static constexpr int socket_buffer_bytes = 4 * 1024 * 1024;
  static constexpr std::size_t max_handshakes = 1024;
  /// Longer than any round trip that a client can connect over, and too short for ENet's fourth answer.
  static constexpr Duration longest_handshake = std::chrono::seconds{2};

  /// Takes over a host that is bound.
  explicit EnetListener(HostPtr host);
  EnetListener(const EnetListener&) = delete;
  EnetListener& operator=(const EnetListener&) = delete;

  /// Reads a batch of datagrams, of which the first may wait in another socket. `first` is ENet's first
  /// event, if any. True if more datagrams may be waiting.
  bool read(ENetEvent& first, Time now, std::optional<ENetSocket> other_socket = std::nullopt);

  [[nodiscard]] ENetHost& host() const { return *host_; }
  [[nodiscard]] bool is_idle() const;
  [[nodiscard]] std::optional<PeerId>& id_of(const ENetPeer* peer) { return ids_[peer->incomingPeerID]; }

  std::uint64_t datagrams_ignored = 0;

 private:
  struct Handshake {
    ENetPeer* peer = nullptr;
    enet_uint32 connect_id = 0;
    Time began{0};

    [[nodiscard]] bool is_open() const {
      return peer->state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT && peer->connectID == connect_id;
    }
  };

  void restore_host();
  bool admit_datagram();
  bool admit_handshake(enet_uint32 connect_id);
  bool drop_oldest_handshake(std::optional<enet_uint32> of_address);

  HostPtr host_;
  ENetSocket socket_;
  std::vector<std::optional<PeerId>> ids_;  ///< one for each slot, used or not
  std::deque<Handshake> handshakes_;        ///< oldest first; some have ended
  std::size_t hidden_slots_ = 0;
  Time now_{0};
};

}  // namespace forestep::net
