#pragma once

#include <enet/enet.h>

#include "shared/net/link.hpp"

namespace forestep::net {

/// A simulated link beneath ENet: a proxy on loopback that ENet talks to in place of the server, so that its
/// handshake and pings suffer like everything else. Toward the server it uses ENet's own socket, so the
/// server sees one address whether the link is on or off.
class UdpLink {
 public:
  /// The host must outlive it.
  UdpLink(const ENetHost& host, const ENetAddress& server, std::uint64_t seed);
  ~UdpLink() { enet_socket_destroy(socket_); }
  UdpLink(const UdpLink&) = delete;
  UdpLink& operator=(const UdpLink&) = delete;

  /// Where ENet should send.
  [[nodiscard]] const ENetAddress& entrance() const { return entrance_; }

  /// Takes a datagram from the server that ENet must not see yet.
  void delay(ByteView datagram, const LinkWay& down, Time now) { down_.put(datagram, down, age_at(now)); }

  /// Takes in what ENet has sent, and passes on what is due either way. True if ENet has been given any.
  bool pump(const LinkWay& up, Time now);

  [[nodiscard]] bool is_empty() const { return !up_.next_due() && !down_.next_due(); }

 private:
  /// The link begins when it is first used.
  Time age_at(Time now);

  const ENetHost& host_;
  ENetAddress server_;
  ENetAddress entrance_;
  ENetSocket socket_;
  DelayLine up_;
  DelayLine down_;
  std::optional<Time> began_;
};

}  // namespace forestep::net
