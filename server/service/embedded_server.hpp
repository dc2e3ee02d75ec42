#pragma once

#include <atomic>
#include <thread>

#include "server/service/service.hpp"

namespace forestep::service {

/// A server inside a client, on a thread of its own, for as long as this lives. It has one room.
class EmbeddedServer {
 public:
  /// Throws as Service does.
  EmbeddedServer(relay::Settings settings, const std::string& address, std::uint16_t port);
  ~EmbeddedServer();
  EmbeddedServer(const EmbeddedServer&) = delete;
  EmbeddedServer& operator=(const EmbeddedServer&) = delete;

  [[nodiscard]] std::uint16_t port() const { return port_; }

 private:
  Service service_;
  std::uint16_t port_;
  std::atomic<bool> stopping_ = false;
  std::thread thread_;
};

}  // namespace forestep::service
