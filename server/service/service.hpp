#pragma once

#include <functional>
#include <string>

#include "server/relay/relay.hpp"
#include "shared/net/enet_server.hpp"
#include "shared/sim/rules.hpp"

namespace forestep::service {

/// For rooms on this map, given by name or as a file, with as many seats as it has for people. Throws
/// BadInput for a fault in any of its files.
relay::Settings settings_for_map(const std::string& map,
                                 std::chrono::milliseconds max_compensation = sim::usual_compensation_cap);

/// A relay on a real socket and the real clock.
class Service {
 public:
  /// Throws std::runtime_error, naming the cause, if the address cannot be bound. Port 0 picks a free one.
  Service(relay::Settings settings, const std::string& address, std::uint16_t port, std::size_t connections);

  [[nodiscard]] std::uint16_t port() const { return server_.port(); }

  /// Serves until told to stop, which it asks at least ten times a second, and then sends everyone away.
  void run(const std::function<bool(relay::Relay&)>& should_stop);

 private:
  net::EnetServer server_;
  relay::Relay relay_;
};

}  // namespace forestep::service
