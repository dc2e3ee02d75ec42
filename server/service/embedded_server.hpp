#pragma once

#include <atomic>
#include <thread>

#include "server/service/service.hpp"

namespace forestep::service {

/// A server inside a client, on a thread of its own, for as long as this lives. It has one room.
class EmbeddedServer {
 public:
  /// Throws as Service does.
  EmbeddedServer(relay::Settings settings, const std::string& address, std::uint16_t port)
      : service_(with_one_room(std::move(settings)), address, port, connections),
        port_(service_.port()),
        thread_([this] {
          service_.run([this](const relay::Relay&) { return is_stopping_.load(); });
          has_stopped_ = true;
        }) {}
  ~EmbeddedServer() {
    stop();
    thread_.join();
  }

  [[nodiscard]] std::uint16_t port() const { return port_; }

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
    return settings;
  }

  Service service_;
  std::uint16_t port_;
  std::atomic<bool> is_stopping_ = false;
  std::atomic<bool> has_stopped_ = false;
  std::thread thread_;
};

}  // namespace forestep::service
