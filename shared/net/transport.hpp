#pragma once

#include <optional>

#include "shared/core/bytes.hpp"
#include "shared/core/time.hpp"

namespace forestep::net {

/// One connection to a server. Never used twice.
enum class PeerId : std::uint32_t {};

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
  virtual void connected(PeerId peer, Time now) = 0;
  virtual void received(PeerId peer, ByteView datagram, Time now) = 0;
  virtual void disconnected(PeerId peer, Time now) = 0;
};

/// A client's way to its server.
class Connection {
 public:
  virtual ~Connection() = default;

  /// Leaves at once. Before the connection stands, the datagram is lost.
  virtual void send(ByteView datagram, Time now) = 0;

  /// The next datagram that has arrived. Calling it also keeps the connection going.
  virtual std::optional<Bytes> receive(Time now) = 0;
};

}  // namespace forestep::net
