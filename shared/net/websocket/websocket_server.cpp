#include "shared/net/websocket/websocket_server.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <libwebsockets.h>

#include <algorithm>
#include <cerrno>
#include <deque>
#include <map>

#include "shared/core/text.hpp"
#include "shared/net/endpoint.hpp"
#include "shared/net/socket_server.hpp"

namespace forestep::net {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t max_message_bytes = 1200;

/// For a peer whose TCP has stalled. What is dropped past this is repeated, as if UDP had lost it.
constexpr std::size_t max_waiting_messages = 64;

/// One IPv6 network counts as one address.
std::optional<Address> parse_address(const std::string& text) {
  std::array<std::uint32_t, 4> words{};
  if (inet_pton(AF_INET, text.c_str(), words.data()) == 1) return Address{words[0]};
  if (inet_pton(AF_INET6, text.c_str(), words.data()) != 1) return std::nullopt;
  const bool holds_ipv4 = words[0] == 0 && words[1] == 0;
  return Address{holds_ipv4 ? words[3] : words[0] ^ words[1]};
}

Address address_of(lws* socket) {
  std::array<char, 512> text{};
  lws_get_peer_simple(socket, text.data(), text.size());
  const std::string peer = text.data();
  if (peer.starts_with("127.") &&
      lws_hdr_copy(socket, text.data(), text.size(), WSI_TOKEN_X_FORWARDED_FOR) > 0) {
    const std::string all = text.data();
    if (const auto forwarded = parse_address(all.substr(all.find_last_of(", ") + 1))) return *forwarded;
  }
  return parse_address(peer).value_or(Address{});
}

class WebSockets final : public SideTransport {
 public:
  WebSockets(const std::string& address, std::uint16_t port, std::size_t peers_per_address)
      : address_(address == "localhost" ? "127.0.0.1" : address), peers_per_address_(peers_per_address) {
    lws_set_log_level(0, nullptr);
    lws_context_creation_info info{};
    info.port = port;
    info.iface = address_ == "0.0.0.0" ? nullptr : address_.c_str();
    info.protocols = protocols_.data();
    info.options = LWS_SERVER_OPTION_DISABLE_IPV6 | LWS_SERVER_OPTION_EXPLICIT_VHOSTS |
                   LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND;
    info.fd_limit_per_thread = max_peers;
    info.timeout_secs = 5;
    info.user = this;
    context_.reset(lws_create_context(&info));
    lws_vhost* const host = context_ ? lws_create_vhost(context_.get(), &info) : nullptr;
    if (host == nullptr) {
      throw std::runtime_error(fmt::format("cannot take WebSocket connections on {}:{}: {}",
                                           printable(address), port,
                                           binding_fault({errno, std::generic_category()})));
    }
    port_ = static_cast<std::uint16_t>(lws_get_vhost_listen_port(host));
  }

  [[nodiscard]] std::uint16_t port() const { return port_; }

  Duration service(Listener& listener, Time now) override {
    constexpr int without_waiting = -1;
    constexpr int max_rounds = 8;
    listener_ = &listener;
    now_ = now;
    is_busy_ = true;
    // A round reads or writes once for each socket.
    for (int round = 0; round < max_rounds && std::exchange(is_busy_, false); ++round)
      lws_service(context_.get(), without_waiting);
    listener_ = nullptr;
    return peers_.empty() ? 20ms : 1ms;
  }

  void send(PeerId id, ByteView datagram) override {
    const auto peer = peers_.find(id);
    if (peer == peers_.end() || peer->second.is_closed || peer->second.waiting.size() >= max_waiting_messages)
      return;
    Bytes& message = peer->second.waiting.emplace_back(LWS_PRE + datagram.size());
    std::ranges::copy(datagram, message.begin() + LWS_PRE);
    lws_callback_on_writable(peer->second.socket);
  }

  void close(PeerId id) override {
    const auto peer = peers_.find(id);
    if (peer == peers_.end()) return;
    peer->second.is_closed = true;
    lws_callback_on_writable(peer->second.socket);
    lws_set_timeout(peer->second.socket, PENDING_TIMEOUT_CLOSE_SEND, 2);
  }

 private:
  struct Peer {
    lws* socket = nullptr;
    Address address{};
    std::deque<Bytes> waiting;  ///< each after room for the library's header
    Bytes incoming;
    bool is_closed = false;  ///< once what is waiting has left
  };

  /// Any result but 0 closes the connection.
  static int on_event(lws* socket, lws_callback_reasons reason, void* slot, void* data, std::size_t size) {
    auto* const self = static_cast<WebSockets*>(lws_context_user(lws_get_context(socket)));
    auto* const id = static_cast<PeerId*>(slot);
    if (reason == LWS_CALLBACK_HTTP) return -1;
    if (self->listener_ == nullptr || id == nullptr) return 0;
    self->is_busy_ = true;
    if (reason == LWS_CALLBACK_ESTABLISHED) return self->admit(socket, *id) ? 0 : -1;
    const auto peer = self->peers_.find(*id);
    if (peer == self->peers_.end()) return 0;
    switch (reason) {
      case LWS_CALLBACK_RECEIVE:
        return self->read(*id, peer->second, {static_cast<std::uint8_t*>(data), size}) ? 0 : -1;
      case LWS_CALLBACK_SERVER_WRITEABLE: return write(peer->second) ? 0 : -1;
      case LWS_CALLBACK_CLOSED:
        if (!self->peers_.extract(peer).mapped().is_closed) self->listener_->disconnected(*id, self->now_);
        return 0;
      default: return 0;
    }
  }

  bool admit(lws* socket, PeerId& id) {
    const Address address = address_of(socket);
    const auto is_from_there = [&](const auto& peer) { return peer.second.address == address; };
    if (static_cast<std::size_t>(std::ranges::count_if(peers_, is_from_there)) >= peers_per_address_)
      return false;
    id = PeerId{next_id_++ | own_ids};
    peers_[id] = {socket, address};
    listener_->connected(id, address, now_);
    return true;
  }

  bool read(PeerId id, Peer& peer, ByteView part) {
    if (peer.incoming.size() + part.size() > max_message_bytes) return false;
    peer.incoming.insert(peer.incoming.end(), part.begin(), part.end());
    if (lws_is_final_fragment(peer.socket) == 0) return true;
    const Bytes message = std::exchange(peer.incoming, {});
    if (!peer.is_closed) listener_->received(id, message, now_);
    return true;
  }

  static bool write(Peer& peer) {
    if (peer.waiting.empty()) return !peer.is_closed;
    Bytes message = std::move(peer.waiting.front());
    peer.waiting.pop_front();
    if (!peer.waiting.empty() || peer.is_closed) lws_callback_on_writable(peer.socket);
    return lws_write(peer.socket, message.data() + LWS_PRE, message.size() - LWS_PRE, LWS_WRITE_BINARY) >= 0;
  }

  std::string address_;
  std::size_t peers_per_address_;
  std::array<lws_protocols, 2> protocols_{
      {{"forestep", on_event, sizeof(PeerId), 2 * max_message_bytes}, {}}};
  std::map<PeerId, Peer> peers_;
  std::uint32_t next_id_ = 0;
  std::uint16_t port_ = 0;
  Listener* listener_ = nullptr;  ///< during `service`
  Time now_{0};
  bool is_busy_ = false;
  std::unique_ptr<lws_context, decltype(&lws_context_destroy)> context_{nullptr, lws_context_destroy};
};

}  // namespace

WebSocketServer listen_for_websockets(const std::string& address, std::uint16_t port,
                                      std::size_t peers_per_address) {
  auto sockets = std::make_unique<WebSockets>(address, port, peers_per_address);
  const std::uint16_t bound = sockets->port();
  return {std::move(sockets), bound};
}

}  // namespace forestep::net
