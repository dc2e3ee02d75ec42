#include <stdexcept>

#include "shared/net/websocket/websocket_server.hpp"

namespace forestep::net {

WebSocketServer listen_for_websockets(const std::string& /*address*/, std::uint16_t /*port*/,
                                      std::size_t /*peers_per_address*/) {
  throw std::runtime_error("only the server for Linux takes WebSocket connections");
}

}  // namespace forestep::net
