#include "client/match_source/open_session.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

#include "client/storage/log.hpp"
#include "server/relay/log_event.hpp"
#include "server/service/key_file.hpp"
#include "shared/content/bundle.hpp"
#include "shared/core/bad_input.hpp"
#include "shared/os/files.hpp"
#include "shared/os/process.hpp"

namespace forestep::source {
namespace {

constexpr const char* loopback = "127.0.0.1";

std::string invitation_to(const std::vector<net::Endpoint>& endpoints, bool admits_other_machines) {
  const std::uint16_t port = endpoints.front().port;
  if (!admits_other_machines) return fmt::format("Only this machine can join, at {}:{}", loopback, port);
  std::vector<std::string> addresses;
  addresses.reserve(endpoints.size());
  for (const net::Endpoint& endpoint : endpoints)
    addresses.push_back(fmt::format("{}:{}", endpoint.host, port));
  return fmt::format("Friends type {}  ·  open UDP port {}", fmt::join(addresses, " or "), port);
}

relay::Settings with_new_seed(relay::Settings settings) {
  settings.seed = static_cast<std::uint64_t>(os::now().count());
  return settings;
}

/// Where a key of the old list is in the new one, which a modder may have changed.
std::uint8_t moved_index(std::uint8_t index, const std::vector<std::string>& before,
                         const std::vector<std::string>& now) {
  const auto found = index < before.size() ? std::ranges::find(now, before[index]) : now.end();
  return found != now.end() ? static_cast<std::uint8_t>(found - now.begin()) : protocol::Pick::any;
}

std::unique_ptr<ServerSession> with_own_server(SourceOptions options, relay::Settings settings,
                                               const std::string& address = loopback, std::uint16_t port = 0,
                                               const protocol::Key& secret_key = protocol::random_key()) {
  settings.waits_until_full = false;
  settings.log = [](const relay::LogEvent& event) {
    const auto write = event.severity == relay::Severity::warning ? storage::log_warning : storage::log_info;
    write("own server: " + event.sentence);
  };
  auto server = std::make_unique<service::EmbeddedServer>(std::move(settings), address, port, secret_key);
  options.server = {loopback, server->port(), server->public_key()};
  options.identity.spectates = false;
  if (options.identity.room.empty()) options.identity.room = session::Identity{}.room;
  return std::make_unique<ServerSession>(std::move(options), std::move(server));
}

}  // namespace

net::Endpoint server_at(const std::string& address, const std::optional<net::ServerKey>& required_key) {
  net::Endpoint server = net::parse_endpoint(address);
  if (server.key && required_key && server.key != required_key)
    throw BadInput("the address has another key than --server-key");
  if (required_key) server.key = required_key;
  return server;
}

std::unique_ptr<ServerSession> open_session(SourceOptions options) {
  return std::make_unique<ServerSession>(std::move(options));
}

std::unique_ptr<ServerSession> open_session(SourceOptions options, const menu::JoinRoom& request) {
  options.server = server_at(request.address, options.server.key);
  options.identity.room = request.room;  // empty for a quick match
  options.identity.password = request.password;
  options.identity.spectates = request.spectates;
  return open_session(std::move(options));
}

std::unique_ptr<ServerSession> open_session(SourceOptions options, const menu::Practise& request) {
  options.practice_map = os::expand_home(request.map);
  relay::Settings settings = with_new_seed(service::settings_for_map(options.practice_map));
  settings.players = 1;
  options.is_practice = true;
  options.identity.bot_level = request.bot_level;
  return with_own_server(std::move(options), std::move(settings));
}

std::unique_ptr<ServerSession> open_session(SourceOptions options, menu::TakeLesson /*request*/) {
  options.is_lesson = true;
  options.identity.hero = "ranger";
  options.identity.pick = {.team = 0, .spell = 0};
  options.identity.starts_ready = true;
  return open_session(std::move(options), menu::Practise{"duel", 1});
}

std::unique_ptr<ServerSession> reload_practice(ServerSession& practice) {
  SourceOptions options = practice.options();
  options.choices = practice.choices();
  relay::Settings settings = service::settings_for_map(options.practice_map);
  const protocol::Roster& roster = practice.status().roster;
  settings.players = 1;
  settings.seed = roster.seed;  // which chooses the bots' heroes

  const sim::Rules& before = practice.rules();
  const sim::Rules now = content::parse_rules(content::read_bundle(settings.content));
  const protocol::Pick wish = roster.standings.front().pick;
  session::Identity& identity = options.identity;
  identity.pick = {wish.team, moved_index(wish.hero, session::hero_keys(before), session::hero_keys(now)),
                   moved_index(wish.spell, session::spell_keys(before), session::spell_keys(now))};
  identity.hero.clear();
  identity.spell.clear();
  identity.bot_level = roster.bot_level;
  identity.starts_ready = true;
  return with_own_server(std::move(options), std::move(settings));
}

std::unique_ptr<ServerSession> open_session(SourceOptions options, const menu::HostRoom& request) {
  options.identity.password = request.password;
  options.is_host = true;
  const std::string address = request.admits_other_machines ? "0.0.0.0" : loopback;
  const protocol::Key secret_key = service::usual_key(storage::warn);
  std::unique_ptr<ServerSession> hosted =
      with_own_server(std::move(options), with_new_seed(service::settings_for_map(request.map)), address,
                      request.port, secret_key);
  const std::vector<net::Endpoint> endpoints =
      service::invitations({address, request.port, secure::KeyPair(secret_key).public_key});
  hosted->invitation = invitation_to(endpoints, request.admits_other_machines);
  hosted->address_for_friends = endpoints.front();
  return hosted;
}

std::unique_ptr<ServerSession> open_session(SourceOptions options, const relay::Continuation& moment) {
  options.is_practice = true;
  options.identity.is_always_ready = true;
  options.identity.wants_countdown = false;  // this match has had its first frame
  options.identity.hero.clear();
  options.identity.spell.clear();
  options.trace.reset();  // it is the replay's
  return with_own_server(
      std::move(options),
      with_new_seed({.players = 1, .content = moment.setup.content, .continuation = moment}));
}

}  // namespace forestep::source
