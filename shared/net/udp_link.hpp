#pragma once

#include <enet/enet.h>

#include "shared/net/link.hpp"

namespace forestep::net {

/// A simulated link beneath ENet: a UDP relay on loopback that ENet talks to in place of the server, so that
/// its handshake and pings suffer like everything else.
class UdpLink {
 public:
  UdpLink(const ENetAddress& server, std::uint64_t seed);
  ~UdpLink();
  UdpLink(const UdpLink&) = delete;
  UdpLink& operator=(const UdpLink&) = delete;

  /// Where ENet should connect.
  [[nodiscard]] const ENetAddress& entrance() const { return entrance_; }

  /// Takes in what has arrived from either side, and passes on what is due.
  void pump(const LinkSettings& settings, const ENetAddress& client, Time now);

  /// Blocks until the server sends something, or for `patience`. Safe beside calls on another thread.
  void wait(Duration patience) const;

 private:
  ENetAddress server_;
  ENetAddress entrance_{};
  ENetSocket inner_;
  ENetSocket outer_;
  DelayLine up_;
  DelayLine down_;
};

}  // namespace forestep::net
