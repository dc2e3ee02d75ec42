#include "shared/net/socket_client.hpp"

#include <algorithm>

#include "shared/net/enet_filter.hpp"
#include "shared/net/enet_host.hpp"
#include "shared/net/host_lookup.hpp"
#include "shared/net/sockets.hpp"
#include "shared/net/udp_link.hpp"

namespace forestep::net {
namespace {

// ENet retries a handshake ever more slowly, which took up to 16 s on a bad link. So several run side by
// side, and the first by which the server speaks is kept. After a silence the old connection races them.
constexpr std::size_t max_attempts = 12;

}  // namespace

struct SocketClient::State {
  State(const Endpoint& endpoint, std::uint64_t link_seed)
      : lookup(std::in_place, endpoint.host),
        server{.host = ENET_HOST_ANY, .port = endpoint.port},
        seed(link_seed) {
    const ENetAddress anywhere{.host = ENET_HOST_ANY, .port = 0};
    host = make_host(&anywhere, max_attempts);
    if (!host) throw std::runtime_error("cannot open a UDP socket");
    host->peers->data = this;  // a host has no place for its owner
    host->intercept = [](ENetHost* receiver, ENetEvent* /*event*/) {
      return static_cast<State*>(receiver->peers->data)->admit_datagram() ? 0 : 1;
    };
  }

  [[nodiscard]] bool is_simulated() const { return settings != LinkSettings{}; }
  [[nodiscard]] const ENetAddress& next_hop() const { return is_simulated() ? proxy->entrance() : server; }

  /// Points ENet at the proxy or past it. Its connections go on as they are.
  void use_link(const LinkSettings& wanted, Time time) {
    if (wanted != LinkSettings{} && !proxy) proxy.emplace(*host, server, seed);
    settings = wanted;
    serviced_at = time;
    for (ENetPeer& peer : attempts()) peer.address = next_hop();
  }

  /// Whether ENet may read what its socket has just received.
  bool admit_datagram() {
    ENetAddress& sender = host->receivedAddress;
    if (!proxy || sender.host != proxy->entrance().host || sender.port != proxy->entrance().port) {
      // Only the port is compared: a server with several addresses may answer from another of them.
      if (sender.port != server.port) return false;
      if (is_simulated()) {
        proxy->delay({host->receivedData, host->receivedDataLength}, settings.down, serviced_at);
        return false;
      }
    }
    sender = next_hop();
    const Filtered filtered = filter_datagram(*host, Role::client);
    if (filtered.is_suspect) ++ignored;
    return filtered.is_wanted;
  }

  /// A link that has been switched off still delivers what it holds.
  bool pump_proxy() {
    return proxy && (is_simulated() || !proxy->is_empty()) && proxy->pump(settings.up, serviced_at);
  }

  [[nodiscard]] std::span<ENetPeer> attempts() const { return slots_of(*host); }

  void attempt_if_due(Time now) {
    if (chosen != nullptr && now - heard_at < reconnect_after) return;
    if (last_attempt && now - *last_attempt < attempt_interval) return;
    last_attempt = now;
    ENetPeer* oldest = &attempts()[attempts_made++ % max_attempts];
    // The server may still send to the former's slot.
    while (oldest == chosen || oldest == former) oldest = &attempts()[attempts_made++ % max_attempts];
    enet_peer_reset(oldest);
    enet_host_connect(host.get(), &next_hop(), 1, 0);
  }

  /// Unless the caller has distrusted it meanwhile, the last datagram shows which connection works.
  void trust_last() {
    ENetPeer* const peer = std::exchange(last_sender, nullptr);
    if (peer == nullptr) return;
    heard_at = serviced_at;
    if (chosen != nullptr && chosen != peer) {
      // With no word, or the server would free our place before we have claimed it on the new connection.
      enet_peer_reset(chosen);
      former = chosen;
    }
    chosen = peer;
    if (!std::exchange(last_attempt, std::nullopt)) return;
    for (ENetPeer& attempt : attempts()) {
      if (&attempt != peer) enet_peer_disconnect_now(&attempt, 0);
    }
  }

  bool send(ByteView datagram, const LinkSettings& wanted, Time now, const auto& is_meant) {
    trust_last();
    use_link(wanted, now);
    bool has_sent = false;
    for (ENetPeer& peer : attempts()) {
      if (peer.state != ENET_PEER_STATE_CONNECTED || !is_meant(peer)) continue;
      send_unsequenced(&peer, datagram);
      has_sent = true;
    }
    flush_all(*host);
    pump_proxy();
    return has_sent;
  }

  std::optional<HostLookup> lookup;  ///< until it has ended
  ENetAddress server;
  std::uint64_t seed;
  HostPtr host{nullptr, enet_host_destroy};
  std::optional<UdpLink> proxy;  ///< from the first simulated link on
  LinkSettings settings;
  Time serviced_at{0};
  ENetPeer* chosen = nullptr;
  ENetPeer* former = nullptr;
  ENetPeer* last_sender = nullptr;
  Time heard_at{0};
  std::optional<Time> last_attempt;  ///< none while the chosen one is alone
  std::size_t attempts_made = 0;
  std::uint64_t ignored = 0;
};

SocketClient::SocketClient(const Endpoint& server, std::uint64_t link_seed)
    : state_(std::make_unique<State>(server, link_seed)) {}

SocketClient::~SocketClient() = default;

std::uint16_t SocketClient::port_among(std::uint16_t udp_port, std::uint16_t /*websocket_port*/) {
  return udp_port;
}

bool SocketClient::is_looking_up() {
  State& state = *state_;
  if (!state.lookup) return false;
  const std::optional<std::uint32_t> address = state.lookup->address();
  if (!address) return true;
  state.server.host = *address;
  state.lookup.reset();
  return false;
}

std::uint64_t SocketClient::datagrams_ignored() const {
  return state_->ignored;
}

void SocketClient::send(ByteView datagram, Time now) {
  state_->send(datagram, link, now, [this](const ENetPeer& peer) { return &peer == state_->chosen; });
}

bool SocketClient::send_on_attempts(ByteView datagram, Time now) {
  return state_->send(datagram, link, now, [this](const ENetPeer& peer) { return &peer != state_->chosen; });
}

void SocketClient::distrust_last() {
  state_->last_sender = nullptr;
}

std::optional<Bytes> SocketClient::receive(Time now) {
  constexpr int max_retries = 64;
  if (is_looking_up()) return std::nullopt;
  State& state = *state_;
  state.trust_last();
  state.use_link(link, now);
  for (int retries = 0; retries < max_retries;) {
    ENetEvent event;
    const int result = enet_host_service(state.host.get(), &event, 0);
    if (result == 0 && !state.pump_proxy()) break;
    // More may wait behind a datagram that is too large, which ENet calls an error.
    if (result <= 0) ++retries;
    if (event.type == ENET_EVENT_TYPE_CONNECT) trust_bad_links(event.peer);
    if (event.type != ENET_EVENT_TYPE_RECEIVE) continue;
    Bytes datagram = take_packet(event);
    state.last_sender = event.peer;
    return datagram;
  }
  state.attempt_if_due(now);
  flush_all(*state.host);
  state.pump_proxy();
  return std::nullopt;
}

void SocketClient::wait(Duration patience) const {
  wait_for_datagram({&state_->host->socket, 1}, patience);
}

}  // namespace forestep::net
