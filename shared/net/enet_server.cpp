#include "shared/net/enet_server.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstring>
#include <thread>
#include <unordered_map>

#include "shared/core/text.hpp"
#include "shared/net/enet_host.hpp"

namespace forestep::net {

namespace {

/// ENet reads no more than this in one call.
constexpr enet_uint32 datagrams_per_call = 256;

/// A wake-up costs as much as several datagrams. With more connections than this, they wait for each other.
constexpr std::size_t most_peers_served_at_once = 32;

/// For the wait and the work of a batch together, so that what is due leaves within this time.
constexpr Duration batch_budget = std::chrono::microseconds{3500};

/// Longer than any round trip that a client can connect over.
constexpr Duration longest_handshake = std::chrono::seconds{2};
constexpr Duration handshake_check_interval = std::chrono::milliseconds{100};

}  // namespace

struct EnetServer::State {
  HostPtr host;
  std::size_t capacity = 0;
  Time batch_began{0};
  bool has_more = false;  ///< the socket was not read to its end
  std::unordered_map<PeerId, ENetPeer*> peers;
  std::vector<std::optional<PeerId>> ids = decltype(ids)(capacity);  ///< by slot
  std::uint32_t next_id = 0;
  std::vector<std::optional<Time>> half_open_since = decltype(half_open_since)(capacity);  ///< by slot
  Time next_handshake_check{0};

  /// A client that hears nothing abandons four a second. ENet would keep each for 30 s, and count it against
  /// its address.
  void drop_stale_handshakes(Time now) {
    if (now < next_handshake_check) return;
    next_handshake_check = now + handshake_check_interval;
    for (std::size_t slot = 0; slot < host->peerCount; ++slot) {
      ENetPeer& peer = host->peers[slot];
      std::optional<Time>& since = half_open_since[slot];
      if (peer.state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT && since && now - *since > longest_handshake)
        enet_peer_reset(&peer);
      since = peer.state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT ? std::optional(since.value_or(now))
                                                                  : std::nullopt;
    }
  }

  /// Each call into ENet walks all of its slots, used or not. It fills the lowest free one, so we show it
  /// only those in use and a few more.
  void fit_slots() {
    constexpr std::size_t spare_slots = 32;
    std::size_t used = host->peerCount;
    while (used > 0 && host->peers[used - 1].state == ENET_PEER_STATE_DISCONNECTED) --used;
    host->peerCount = std::min(capacity, used + spare_slots);
  }

  std::optional<PeerId>& id_of(const ENetPeer* peer) { return ids[peer - host->peers]; }

  void forget(PeerId id) {
    id_of(peers.at(id)).reset();
    peers.erase(id);
  }

  void report(const ENetEvent& event, Listener& listener, Time now) {
    const std::optional<PeerId> known = id_of(event.peer);
    if (event.type == ENET_EVENT_TYPE_RECEIVE) {
      const std::unique_ptr<ENetPacket, decltype(&enet_packet_destroy)> packet(event.packet,
                                                                               enet_packet_destroy);
      if (known) listener.received(*known, {packet->data, packet->dataLength}, now);
      return;
    }
    if (known) {
      forget(*known);
      listener.disconnected(*known, now);
    }
    if (event.type == ENET_EVENT_TYPE_CONNECT) {
      const PeerId id{next_id++};
      peers[id] = event.peer;
      id_of(event.peer) = id;
      trust_bad_links(event.peer);
      listener.connected(id, Address{event.peer->address.host}, now);
    }
  }
};

EnetServer::EnetServer(const std::string& address, std::uint16_t port, std::size_t peers) {
  const ENetAddress bound = resolve(address, port);
  HostPtr host = make_host(&bound, peers);
  if (!host) {
    const std::string cause = errno == EADDRINUSE      ? "the port is in use; choose another"
                              : errno == EADDRNOTAVAIL ? "that is not an address of this machine"
                                                       : std::strerror(errno);
    throw std::runtime_error(fmt::format("cannot listen on {}:{}: {}", printable(address), port, cause));
  }
  // The default 256 KB overflow when a thousand peers speak together.
  constexpr int socket_buffer_bytes = 4 * 1024 * 1024;
  enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, socket_buffer_bytes);
  enet_socket_set_option(host->socket, ENET_SOCKOPT_SNDBUF, socket_buffer_bytes);
  state_ = std::make_unique<State>(State{std::move(host), peers});
}

EnetServer::~EnetServer() = default;

std::uint16_t EnetServer::port() const {
  return state_->host->address.port;
}

void EnetServer::limit_peers_per_address(std::size_t most) {
  state_->host->duplicatePeers = most;
}

void EnetServer::service(Duration patience, Listener& listener, const std::function<Time()>& clock) {
  State& state = *state_;
  ENetHost* host = state.host.get();
  state.fit_slots();
  // With more to read there is no wait, and the service call sends first.
  if (!state.has_more) {
    flush();
    if (state.peers.size() > most_peers_served_at_once) {
      const Duration last_work = clock() - state.batch_began;
      std::this_thread::sleep_for(batch_budget - 2 * last_work);
    } else if (patience > Duration{0}) {
      enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
      enet_socket_wait(
          host->socket, &condition,
          static_cast<enet_uint32>(std::chrono::ceil<std::chrono::milliseconds>(patience).count()));
    }
    state.batch_began = clock();
  }

  // A service call costs O(peers), so one call reads a batch and the rest is only drained. It returns -1 for
  // an oversized datagram, which is not fatal.
  ENetEvent event;
  const enet_uint32 received_before = host->totalReceivedPackets;
  int found = enet_host_service(host, &event, 0);
  const Time now = clock();
  state.has_more = host->totalReceivedPackets - received_before >= datagrams_per_call;
  if (found < 0) found = enet_host_check_events(host, &event);
  for (; found > 0; found = enet_host_check_events(host, &event)) state_->report(event, listener, now);
  state.drop_stale_handshakes(now);
}

void EnetServer::send(PeerId peer, ByteView datagram) {
  const auto found = state_->peers.find(peer);
  if (found != state_->peers.end()) send_unsequenced(found->second, datagram);
}

void EnetServer::close(PeerId peer) {
  const auto found = state_->peers.find(peer);
  if (found == state_->peers.end()) return;
  // ENet's own notice of disconnection would make the client throw away our last word unread.
  flush();
  enet_peer_reset(found->second);
  state_->forget(peer);
}

void EnetServer::flush() {
  enet_host_flush(state_->host.get());
}

}  // namespace forestep::net
