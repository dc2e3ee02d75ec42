// A page has no UDP. It reaches a relay by a WebSocket, with one message for each datagram, and its own
// server through memory.

#include <emscripten/em_asm.h>
#include <emscripten/websocket.h>
#include <fmt/format.h>

#include <deque>
#include <map>

#include "shared/net/socket_client.hpp"
#include "shared/net/socket_server.hpp"
#include "shared/os/worker.hpp"

namespace forestep::net {
namespace {

struct Pipe {
  static constexpr std::size_t max_waiting = 4096;

  static void put(std::deque<Bytes>& way, ByteView datagram) {
    if (way.size() < max_waiting) way.emplace_back(datagram.begin(), datagram.end());
  }

  std::deque<Bytes> up;
  std::deque<Bytes> down;
  bool is_open = true;
};

/// By the port of each server in this page: the connections that it has yet to accept.
std::map<std::uint16_t, std::vector<std::shared_ptr<Pipe>>> own_servers;

}  // namespace

struct SocketServer::State {
  std::uint16_t port = 0;
  std::map<PeerId, std::shared_ptr<Pipe>> peers;
  std::uint32_t next_id = 0;
};

SocketServer::SocketServer(const std::string& /*address*/, std::uint16_t /*port*/, std::size_t /*peers*/)
    : state_(std::make_unique<State>()) {
  // The lowest ports, which browsers keep WebSockets from.
  while (!own_servers.try_emplace(++state_->port).second) {
  }
}

SocketServer::~SocketServer() {
  own_servers.erase(state_->port);
}

std::uint16_t SocketServer::port() const {
  return state_->port;
}

std::optional<std::string> SocketServer::warning() const {
  return std::nullopt;
}

void SocketServer::limit_peers_per_address(std::size_t /*most*/) {}
void SocketServer::authenticated(PeerId /*peer*/) {}
void SocketServer::will_send(PeerId /*peer*/) {}
void SocketServer::flush(PeerId /*peer*/) {}

void SocketServer::service(Duration /*patience*/, Listener& listener, const std::function<Time()>& clock) {
  for (const std::shared_ptr<Pipe>& pipe : std::exchange(own_servers[state_->port], {})) {
    const PeerId id{state_->next_id++};
    state_->peers[id] = pipe;
    listener.connected(id, Address{}, clock());
  }
  // A copy, because the listener may close one.
  for (const auto& [id, pipe] : std::map(state_->peers)) {
    for (const Bytes& datagram : std::exchange(pipe->up, {})) {
      if (state_->peers.contains(id)) listener.received(id, datagram, clock());
    }
    if (!pipe->is_open && state_->peers.erase(id) > 0) listener.disconnected(id, clock());
  }
}

void SocketServer::send(PeerId peer, ByteView datagram) {
  if (const auto found = state_->peers.find(peer); found != state_->peers.end())
    Pipe::put(found->second->down, datagram);
}

void SocketServer::close(PeerId peer) {
  if (const auto node = state_->peers.extract(peer)) node.mapped()->is_open = false;
}

struct SocketClient::State {
  /// TCP retries by itself, so only after this long is a connection given up for a new one.
  static constexpr Duration longest_silence = std::chrono::seconds{4};

  State(const Endpoint& endpoint, std::uint64_t seed) : server(endpoint), up(seed), down(~seed) {}
  ~State() { disconnect(); }

  void disconnect() {
    if (pipe) std::exchange(pipe, nullptr)->is_open = false;
    if (socket <= 0) return;
    emscripten_websocket_close(socket, 1000, "");
    emscripten_websocket_delete(std::exchange(socket, 0));
  }

  void connect(Time now) {
    disconnect();
    heard_at = now;
    pipe = std::make_shared<Pipe>();
    if (const auto own = own_servers.find(server.port);
        own != own_servers.end() && server.host == "127.0.0.1")
      return own->second.push_back(pipe);

    const bool is_secure = EM_ASM_INT(return location.protocol == 'https:') != 0;
    const std::string url =
        fmt::format("{}://{}:{}/relay", is_secure ? "wss" : "ws", server.host, server.port);
    EmscriptenWebSocketCreateAttributes attributes{.url = url.c_str()};
    socket = emscripten_websocket_new(&attributes);
    emscripten_websocket_set_onmessage_callback(
        socket, pipe.get(), [](int, const EmscriptenWebSocketMessageEvent* event, void* own) {
          Pipe::put(static_cast<Pipe*>(own)->down, {event->data, event->numBytes});
          os::Worker::take_turns();  // a hidden tab's timers are slow
          return true;
        });
    emscripten_websocket_set_onclose_callback(socket, pipe.get(),
                                              [](int, const EmscriptenWebSocketCloseEvent*, void* own) {
                                                static_cast<Pipe*>(own)->is_open = false;
                                                return true;
                                              });
  }

  /// Passes on what the simulated link has delayed for long enough. It begins when it is first used.
  Time pump(const LinkSettings& settings, Time now) {
    if (!began) began = now;
    const Time age = now - *began;
    if (!pipe) return age;
    for (const Bytes& datagram : std::exchange(pipe->down, {})) {
      down.put(datagram, settings.down, age);
      heard_at = now;
    }
    while (std::optional<Bytes> datagram = up.take(age)) {
      constexpr unsigned short open = 1;
      unsigned short readiness = 0;
      if (socket <= 0) {
        Pipe::put(pipe->up, *datagram);
      } else if (emscripten_websocket_get_ready_state(socket, &readiness); readiness == open) {
        emscripten_websocket_send_binary(socket, datagram->data(), datagram->size());
      }
    }
    return age;
  }

  Endpoint server;
  DelayLine up;
  DelayLine down;
  std::shared_ptr<Pipe> pipe;
  EMSCRIPTEN_WEBSOCKET_T socket = 0;
  Time heard_at{0};
  std::optional<Time> began;
};

SocketClient::SocketClient(const Endpoint& server, std::uint64_t link_seed)
    : state_(std::make_unique<State>(server, link_seed)) {}

SocketClient::~SocketClient() = default;

std::uint16_t SocketClient::port_among(std::uint16_t /*udp_port*/, std::uint16_t websocket_port) {
  return websocket_port;
}

bool SocketClient::is_looking_up() {
  return false;
}

std::uint64_t SocketClient::datagrams_ignored() const {
  return 0;
}

void SocketClient::distrust_last() {}
void SocketClient::wait(Duration /*patience*/) const {}

void SocketClient::send(ByteView datagram, Time now) {
  state_->up.put(datagram, link.up, state_->pump(link, now));
  state_->pump(link, now);
}

bool SocketClient::send_on_attempts(ByteView datagram, Time now) {
  send(datagram, now);
  return true;
}

std::optional<Bytes> SocketClient::receive(Time now) {
  State& state = *state_;
  std::optional<Bytes> datagram = state.down.take(state.pump(link, now));
  const bool stands = state.pipe && state.pipe->is_open;
  if (!state.pipe || now - state.heard_at > (stands ? State::longest_silence : attempt_interval))
    state.connect(now);
  return datagram;
}

}  // namespace forestep::net
