#include "shared/net/enet_server.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstring>
#include <unordered_map>

#include "shared/core/text.hpp"
#include "shared/net/enet_host.hpp"

namespace forestep::net {

struct EnetServer::State {
  Host host;
  std::unordered_map<PeerId, ENetPeer*> peers;
  std::unordered_map<const ENetPeer*, PeerId> ids;
  std::uint32_t next_id = 0;

  void forget(PeerId id) {
    ids.erase(peers.at(id));
    peers.erase(id);
  }

  void report(const ENetEvent& event, Listener& listener, Time now) {
    const auto known = ids.find(event.peer);
    if (event.type == ENET_EVENT_TYPE_RECEIVE) {
      const Bytes datagram = take_packet(event);
      if (known != ids.end()) listener.received(known->second, datagram, now);
      return;
    }
    if (known != ids.end()) {
      const PeerId gone = known->second;
      forget(gone);
      listener.disconnected(gone, now);
    }
    if (event.type == ENET_EVENT_TYPE_CONNECT) {
      const PeerId id{next_id++};
      peers[id] = event.peer;
      ids[event.peer] = id;
      trust_bad_links(event.peer);
      listener.connected(id, Address{event.peer->address.host}, now);
    }
  }
};

EnetServer::EnetServer(const std::string& address, std::uint16_t port, std::size_t peers) {
  const ENetAddress bound = resolve(address, port);
  Host host = make_host(&bound, peers);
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
  state_ = std::make_unique<State>(State{std::move(host)});
}

EnetServer::~EnetServer() = default;

std::uint16_t EnetServer::port() const {
  return state_->host->address.port;
}

void EnetServer::limit_peers_per_address(std::size_t most) {
  state_->host->duplicatePeers = most;
}

void EnetServer::service(Duration patience, Listener& listener, const std::function<Time()>& clock) {
  ENetHost* host = state_->host.get();
  flush();
  enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
  const auto wait_ms = std::chrono::ceil<std::chrono::milliseconds>(std::max(patience, Duration{0})).count();
  enet_socket_wait(host->socket, &condition, static_cast<enet_uint32>(wait_ms));

  // A service call costs O(peers), so one call reads a batch and the rest is only drained. It returns -1 for
  // an oversized datagram, which is not fatal.
  ENetEvent event;
  int found = enet_host_service(host, &event, 0);
  const Time now = clock();
  if (found < 0) found = enet_host_check_events(host, &event);
  for (; found > 0; found = enet_host_check_events(host, &event)) state_->report(event, listener, now);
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
