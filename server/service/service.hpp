#pragma once

#include <functional>
#include <string>

#include "server/relay/relay.hpp"
#include "shared/net/socket_server.hpp"
#include "shared/os/process.hpp"
#include "shared/secure/secure_server.hpp"
#include "shared/sim/rules.hpp"

namespace forestep::service {

/// The rules that are the host's to choose.
struct HostChoices {
  std::chrono::milliseconds max_compensation = sim::usual_compensation_cap;
  std::chrono::milliseconds grace = sim::usual_grace;
  std::chrono::milliseconds grace_near_enemies = sim::usual_grace_near_enemies;
};

/// For rooms on this map, given by name or as a file, with as many seats as it has for people. Throws
/// BadInput for a fault in any of its files.
relay::Settings settings_for_map(const std::string& map, const HostChoices& choices = {});

/// A relay on a real socket and the real clock.
class Service : net::Outbox {
 public:
  /// Throws std::runtime_error, naming the cause, if the address cannot be bound. Port 0 picks a free one.
  Service(relay::Settings settings, const std::string& address, std::uint16_t port, std::size_t connections,
          const protocol::Key& secret_key = protocol::random_key());

  [[nodiscard]] std::uint16_t port() const { return server_.port(); }
  [[nodiscard]] std::optional<std::string> warning() const { return server_.warning(); }
  [[nodiscard]] const protocol::Key& public_key() const { return secure_.public_key(); }

  /// A few more than the relay takes, so that it can say why it refuses.
  [[nodiscard]] std::size_t peers_per_address() const {
    return relay_.settings().max_connections_per_address + 16;
  }

  /// Call it before it serves.
  void add_transport(std::unique_ptr<net::SideTransport> side) { side_ = std::move(side); }

  /// Serves until told to stop, which it asks at least ten times a second, and then sends everyone away.
  void run(const std::function<bool(relay::Relay&)>& should_stop,
           const std::function<Time()>& clock = os::now);

  // The parts of `run`:
  void step(const std::function<Time()>& clock);
  void shut_down(Time now);

 private:
  void measure_load();
  net::Outbox& transport_of(net::PeerId peer);
  void send(net::PeerId peer, ByteView datagram) override { transport_of(peer).send(peer, datagram); }
  void will_send(net::PeerId peer) override { transport_of(peer).will_send(peer); }
  void flush(net::PeerId peer) override { transport_of(peer).flush(peer); }
  void close(net::PeerId peer) override { transport_of(peer).close(peer); }
  void authenticated(net::PeerId peer) override { transport_of(peer).authenticated(peer); }

  net::SocketServer server_;
  std::unique_ptr<net::SideTransport> side_;
  secure::SecureServer secure_;
  relay::Relay relay_;
  Time measured_at_ = os::now();
  std::optional<Duration> cpu_time_;  ///< of the serving thread, at that time
  double busy_share_ = 0;
};

}  // namespace forestep::service
