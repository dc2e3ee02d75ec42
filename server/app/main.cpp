#include "server/app/monitor.hpp"
#include "server/hosting/config.hpp"
#include "server/hosting/event_log.hpp"
#include "server/service/replay_folder.hpp"
#include "server/service/service.hpp"
#include "shared/os/files.hpp"
#include "shared/os/process.hpp"
#include "shared/os/program.hpp"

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

void announce(const Config& config, std::uint16_t port, const std::optional<Monitor>& monitor) {
  fmt::print("listening on {}:{}\n", config.bind, port);
  if (monitor) fmt::print("metrics on http://127.0.0.1:{}/metrics\n", monitor->port());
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
  service::Service server(std::move(settings), config.bind, static_cast<std::uint16_t>(config.port),
                          net::max_peers);
  if (config.metrics_port) monitor.emplace(static_cast<std::uint16_t>(*config.metrics_port));
  announce(config, server.port(), monitor);
  log.debug("started",
            fmt::format("version {}, map {}, {} players a room, seed {}, assets in {}", FORESTEP_VERSION,
                        config.map, config.players, config.seed, os::asset_directory().string()));

  server.run([&](relay::Relay& relay) {
    const os::Stop stop = os::stop_wanted();
    if (stop == os::Stop::gently) relay.drain(std::chrono::seconds{config.drain_deadline_s}, os::now());
    if (monitor) monitor->observe(relay, os::now());
    return stop == os::Stop::at_once || relay.has_drained() || (config.once && relay.first_match_is_over());
  });
  return 0;
}

}  // namespace
}  // namespace forestep::server

// NOLINTNEXTLINE(bugprone-exception-escape): only a mistake in declaring a flag throws outside run_program
int main(int argc, char** argv) {
  using namespace forestep;
  os::plug_closed_streams();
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
