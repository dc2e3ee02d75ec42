#pragma once

#include "client/session/room_browser.hpp"
#include "shared/net/socket_client.hpp"
#include "shared/secure/secure_connection.hpp"

namespace forestep::source {

/// A RoomBrowser on a real socket.
struct RoomSearch {
  explicit RoomSearch(const net::Endpoint& server)
      : connection(server, 0), encrypted(connection, server.key) {}

  /// Call it for every picture. Throws std::runtime_error for an unknown host.
  void service(Time now) {
    if (!connection.is_looking_up()) browser.service(now);
  }

  net::SocketClient connection;
  secure::SecureConnection encrypted;
  session::RoomBrowser browser{encrypted};
};

}  // namespace forestep::source
