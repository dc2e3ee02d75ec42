#include "client/app/options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cerrno>
#include <cstring>
#include <fstream>

#include "client/input/script_text.hpp"
#include "client/match/replay_viewer.hpp"
#include "client/match_source/open_session.hpp"
#include "client/storage/log.hpp"
#include "client/storage/replay_files.hpp"
#include "server/service/service.hpp"
#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"
#include "shared/net/link_file.hpp"
#include "shared/os/files.hpp"
#include "shared/os/process.hpp"
#include "shared/os/spooler.hpp"

namespace forestep::app {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_tuning_bytes = std::size_t{64} << 10;

/// Puts the flag's name before whatever `check` finds wrong.
auto for_flag(std::string_view flag, const auto& check) {
  try {
    return check();
  } catch (const BadInput& fault) {
    throw BadInput(fmt::format("{}: {}", flag, fault.what()));
  }
}

void check_name(std::string_view flag, const std::string& name) {
  if (protocol::is_valid_name(name)) return;
  throw BadInput(fmt::format("{}: '{}' is not 1 to {} bytes of printable, visible text", flag,
                             printable(name), protocol::max_name_bytes));
}

session::Identity identity_of(const Flags& flags, const std::string& invited_to) {
  session::Identity identity = flags.identity;
  identity.name = flags.name.value_or(identity.name);
  check_name("--name", identity.name);
  identity.room = flags.room.value_or(invited_to.empty() ? identity.room : invited_to);
  check_name(flags.room ? "--room" : "--connect", identity.room);
  if (flags.quick) identity.room = identity.password = "";
  if (identity.password.size() > protocol::max_password_bytes)
    throw BadInput(
        fmt::format("--password: longer than the limit of {} bytes", protocol::max_password_bytes));
  if (flags.patience) identity.patience = std::chrono::seconds{*flags.patience};
  if (flags.team && flags.team != "blue" && flags.team != "orange") {
    throw BadInput(fmt::format("--team: '{}' is neither blue nor orange", printable(*flags.team)));
  }
  if (flags.team) identity.pick.team = flags.team == "blue" ? 0 : 1;
  identity.is_always_ready = flags.headless || flags.script || flags.autopilot;
  identity.wants_countdown = !flags.headless && !flags.script;
  identity.bot_level = static_cast<std::uint8_t>(
      flags.bots.value_or(identity.is_always_ready ? 0 : protocol::usual_bot_level));
  return identity;
}

bool is_same_file(const std::optional<std::string>& a, const std::optional<std::string>& b) {
  std::error_code error;
  return a && b && !fs::is_other(*a, error) &&
         fs::weakly_canonical(fs::absolute(*a, error), error) ==
             fs::weakly_canonical(fs::absolute(*b, error), error) &&
         !error;
}

void check_output(std::string_view flag, const std::optional<std::string>& path, const Flags& flags) {
  if (!path) return;
  const auto fault = [&](std::string_view cause) {
    return BadInput(fmt::format("{}: cannot write '{}': {}", flag, printable(*path), cause));
  };
  for (const auto* other : {&flags.script, &flags.tuning, &flags.replay, &flags.trace, &flags.screenshot,
                            &flags.net, &flags.record_link}) {
    if (other != &path && is_same_file(path, *other)) throw fault("another flag names the same file");
  }
  std::error_code ignored;
  if (fs::is_fifo(*path, ignored)) return;  // a trial would end its reader
  const bool existed = fs::exists(fs::symlink_status(*path, ignored));
  if (!std::ofstream(*path, std::ios::app)) throw fault(std::strerror(errno));
  if (!existed) fs::remove(*path, ignored);
}

std::shared_ptr<replay::Playback> replay_of(const Flags& flags) {
  const auto& speeds = match::ReplayViewer::speeds;
  if (flags.speed && std::ranges::count(speeds, *flags.speed) == 0)
    throw BadInput(fmt::format("--speed: {} is not one of {:g}", *flags.speed, fmt::join(speeds, ", ")));
  std::shared_ptr<replay::Playback> playback = storage::open_replay(*flags.replay);
  if (flags.as_played && !playback->replay().sight)
    throw BadInput(fmt::format("--as-played: {} was not recorded by a player", playback->replay().name));
  return playback;
}

}  // namespace

Options check_flags(const Flags& flags) {
  source::SourceOptions source{.trace = flags.trace,
                               .quit_after_s = flags.seconds,
                               .autopilot = flags.autopilot,
                               .records = !flags.no_record,
                               .record_folder = flags.record,
                               .link_file = flags.record_link,
                               .inject_desync_after_s = flags.inject_desync,
                               .from_s = flags.from,
                               .speed = flags.speed.value_or(1),
                               // The overlays are about prediction, which only the player had.
                               .as_played = flags.as_played || flags.overlay};
  std::optional<net::ServerKey> key;
  if (flags.server_key)
    key = for_flag("--server-key", [&] { return net::parse_server_key(*flags.server_key); });
  source.server =
      for_flag("--connect", [&] { return source::server_at(flags.connect.value_or("127.0.0.1"), key); });
  source.identity = identity_of(flags, source.server.room);
  if (flags.window && flags.window != "left" && flags.window != "right") {
    throw BadInput(fmt::format("--window: '{}' is neither left nor right", printable(*flags.window)));
  }

  view::Choices& choices = source.choices;
  choices.mode = for_flag("--prediction", [&] { return tuning::mode_named(flags.prediction); });
  choices.strategy = for_flag("--remote", [&] { return tuning::strategy_named(flags.remote); });
  if (flags.tuning)
    choices.tuning = tuning::parse_tuning({*flags.tuning, os::read_file(*flags.tuning, max_tuning_bytes)});
  if (flags.net) choices.tuning.link = for_flag("--net", [&] { return net::open_link(*flags.net); });
  if (choices.tuning.link.up.recording || choices.tuning.link.down.recording)
    choices.recorded_link = choices.tuning.link;
  if (flags.script == "-") {
    source.live_script = std::make_shared<input::LiveScript>(os::read_waiting_stdin, storage::warn);
  } else if (flags.script) {
    source.script = input::parse_script(os::read_file(*flags.script, input::max_script_bytes), *flags.script);
  }

  if (flags.map) for_flag("--map", [&] { service::settings_for_map(*flags.map); });
  std::shared_ptr<replay::Playback> playback = flags.replay ? replay_of(flags) : nullptr;

  check_output("--trace", flags.trace, flags);
  check_output("--screenshot", flags.screenshot, flags);
  check_output("--record-link", flags.record_link, flags);
  check_output("--demo", flags.demo, flags);
  if (flags.record && !flags.no_record) for_flag("--record", [&] { os::prepare_folder(*flags.record); });
  return {flags, std::move(source), std::move(playback)};
}

}  // namespace forestep::app
