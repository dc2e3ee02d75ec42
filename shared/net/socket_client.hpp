#pragma once

#include <memory>
#include <string>

#include "shared/net/endpoint.hpp"
#include "shared/net/link.hpp"
#include "shared/net/transport.hpp"

namespace forestep::net {

/// A connection over ENet, or in a page over a WebSocket. It goes straight to the server unless `link`, which
/// may change at any time, asks for a simulated one. Only `wait` blocks.
class SocketClient final : public Connection {
 public:
  SocketClient(const Endpoint& server, std::uint64_t link_seed);
  ~SocketClient() override;

  /// Of a relay that has both, the port that this kind of client needs.
  static std::uint16_t port_among(std::uint16_t udp_port, std::uint16_t websocket_port);

  /// Until the host's address is known, nothing is sent or received, and the server's silence means nothing.
  /// Throws std::runtime_error for an unknown host, and so does `receive`.
  bool is_looking_up();
  /// Those that held what no server of ours sends.
  [[nodiscard]] std::uint64_t datagrams_ignored() const;

  void send(ByteView datagram, Time now) override;
  std::optional<Bytes> receive(Time now) override;
  bool send_on_attempts(ByteView datagram, Time now) override;
  void distrust_last() override;

  /// Blocks until the server sends something, or for `patience`. The only call that another thread may make
  /// without a lock.
  void wait(Duration patience) const;

  LinkSettings link;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace forestep::net
