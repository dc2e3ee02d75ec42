#include "client/match_source/open_session.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "client/storage/log.hpp"
#include "server/relay/log_event.hpp"
#include "shared/os/addresses.hpp"
#include "shared/os/process.hpp"

namespace forestep::source {
namespace {

constexpr const char* loopback = "127.0.0.1";

std::string invitation_to(std::uint16_t port, bool admits_other_machines) {
  constexpr std::size_t max_addresses_shown = 2;
  if (!admits_other_machines) return fmt::format("Only this machine can join, at {}:{}", loopback, port);
  std::vector<std::string> addresses = os::interface_addresses();
  if (addresses.empty()) addresses.emplace_back("this machine's address");
  addresses.resize(std::min(addresses.size(), max_addresses_shown));
  for (std::string& address : addresses) address += fmt::format(":{}", port);
  return fmt::format("Friends type {}  ·  open UDP port {}", fmt::join(addresses, " or "), port);
}

std::unique_ptr<ServerSession> with_own_server(SourceOptions options, relay::Settings settings,
                                               const std::string& address = loopback,
                                               std::uint16_t port = 0) {
  settings.waits_until_full = false;
  settings.log = [](const relay::LogEvent& event) {
    const auto write = event.severity == relay::Severity::warning ? storage::log_warning : storage::log_info;
    write("own server: " + event.sentence);
  };
  settings.seed = static_cast<std::uint64_t>(os::now().count());
  auto server = std::make_unique<service::EmbeddedServer>(std::move(settings), address, port);
  options.server = {loopback, server->port()};
  options.identity.spectates = false;
  return std::make_unique<ServerSession>(std::move(options), std::move(server));
}

}  // namespace

std::unique_ptr<ServerSession> open_session(SourceOptions options) {
  return std::make_unique<ServerSession>(std::move(options));
}

std::unique_ptr<ServerSession> open_session(SourceOptions options, const menu::JoinRoom& request) {
  options.server = net::parse_endpoint(request.address);
  options.identity.room = request.room;
  options.identity.password = request.password;
  options.identity.spectates = request.spectates;
  return open_session(std::move(options));
}

std::unique_ptr<ServerSession> open_session(SourceOptions options, const menu::Practise& request) {
  relay::Settings settings = service::settings_for_map(request.map);
  settings.players = 1;
  options.is_practice = true;
  options.identity.bot_level = request.bot_level;
  return with_own_server(std::move(options), std::move(settings));
}

std::unique_ptr<ServerSession> open_session(SourceOptions options, const menu::HostRoom& request) {
  options.identity.password = request.password;
  std::unique_ptr<ServerSession> hosted =
      with_own_server(std::move(options), service::settings_for_map(request.map),
                      request.admits_other_machines ? "0.0.0.0" : loopback, request.port);
  hosted->invitation = invitation_to(request.port, request.admits_other_machines);
  return hosted;
}

std::unique_ptr<ServerSession> open_session(SourceOptions options, const relay::Continuation& moment) {
  options.is_practice = true;
  options.identity.is_always_ready = true;
  options.identity.hero.clear();
  options.trace.reset();  // it is the replay's
  return with_own_server(std::move(options),
                         {.players = 1, .content = moment.setup.content, .continuation = moment});
}

}  // namespace forestep::source
