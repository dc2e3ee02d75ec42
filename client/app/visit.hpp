#pragma once

#include "client/app/client.hpp"
#include "client/ui/menu/state.hpp"
#include "server/service/embedded_server.hpp"

namespace forestep::app {

/// A Client, with the server that it brings along when it practises or hosts. Each constructor throws
/// std::runtime_error with a sentence for the player.
class Visit {
 public:
  /// To the server that the options name.
  explicit Visit(Options options);
  Visit(Options options, const menu::Practise& request);
  Visit(Options options, const menu::HostRoom& request);
  Visit(Options options, const menu::JoinRoom& request);
  Visit(Options options, const relay::Continuation& moment);

  /// Nothing until the map is known, or if it has no teams.
  [[nodiscard]] std::optional<menu::Lobby> lobby() const;

  [[nodiscard]] Client& client() { return *client_; }

 private:
  void serve(relay::Settings settings, const std::string& address, std::uint16_t port);

  Options options_;
  std::string invitation_;
  std::optional<service::EmbeddedServer> server_;
  std::optional<Client> client_;
};

}  // namespace forestep::app
