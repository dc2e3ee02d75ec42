#pragma once

#include <functional>
#include <memory>
#include <string>

#include "shared/net/transport.hpp"

namespace forestep::net {

/// ENet's own limit.
inline constexpr std::size_t max_peers = 4095;

class EnetServer final : public Outbox {
 public:
  /// Throws std::runtime_error, naming the cause, if the address cannot be bound. Port 0 picks a free one.
  EnetServer(const std::string& address, std::uint16_t port, std::size_t peers);
  ~EnetServer() override;

  [[nodiscard]] std::uint16_t port() const;

  /// Past it, a handshake gets no answer. Those that are under way count too.
  void limit_peers_per_address(std::size_t most);

  /// Sends what is queued, waits up to `patience` for a datagram, and reports all that has arrived. With many
  /// connections it waits up to 3.5 ms instead, for a batch of them.
  void service(Duration patience, Listener& listener, const std::function<Time()>& clock);

  void send(PeerId peer, ByteView datagram) override;
  void close(PeerId peer) override;
  void flush();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace forestep::net
