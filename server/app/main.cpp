#include "server/app/monitor.hpp"
#include "server/fleet/fleet.hpp"
#include "server/hosting/config.hpp"
#include "server/hosting/event_log.hpp"
#include "server/service/key_file.hpp"
#include "server/service/replay_folder.hpp"
#include "server/service/service.hpp"
#include "shared/net/websocket/websocket_server.hpp"
#include "shared/os/files.hpp"
#include "shared/os/process.hpp"
#include "shared/os/program.hpp"
#include "shared/os/worker.hpp"

namespace forestep::server {
namespace {

using hosting::Config;

/// Gives each setting its flag.
struct FlagMaker {
  CLI::App& flags;

  void operator()(std::string_view key, auto& value, const hosting::Whole& range, const char* help) const {
    add(key, value, range.shown_as, help)->check(os::whole_number(range.least, range.most));
  }
  void operator()(std::string_view key, auto& value, const hosting::Text& text, const char* help) const {
    add(key, value, text.shown_as, help);
  }
  void operator()(std::string_view key, std::string& value, const hosting::OneOf& choice,
                  const char* help) const {
    add(key, value, "NAME", help)
        ->check(CLI::IsMember(std::vector<std::string>(choice.names.begin(), choice.names.end())));
  }
  void operator()(std::string_view key, bool& value, const hosting::Switch& /*either*/,
                  const char* help) const {
    flags.add_flag(hosting::flag_of(key), value, help);
  }

  CLI::Option* add(std::string_view key, auto& value, std::string_view shown_as, const char* help) const {
    return flags.add_option(hosting::flag_of(key), value, help)->type_name(std::string(shown_as));
  }
};

protocol::OpenRecorder recording_into(const std::string& folder, const relay::LogSink& log) {
  try {
    os::prepare_folder(folder);
  } catch (const BadInput& fault) {
    throw hosting::BadSetting("replays", fault.what());
  }
  return service::ReplayFolder(folder, service::ReplayFolder::Keeping::everything,
                               [log](const std::string& line) {
                                 log({"recording_failed", line, relay::Severity::warning});
                               });
}

protocol::Key secret_key_for(const Config& config, const relay::LogSink& log) {
  try {
    if (config.key_file) return service::load_or_create_key(*config.key_file);
    return service::usual_key([&](const std::string& line) {
      log({"key_not_kept", line + "; choose a place with --key-file", relay::Severity::warning});
    });
  } catch (const BadInput& fault) {
    if (!config.key_file) throw;
    throw hosting::BadSetting("key_file", fault.what());
  }
}

std::shared_ptr<fleet::Fleet> fleet_for(const Config& config, const relay::LogSink& log) {
  try {
    return std::make_shared<fleet::Fleet>(fleet::nomad_at(*config.nomad), fleet::own_allocation(), log);
  } catch (const BadInput& fault) {
    throw hosting::BadSetting("nomad", fault.what());
  }
}

void announce(const Config& config, const service::Service& server, const std::optional<Monitor>& monitor,
              std::uint16_t websocket_port) {
  const std::uint16_t port = server.port();
  fmt::print("listening on {}:{}\n", config.bind, port);
  if (monitor) fmt::print("metrics on http://{}:{}/metrics\n", config.metrics_bind, monitor->port());
  if (websocket_port != 0) fmt::print("websocket on {}:{}\n", config.bind, websocket_port);
  fmt::print("server key {}\n", net::to_text(server.public_key()));
  for (const net::Endpoint& address : service::invitations({config.bind, port, server.public_key()}))
    fmt::print("players join at {}\n", net::to_text(address));
  if (config.bind.starts_with("127.") || config.bind == "localhost")
    fmt::print("Only this machine can join. For others, start with --bind 0.0.0.0 and open UDP port {}.\n",
               port);
  std::fflush(stdout);
}

int serve(const Config& config) {
  os::catch_daemon_signals();
  // These two outlive the relay, so that the replays are closed before anything waits for them.
  hosting::EventLog log(config.log_format == "json" ? hosting::LogFormat::json : hosting::LogFormat::text,
                        config.log_level, os::write_to_stderr);
  std::optional<Monitor> monitor;

  relay::Settings settings = hosting::relay_settings(config);
  settings.log = [&log](const relay::LogEvent& event) { log.add(event); };
  if (config.replays) settings.open_recorder = recording_into(*config.replays, settings.log);
  const std::shared_ptr<fleet::Fleet> fleet = config.nomad ? fleet_for(config, settings.log) : nullptr;
  settings.directory = fleet;
  const relay::LogSink sink = settings.log;
  const protocol::Key secret_key = secret_key_for(config, settings.log);
  service::Service server(std::move(settings), config.bind, static_cast<std::uint16_t>(config.port),
                          net::max_peers, secret_key);
  if (config.metrics_port)
    monitor.emplace(config.metrics_bind, static_cast<std::uint16_t>(*config.metrics_port));
  net::WebSocketServer websockets;
  if (config.websocket_port) {
    websockets = net::listen_for_websockets(config.bind, static_cast<std::uint16_t>(*config.websocket_port),
                                            server.peers_per_address());
    server.add_transport(std::move(websockets.transport));
  }
  std::optional<os::Worker> fleet_worker;
  if (fleet) {
    fleet->set_address({"", config.advertise.value_or(config.bind), server.port(), websockets.port});
    fleet_worker.emplace([fleet] { return fleet->step(os::now()); });
  }
  // On loopback, only a test has a crowd.
  if (const auto warning = server.warning(); warning && !config.bind.starts_with("127."))
    sink({"small_buffer", *warning, relay::Severity::warning});
  announce(config, server, monitor, websockets.port);
  log.debug("started",
            fmt::format("version {}, map {}, {} players a room, seed {}, assets in {}", FORESTEP_VERSION,
                        config.map, config.players, config.seed, os::asset_directory().string()));

  server.run([&](relay::Relay& relay) {
    const os::Stop stop = os::stop_wanted();
    if (stop == os::Stop::gently) relay.drain(std::chrono::seconds{config.drain_deadline_s}, os::now());
    if (monitor)
      monitor->observe(relay, fleet ? std::optional(fleet->reaches_nomad()) : std::nullopt, os::now());
    return stop == os::Stop::at_once || relay.has_drained() || (config.once && relay.first_match_is_over());
  });
  return 0;
}

}  // namespace
}  // namespace forestep::server

// NOLINTNEXTLINE(bugprone-exception-escape): only a mistake in declaring a flag throws outside run_program
int main(int argc, char** argv) {
  using namespace forestep;
  os::prepare_process();
  hosting::Config config;
  std::optional<std::string> config_path;
  CLI::App flags("The relay of Forestep: it seals the players' commands into 15 frames a second.",
                 "forestep-server");
  flags.footer("SIGTERM lets running matches end first. A second one, or Ctrl-C, stops the server at once.");
  flags.option_defaults()->always_capture_default();
  flags.add_option("--config", config_path, "A TOML file of these settings, with _ for -; flags override it")
      ->type_name("FILE");
  hosting::Config::settings(config, server::FlagMaker{flags});

  return os::run_program(flags, argc, argv, [&] {
    std::optional<hosting::ConfigFile> file;
    if (config_path) {
      file.emplace(content::TextFile{*config_path, os::read_file(*config_path, content::max_file_bytes)});
      config = file->config();
      flags.parse(argc, argv);  // again, over the file's values
    }
    try {
      return server::serve(config);
    } catch (const hosting::BadSetting& fault) {
      const std::string flag = hosting::flag_of(fault.key);
      if (file && file->sets(fault.key) && flags.count(flag) == 0) file->blame(fault);
      throw BadInput(fmt::format("{}: {}", flag, fault.what()));
    }
  });
}
