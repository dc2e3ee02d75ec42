#pragma once

#include <functional>
#include <memory>
#include <string>

#include "shared/net/transport.hpp"

namespace forestep::net {

/// ENet's own limit.
inline constexpr std::size_t max_peers = 4095;
/// Of this machine, in use at once by a server on 0.0.0.0.
inline constexpr std::size_t max_local_addresses = 64;

/// Takes connections over ENet. In a page, it takes those of that page alone.
class SocketServer final : public Outbox {
 public:
  /// Throws std::runtime_error, naming the cause, if the address cannot be bound. Port 0 picks a free one.
  SocketServer(const std::string& address, std::uint16_t port, std::size_t peers);
  ~SocketServer() override;

  [[nodiscard]] std::uint16_t port() const;

  /// For the host, if the system has given the socket a smaller buffer than a crowd needs.
  [[nodiscard]] std::optional<std::string> warning() const;

  /// Past it, a handshake takes the place of an older one, or gets no answer.
  void limit_peers_per_address(std::size_t most);

  /// Sends what is queued, waits up to `patience` for a datagram, and reports all that has arrived. With many
  /// connections it waits up to 3.5 ms instead, for a batch of them.
  void service(Duration patience, Listener& listener, const std::function<Time()>& clock);

  /// It is queued until `service`, `flush`, or a message for another peer.
  void send(PeerId peer, ByteView datagram) override;
  void will_send(PeerId peer) override;
  void flush(PeerId peer) override;
  void authenticated(PeerId peer) override;
  void close(PeerId peer) override;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace forestep::net
