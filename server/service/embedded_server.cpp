#include "server/service/embedded_server.hpp"

namespace forestep::service {
namespace {

/// A client that connects holds up to a dozen for a moment.
constexpr std::size_t embedded_connections = 160;

relay::Settings with_one_room(relay::Settings settings) {
  settings.max_rooms = 1;
  return settings;
}

}  // namespace

EmbeddedServer::EmbeddedServer(relay::Settings settings, const std::string& address, std::uint16_t port)
    : service_(with_one_room(std::move(settings)), address, port, embedded_connections),
      port_(service_.port()),
      thread_([this] { service_.run([this](const relay::Relay&) { return stopping_.load(); }); }) {}

EmbeddedServer::~EmbeddedServer() {
  stopping_ = true;
  thread_.join();
}

}  // namespace forestep::service
