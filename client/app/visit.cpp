#include "client/app/visit.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "shared/os/addresses.hpp"
#include "shared/os/process.hpp"

namespace forestep::app {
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

}  // namespace

Visit::Visit(Options options) : options_(std::move(options)) {
  client_.emplace(options_);
}

Visit::Visit(Options options, const menu::Practise& request) : options_(std::move(options)) {
  relay::Settings settings = service::settings_for_map(request.map);
  settings.players = 1;
  options_.is_practice = true;
  options_.flags.identity.bot_level = request.bot_level;
  serve(std::move(settings), loopback, 0);
}

Visit::Visit(Options options, const menu::HostRoom& request)
    : options_(std::move(options)), invitation_(invitation_to(request.port, request.admits_other_machines)) {
  options_.flags.identity.password = request.password;
  serve(service::settings_for_map(request.map), request.admits_other_machines ? "0.0.0.0" : loopback,
        request.port);
}

Visit::Visit(Options options, const menu::JoinRoom& request) : options_(std::move(options)) {
  options_.server = net::parse_endpoint(request.address);
  options_.flags.identity.room = request.room;
  options_.flags.identity.password = request.password;
  options_.flags.identity.spectates = request.spectates;
  client_.emplace(options_);
}

Visit::Visit(Options options, const relay::Continuation& moment) : options_(std::move(options)) {
  options_.is_practice = true;
  options_.flags.identity.is_always_ready = true;
  options_.flags.identity.hero.clear();
  options_.flags.trace.reset();  // it is the replay's
  serve({.players = 1, .content = moment.setup.content, .continuation = moment}, loopback, 0);
}

void Visit::serve(relay::Settings settings, const std::string& address, std::uint16_t port) {
  options_.flags.identity.spectates = false;
  settings.waits_until_full = false;
  settings.seed = static_cast<std::uint64_t>(os::now().count());
  options_.server = {loopback, server_.emplace(std::move(settings), address, port).port()};
  client_.emplace(options_);
}

std::optional<menu::Lobby> Visit::lobby() const {
  const match::SessionStatus& status = client_->status();
  if (status.phase == session::Phase::failed || !status.has_rules || status.roster.names.empty() ||
      status.roster.is_spectator || client_->game.rules().team_size == 0)
    return std::nullopt;
  menu::Lobby lobby = menu::lobby_of(client_->game.rules(), status.roster, status.lobby_choices);
  lobby.room = options_.flags.identity.room;
  lobby.is_practice = options_.is_practice;
  lobby.invitation = invitation_;
  lobby.chat = status.chat;
  return lobby;
}

}  // namespace forestep::app
