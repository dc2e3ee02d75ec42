#pragma once

#include <atomic>

#include "server/service/service.hpp"
#include "shared/os/holdable_clock.hpp"
#include "shared/os/worker.hpp"

namespace forestep::service {

/// A server inside a client, in a worker, for as long as this lives. It has one room.
class EmbeddedServer {
 public:
  /// Throws as Service does.
  EmbeddedServer(relay::Settings settings, const std::string& address, std::uint16_t port,
                 const protocol::Key& secret_key = protocol::random_key())
      : service_(with_one_room(std::move(settings)), address, port, connections, secret_key),
        port_(service_.port()),
        worker_(std::in_place, [this] { return step(); }) {}
  ~EmbeddedServer() {
    worker_.reset();
    if (!has_stopped_) service_.shut_down(clock_.now());
  }

  [[nodiscard]] std::uint16_t port() const { return port_; }
  [[nodiscard]] const protocol::Key& public_key() const { return service_.public_key(); }

  /// While it is held, the server stands still.
  [[nodiscard]] os::HoldableClock& clock() { return clock_; }

  /// Does not wait. True once the server has stopped; until then, the destructor waits up to 100 ms for it.
  bool stop() {
    is_stopping_ = true;
    return has_stopped_;
  }

 private:
  /// A client that connects holds up to a dozen for a moment.
  static constexpr std::size_t connections = 160;

  static relay::Settings with_one_room(relay::Settings settings) {
    settings.max_rooms = 1;
    settings.first_player_hosts = true;
    return settings;
  }

  Duration step() {
    if (is_stopping_) {
      if (!has_stopped_) service_.shut_down(clock_.now());
      has_stopped_ = true;
      return os::Worker::until_woken;
    }
    if (clock_.is_held()) return std::chrono::milliseconds{2};
    service_.step([this] { return clock_.now(); });
    return {};
  }

  os::HoldableClock clock_;
  Service service_;
  std::uint16_t port_;
  std::atomic<bool> is_stopping_ = false;
  std::atomic<bool> has_stopped_ = false;
  std::optional<os::Worker> worker_;
};

}  // namespace forestep::service
