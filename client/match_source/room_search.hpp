#pragma once

#include "client/session/room_browser.hpp"
#include "shared/net/enet_client.hpp"

namespace forestep::source {

/// A RoomBrowser on a real socket.
struct RoomSearch {
  /// Throws std::runtime_error for an address that is malformed or unknown.
  explicit RoomSearch(const std::string& address) : connection(net::parse_endpoint(address), 0) {}

  net::EnetClient connection;
  session::RoomBrowser browser{connection};
};

}  // namespace forestep::source
