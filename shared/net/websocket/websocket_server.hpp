#pragma once

#include <memory>
#include <string>

#include "shared/net/transport.hpp"

namespace forestep::net {

struct WebSocketServer {
  std::unique_ptr<SideTransport> transport;
  std::uint16_t port = 0;
};

/// For pages, which have no UDP. Each binary message is one datagram. A connection from this machine is taken
/// to come through a reverse proxy, and counts for the last address in its X-Forwarded-For.
/// Throws std::runtime_error, naming the cause. Port 0 picks a free one.
WebSocketServer listen_for_websockets(const std::string& address, std::uint16_t port,
                                      std::size_t peers_per_address);

}  // namespace forestep::net
