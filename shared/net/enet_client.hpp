#pragma once

#include <memory>
#include <string>

#include "shared/net/link.hpp"
#include "shared/net/transport.hpp"

namespace forestep::net {

inline constexpr std::uint16_t default_port = 7777;

struct Endpoint {
  std::string host;
  std::uint16_t port = default_port;
};

/// From `HOST[:PORT]`. Throws BadInput, naming the cause.
Endpoint parse_endpoint(const std::string& text);

/// A connection over ENet. It goes straight to the server unless `link`, which may change at any time, asks
/// for a simulated one. Only the constructor, which looks up the host, and `wait` block.
class EnetClient final : public Connection {
 public:
  /// Throws std::runtime_error for an unknown host.
  EnetClient(const Endpoint& server, std::uint64_t link_seed);
  ~EnetClient() override;

  void send(ByteView datagram, Time now) override;
  std::optional<Bytes> receive(Time now) override;

  /// Blocks until the server sends something, or for `patience`. The only call that another thread may make
  /// without a lock.
  void wait(Duration patience) const;

  LinkSettings link;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace forestep::net
