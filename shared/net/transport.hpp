#pragma once

#include <array>
#include <optional>
#include <string>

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

/// The same at both ends of an encrypted connection, and on no other. Zeros where nothing is encrypted.
using HandshakeHash = std::array<std::uint8_t, 32>;

/// Why a datagram was not passed on.
enum class Rejection { forged, repeated, other_version };

/// Why a client does not take whoever answers for its server.
struct Objection {
  std::string cause;      ///< a sentence for the player
  bool is_final = false;  ///< not once the true server has been met: anybody may have sent it
};

/// Where the relay puts what it sends. Datagrams may be lost, repeated and reordered.
class Outbox {
 public:
  virtual ~Outbox() = default;
  virtual void send(PeerId peer, ByteView datagram) = 0;
  /// A hint, for the processor's cache: several peers are named, and then sent to.
  virtual void will_send(PeerId /*peer*/) {}
  /// What has been sent so far shares no datagram with what follows.
  virtual void flush(PeerId /*peer*/) {}
  virtual void close(PeerId peer) = 0;
  /// The peer has finished the encryption's handshake. From here on, only `close` ends its connection.
  virtual void authenticated(PeerId /*peer*/) {}
  [[nodiscard]] virtual HandshakeHash handshake_hash(PeerId /*peer*/) const { return {}; }
};

/// What a server's transport reports.
class Listener {
 public:
  virtual ~Listener() = default;
  virtual void connected(PeerId peer, Address address, Time now) = 0;
  virtual void received(PeerId peer, ByteView datagram, Time now) = 0;
  /// A hint, for the processor's cache: all senders of a batch are named before the first is `received`.
  virtual void will_receive(PeerId /*peer*/) {}
  virtual void disconnected(PeerId peer, Time now) = 0;
  virtual void rejected(Rejection /*why*/) {}
};

/// A second way into a server, beside its UDP socket. The ids of its peers have `own_ids` set.
class SideTransport : public Outbox {
 public:
  static constexpr std::uint32_t own_ids = 1U << 31;

  /// Sends what is queued and reports what has arrived, without waiting. Returns how soon to call it again.
  virtual Duration service(Listener& listener, Time now) = 0;
};

/// A client's way to its server. It connects anew by itself, and then the server sees another peer.
class Connection {
 public:
  virtual ~Connection() = default;

  /// Leaves at once. Before the connection stands, the datagram is lost.
  virtual void send(ByteView datagram, Time now) = 0;

  /// The next datagram that has arrived. Calling it also keeps the connection going.
  virtual std::optional<Bytes> receive(Time now) = 0;

  // What the encryption asks of the transport under it:

  /// Sends on the new connections that stand, though the server has not been heard on them. False if none
  /// does.
  virtual bool send_on_attempts(ByteView datagram, Time now) {
    send(datagram, now);
    return true;
  }

  /// Anybody could have sent what `receive` has just given: it is no sign of life, and chooses no connection.
  virtual void distrust_last() {}

  // What it tells the session above it:

  [[nodiscard]] virtual HandshakeHash handshake_hash() const { return {}; }
  [[nodiscard]] virtual std::optional<Objection> objection(Time /*now*/) const { return std::nullopt; }
};

}  // namespace forestep::net
