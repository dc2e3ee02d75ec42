#include "server/service/service.hpp"

#include <algorithm>

#include "shared/content/bundle.hpp"
#include "shared/os/files.hpp"
#include "shared/os/process.hpp"

namespace forestep::service {

relay::Settings settings_for_map(const std::string& map, std::chrono::milliseconds max_compensation) {
  auto [bundle, rules] = content::load_map(map, os::asset_directory(), os::read_file);
  bundle.max_compensation_ms = static_cast<std::uint16_t>(max_compensation.count());
  return {.players = std::min<std::size_t>(rules.starts.size(), max_seats), .content = to_bytes(bundle)};
}

Service::Service(relay::Settings settings, const std::string& address, std::uint16_t port,
                 std::size_t connections)
    : server_(address, port, connections), relay_(std::move(settings), server_) {
  // A few more, so that the relay can say why it refuses.
  constexpr std::size_t spare_handshakes = 16;
  server_.limit_peers_per_address(relay_.settings().max_connections_per_address + spare_handshakes);
}

void Service::run(const std::function<bool(relay::Relay&)>& should_stop) {
  while (!should_stop(relay_)) {
    server_.service(relay_.next_tick() - os::now(), relay_, os::now);
    relay_.tick(os::now());
  }
  relay_.shut_down(os::now());
}

}  // namespace forestep::service
