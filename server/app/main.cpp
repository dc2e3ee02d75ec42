#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "server/service/replay_folder.hpp"
#include "server/service/service.hpp"
#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"
#include "shared/net/enet_client.hpp"
#include "shared/os/process.hpp"
#include "shared/os/program.hpp"

namespace forestep {
namespace {

struct ServerOptions {
  std::string bind = "127.0.0.1";
  std::uint16_t port = net::default_port;
  std::size_t players = 2;
  std::string map = "arena";
  std::uint64_t seed = 1;
  bool once = false;
  std::optional<std::string> replays;
};

protocol::OpenRecorder recording_into(const std::string& folder, const relay::Log& log) {
  try {
    os::prepare_folder(folder);
  } catch (const BadInput& fault) {
    throw BadInput(fmt::format("--replays: {}", fault.what()));
  }
  return service::ReplayFolder(folder, service::ReplayFolder::Keeping::everything,
                               [log](const std::string& line) {
                                 log({"recording", line, relay::Severity::warning});
                               });
}

relay::Settings relay_settings(const ServerOptions& options) {
  relay::Settings settings = service::settings_for_map(options.map);
  if (settings.players < options.players) {
    throw BadInput(fmt::format("--players {}: {} has room for only {}", options.players,
                               printable(options.map), settings.players));
  }
  settings.players = options.players;
  settings.seed = options.seed;
  const auto logger = spdlog::stderr_logger_mt("relay");
  logger->set_pattern("%Y-%m-%d %H:%M:%S.%e %l: %v");
  settings.log = [logger](const relay::Event& event) {
    logger->log(event.severity == relay::Severity::warning ? spdlog::level::warn : spdlog::level::info, "{}",
                event.sentence);
  };
  if (options.replays) settings.open_recorder = recording_into(*options.replays, settings.log);
  return settings;
}

int serve(const ServerOptions& options) {
  relay::Settings settings = relay_settings(options);
  os::catch_stop_signals();
  service::Service server(std::move(settings), options.bind, options.port, net::max_peers);

  fmt::print("listening on {}:{}\n", options.bind, server.port());
  if (options.bind.starts_with("127.") || options.bind == "localhost") {
    fmt::print("Only this machine can join. For others, start with --bind 0.0.0.0 and open UDP port {}.\n",
               server.port());
  }
  std::fflush(stdout);

  server.run([&](const relay::Relay& relay) {
    return os::stop_requested() || (options.once && relay.first_match_is_over());
  });
  return 0;
}

}  // namespace
}  // namespace forestep

// NOLINTNEXTLINE(bugprone-exception-escape): only a mistake in declaring a flag throws outside run_program
int main(int argc, char** argv) {
  using namespace forestep;
  ServerOptions options;
  CLI::App flags("The relay of Forestep: it seals the players' commands into 15 frames a second.",
                 "forestep-server");
  flags.option_defaults()->always_capture_default();
  flags.add_option("--bind", options.bind, "IPv4 address to listen on; 0.0.0.0 lets other machines join");
  flags.add_option("--port", options.port, "UDP port; 0 picks a free one")->check(os::whole_number(0, 65535));
  flags
      .add_option(
          "--players", options.players,
          "A room's match starts when this many people are in it and ready; bots take the other seats")
      ->check(os::whole_number(1, max_seats));
  flags.add_option("--map", options.map, "A map's name (arena, duel, yard, field) or file, for new rooms");
  flags.add_option("--seed", options.seed, "Of the matches' random numbers")
      ->check(os::whole_number(0, UINT64_MAX));
  flags.add_flag("--once", options.once, "Exit when the first match is over");
  flags.add_option("--replays", options.replays, "Record each match in this folder, as one .fsreplay file")
      ->type_name("DIR");
  return os::run_program(flags, argc, argv, [&] { return serve(options); });
}
