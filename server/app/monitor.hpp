#pragma once

#include <memory>

#include "server/relay/relay.hpp"
#include "shared/os/daemon.hpp"

namespace forestep::server {

/// Serves /metrics and /healthz on 127.0.0.1. Its threads see only copies of the relay's figures.
class Monitor {
 public:
  /// Throws std::runtime_error, naming the cause, if the port cannot be had. Port 0 picks a free one.
  Monitor(const std::string& address, std::uint16_t port);
  ~Monitor();

  [[nodiscard]] std::uint16_t port() const { return port_; }

  /// Call it in every round of the relay's loop. It copies up to ten times a second, and never waits.
  void observe(const relay::Relay& relay, std::optional<bool> reaches_nomad, Time now);

 private:
  struct Site;
  std::shared_ptr<Site> site_;
  std::uint16_t port_;
  Time next_reading_{0};
  os::ExpendableThread listener_;
};

}  // namespace forestep::server
