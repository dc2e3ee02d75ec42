#include "server/service/service.hpp"

#include <algorithm>

#include "shared/content/bundle.hpp"
#include "shared/os/files.hpp"

namespace forestep::service {

relay::Settings settings_for_map(const std::string& map, const HostChoices& choices) {
  auto [bundle, rules] = content::load_map(map, os::asset_directory(), os::read_file);
  bundle.max_compensation_ms = static_cast<std::uint16_t>(choices.max_compensation.count());
  bundle.grace_ms = static_cast<std::uint16_t>(choices.grace.count());
  bundle.grace_near_enemies_ms = static_cast<std::uint16_t>(choices.grace_near_enemies.count());
  return {.players = std::min<std::size_t>(rules.starts.size(), max_seats), .content = to_bytes(bundle)};
}

Service::Service(relay::Settings settings, const std::string& address, std::uint16_t port,
                 std::size_t connections, const protocol::Key& secret_key)
    : server_(address, port, connections), secure_(*this, secret_key), relay_(std::move(settings), secure_) {
  secure_.report_to(relay_);
  server_.limit_peers_per_address(peers_per_address());
}

void Service::run(const std::function<bool(relay::Relay&)>& should_stop, const std::function<Time()>& clock) {
  while (!should_stop(relay_)) {
    step(clock);
    measure_load();
  }
  shut_down(clock());
}

void Service::step(const std::function<Time()>& clock) {
  const Duration longest_wait = side_ ? side_->service(secure_, clock()) : Duration::max();
  server_.service(std::min(relay_.next_tick() - clock(), longest_wait), secure_, clock);
  secure_.tick(clock());
  relay_.tick(clock());
}

void Service::measure_load() {
  const Duration span = os::now() - measured_at_;
  if (span < std::chrono::milliseconds{100}) return;
  measured_at_ += span;
  const Duration cpu_time = os::thread_cpu_time();
  const std::chrono::duration<double> worked =
      cpu_time - std::exchange(cpu_time_, cpu_time).value_or(cpu_time);
  busy_share_ += (worked / span - busy_share_) / 3;
  relay_.set_busy_share(busy_share_);
}

void Service::shut_down(Time now) {
  relay_.shut_down(now);
  if (side_) side_->service(secure_, now);
}

net::Outbox& Service::transport_of(net::PeerId peer) {
  if ((static_cast<std::uint32_t>(peer) & net::SideTransport::own_ids) != 0) return *side_;
  return server_;
}

}  // namespace forestep::service
