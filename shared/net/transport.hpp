#pragma once

#include <optional>

#include "shared/core/bytes.hpp"
#include "shared/core/time.hpp"

namespace forestep::net {

/// One connection to a server. Never used twice.
enum class PeerId : std::uint32_t {};

/// Where a connection comes from, without its port.
enum class Address : std::uint32_t {};

/// A client that hears nothing for this long also tries new connections, in case its port has changed.
inline constexpr Duration reconnect_after = std::chrono::seconds{1};
inline constexpr Duration attempt_interval = std::chrono::milliseconds{250};

/// Where the relay puts what it sends. Datagrams may be lost, repeated and reordered.
class Outbox {
 public:
  virtual ~Outbox() = default;
  virtual void send(PeerId peer, ByteView datagram) = 0;
  virtual void close(PeerId peer) = 0;
};

/// What a server's transport reports.
class Listener {
 public:
  virtual ~Listener() = default;
  virtual void connected(PeerId peer, Address address, Time now) = 0;
  virtual void received(PeerId peer, ByteView datagram, Time now) = 0;
  virtual void disconnected(PeerId peer, Time now) = 0;
};

/// A client's way to its server. It connects anew by itself, and then the server sees another peer.
class Connection {
 public:
  virtual ~Connection() = default;

  /// Leaves at once. Before the connection stands, the datagram is lost.
  virtual void send(ByteView datagram, Time now) = 0;

  /// The next datagram that has arrived. Calling it also keeps the connection going.
  virtual std::optional<Bytes> receive(Time now) = 0;
};

}  // namespace forestep::net
