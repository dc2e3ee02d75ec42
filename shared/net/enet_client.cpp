#include "shared/net/enet_client.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"
#include "shared/net/enet_host.hpp"
#include "shared/net/udp_link.hpp"

namespace forestep::net {
namespace {

// ENet retries a handshake ever more slowly, which took up to 16 s on a bad link. So several run side by
// side, and the first by which the server speaks is kept. After a silence the old connection races them.
constexpr std::size_t max_attempts = 12;

}  // namespace

Endpoint parse_endpoint(const std::string& text) {
  const auto fault = [&](std::string_view cause) {
    return BadInput(fmt::format("'{}' {}", printable(text), cause));
  };
  if (std::ranges::count(text, ':') > 1) throw fault("looks like an IPv6 address; only IPv4 is supported");
  const std::size_t colon = text.find(':');
  Endpoint endpoint{text.substr(0, colon)};
  if (endpoint.host.empty()) throw fault("names no host; write HOST or HOST:PORT");
  if (colon == std::string::npos) return endpoint;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data() + colon + 1, end, endpoint.port);
  if (error != std::errc{} || stop != end || endpoint.port == 0) throw fault("needs a port from 1 to 65535");
  return endpoint;
}

struct EnetClient::State {
  State(const Endpoint& endpoint, std::uint64_t link_seed)
      : server(resolve(endpoint.host, endpoint.port)), seed(link_seed) {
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
    return true;
  }

  /// A link that has been switched off still delivers what it holds.
  bool pump_proxy() {
    return proxy && (is_simulated() || !proxy->is_empty()) && proxy->pump(settings.up, serviced_at);
  }

  [[nodiscard]] std::span<ENetPeer> attempts() const { return {host->peers, host->peerCount}; }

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

  void hear(ENetPeer* peer, Time now) {
    heard_at = now;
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

  ENetAddress server;
  std::uint64_t seed;
  HostPtr host{nullptr, enet_host_destroy};
  std::optional<UdpLink> proxy;  ///< from the first simulated link on
  LinkSettings settings;
  Time serviced_at{0};
  ENetPeer* chosen = nullptr;
  ENetPeer* former = nullptr;
  Time heard_at{0};
  std::optional<Time> last_attempt;  ///< none while the chosen one is alone
  std::size_t attempts_made = 0;
};

EnetClient::EnetClient(const Endpoint& server, std::uint64_t link_seed)
    : state_(std::make_unique<State>(server, link_seed)) {}

EnetClient::~EnetClient() = default;

void EnetClient::send(ByteView datagram, Time now) {
  if (state_->chosen == nullptr || state_->chosen->state != ENET_PEER_STATE_CONNECTED) return;
  state_->use_link(link, now);
  send_unsequenced(state_->chosen, datagram);
  enet_host_flush(state_->host.get());
  state_->pump_proxy();
}

std::optional<Bytes> EnetClient::receive(Time now) {
  constexpr int max_retries = 64;
  State& state = *state_;
  state.use_link(link, now);
  for (int retries = 0; retries < max_retries;) {
    ENetEvent event;
    const int result = enet_host_service(state.host.get(), &event, 0);
    if (result == 0 && !state.pump_proxy()) break;
    // More may wait behind a datagram that is too large, which ENet calls an error.
    if (result <= 0) ++retries;
    if (event.type == ENET_EVENT_TYPE_CONNECT) trust_bad_links(event.peer);
    if (event.type == ENET_EVENT_TYPE_DISCONNECT && event.peer == state.chosen) state.chosen = nullptr;
    if (event.type != ENET_EVENT_TYPE_RECEIVE) continue;
    Bytes datagram = take_packet(event);
    state.hear(event.peer, now);
    return datagram;
  }
  state.attempt_if_due(now);
  enet_host_flush(state.host.get());
  state.pump_proxy();
  return std::nullopt;
}

void EnetClient::wait(Duration patience) const {
  enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
  enet_socket_wait(state_->host->socket, &condition,
                   static_cast<enet_uint32>(std::chrono::ceil<std::chrono::milliseconds>(patience).count()));
}

}  // namespace forestep::net
