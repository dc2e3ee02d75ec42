#include "shared/net/socket_server.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <list>
#include <stdexcept>

#include "shared/core/prefetch.hpp"
#include "shared/core/text.hpp"
#include "shared/net/endpoint.hpp"
#include "shared/net/enet_filter.hpp"
#include "shared/net/enet_listener.hpp"
#include "shared/net/peer_map.hpp"
#include "shared/net/sockets.hpp"
#include "shared/os/process.hpp"

namespace forestep::net {
namespace {

/// A wake-up costs as much as several datagrams. With more connections than this, they wait for each other.
constexpr std::size_t most_peers_served_at_once = 32;
/// For the wait and the work of a batch together, so that what is due leaves within this time.
constexpr Duration batch_budget = std::chrono::microseconds{3500};

}  // namespace

// A socket on 0.0.0.0 answers from whichever address the route suggests, and a player's router drops that.
// ENet cannot choose. So that socket only learns which addresses are asked, and each gets a listener of its
// own.
struct SocketServer::State {
  struct Peer {
    ENetPeer* enet = nullptr;
    EnetListener* listener = nullptr;
  };

  std::size_t capacity = 0;
  std::size_t peers_per_address = max_peers;
  std::uint16_t port = 0;
  int buffer_bytes = 0;
  HostPtr any_address{nullptr, enet_host_destroy};  ///< only its socket is used
  std::list<EnetListener> listeners;
  PeerMap<Peer> peers;
  std::vector<ENetEvent> events;
  ENetPeer* unflushed = nullptr;  ///< messages to one peer in a row share a datagram
  std::uint32_t next_id = 0;
  Time batch_began{0};
  bool has_more = false;  ///< a socket was not read to its end

  EnetListener* listener_at(enet_uint32 address) {
    for (EnetListener& listener : listeners) {
      if (listener.host().address.host == address) return &listener;
    }
    if (listeners.size() >= max_local_addresses) listeners.remove_if(std::mem_fn(&EnetListener::is_idle));
    HostPtr host = make_host(nullptr, capacity);
    if (!host || listeners.size() >= max_local_addresses) return nullptr;
    // Only for this moment, or another program could take the port as well.
    const auto share_port = [&](int is_shared) {
      for (const ENetSocket socket : {any_address->socket, host->socket})
        enet_socket_set_option(socket, ENET_SOCKOPT_REUSEADDR, is_shared);
    };
    host->address = {address, port};
    share_port(1);
    const bool is_bound = enet_socket_bind(host->socket, &host->address) == 0;
    share_port(0);
    return is_bound ? &listeners.emplace_back(std::move(host)) : nullptr;
  }

  void wait(Duration patience) const {
    std::vector<ENetSocket> sockets;
    if (any_address) sockets.push_back(any_address->socket);
    for (const EnetListener& listener : listeners) sockets.push_back(listener.host().socket);
    wait_for_datagram(sockets, patience);
  }

  void read_any_address(Listener& to, const std::function<Time()>& clock) {
    const std::optional<enet_uint32> asked = peek_asked_address(any_address->socket);
    if (!asked) return;
    has_more = true;
    if (EnetListener* const listener = listener_at(*asked)) {
      read(*listener, to, clock, any_address->socket);
    } else {
      char ignored = 0;
      ENetBuffer buffer;
      buffer.data = &ignored;
      buffer.dataLength = 1;
      enet_socket_receive(any_address->socket, nullptr, &buffer, 1);
    }
  }

  /// A service call costs O(peers), so one call reads a batch and the rest is only drained.
  void read(EnetListener& from, Listener& to, const std::function<Time()>& clock,
            std::optional<ENetSocket> other_socket = std::nullopt) {
    ENetEvent event;
    from.host().duplicatePeers = peers_per_address;
    has_more = from.read(event, clock(), other_socket) || has_more;
    for (; from.datagrams_ignored > 0; --from.datagrams_ignored) to.rejected(Rejection::forged);
    const Time now = clock();
    events.clear();
    do {
      if (event.type != ENET_EVENT_TYPE_NONE) events.push_back(event);
    } while (enet_host_check_events(&from.host(), &event) > 0);
    for (const ENetEvent& each : events) {
      if (const std::optional<PeerId> id = from.id_of(each.peer)) to.will_receive(*id);
    }
    for (const ENetEvent& each : events) report(each, from, to, now);
    flush();
  }

  void flush() {
    if (unflushed != nullptr) net::flush(*std::exchange(unflushed, nullptr));
  }

  void forget(PeerId id) {
    const Peer peer = peers.extract(id).mapped();
    peer.listener->id_of(peer.enet).reset();
  }

  void report(const ENetEvent& event, EnetListener& from, Listener& to, Time now) {
    const std::optional<PeerId> known = from.id_of(event.peer);
    if (event.type == ENET_EVENT_TYPE_RECEIVE) {
      const std::unique_ptr<ENetPacket, decltype(&enet_packet_destroy)> packet(event.packet,
                                                                               enet_packet_destroy);
      if (known) to.received(*known, {packet->data, packet->dataLength}, now);
      return;
    }
    if (known) {
      forget(*known);
      to.disconnected(*known, now);
    }
    if (event.type == ENET_EVENT_TYPE_CONNECT) {
      const PeerId id{next_id++ % SideTransport::own_ids};
      peers[id] = {event.peer, &from};
      from.id_of(event.peer) = id;
      trust_bad_links(event.peer);
      to.connected(id, Address{event.peer->address.host}, now);
    }
  }
};

SocketServer::SocketServer(const std::string& address, std::uint16_t port, std::size_t peers)
    : state_(std::make_unique<State>(State{.capacity = peers})) {
  const ENetAddress bound = resolve(address, port);
  const bool is_any = bound.host == ENET_HOST_ANY;
  HostPtr host = make_host(&bound, is_any ? 1 : peers);
  if (!host) {
    const std::string cause = binding_fault(last_socket_error());
    throw std::runtime_error(fmt::format("cannot listen on {}:{}: {}", printable(address), port, cause));
  }
  state_->port = host->address.port;
  enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, EnetListener::socket_buffer_bytes);
  state_->buffer_bytes = receive_buffer_bytes(host->socket);
  if (is_any) {
    note_asked_addresses(host->socket);
    state_->any_address = std::move(host);
  } else {
    state_->listeners.emplace_back(std::move(host));
  }
}

SocketServer::~SocketServer() = default;

std::uint16_t SocketServer::port() const {
  return state_->port;
}

std::optional<std::string> SocketServer::warning() const {
  constexpr int wanted = EnetListener::socket_buffer_bytes;
  if (state_->buffer_bytes >= wanted) return std::nullopt;
  return fmt::format(
      "the kernel has capped the receive buffer at {} KB, of {} asked for; with more than a few hundred "
      "players, raise it: sysctl -w net.core.rmem_max={}",
      state_->buffer_bytes / 1024, wanted / 1024, wanted);
}

void SocketServer::limit_peers_per_address(std::size_t most) {
  state_->peers_per_address = most;
}

void SocketServer::service(Duration patience, Listener& listener, const std::function<Time()>& clock) {
  State& state = *state_;
  state.flush();
  if (!std::exchange(state.has_more, false)) {
    if (state.peers.size() > most_peers_served_at_once) {
      const Duration last_work = clock() - state.batch_began;
      os::sleep_for(batch_budget - 2 * last_work);
    } else if (patience > Duration{0}) {
      state.wait(patience);
    }
    state.batch_began = clock();
  }
  for (EnetListener& each : state.listeners) state.read(each, listener, clock);
  if (state.any_address) state.read_any_address(listener, clock);
}

void SocketServer::send(PeerId peer, ByteView datagram) {
  const State::Peer* const found = state_->peers.find(peer);
  if (found == nullptr) return;
  if (found->enet != state_->unflushed) state_->flush();
  state_->unflushed = found->enet;
  send_unsequenced(found->enet, datagram);
}

void SocketServer::will_send(PeerId peer) {
  if (const State::Peer* const found = state_->peers.find(peer)) prefetch(*found->enet);
}

void SocketServer::authenticated(PeerId peer) {
  const State::Peer* const found = state_->peers.find(peer);
  if (found != nullptr) ignore_disconnects(*found->enet);
}

void SocketServer::close(PeerId peer) {
  const State::Peer* const found = state_->peers.find(peer);
  if (found == nullptr) return;
  // ENet's own notice of disconnection would make the client throw away our last word unread.
  state_->flush();
  enet_peer_reset(found->enet);
  state_->forget(peer);
}

void SocketServer::flush(PeerId /*peer*/) {
  state_->flush();
}

}  // namespace forestep::net
