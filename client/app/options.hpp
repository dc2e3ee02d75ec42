#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "client/input/script.hpp"
#include "client/match/game.hpp"
#include "shared/net/enet_client.hpp"
#include "shared/replay/playback.hpp"

namespace forestep::app {

/// The command line, as typed.
struct Flags {
  std::optional<std::string> connect;
  session::Identity identity;  ///< `check_flags` completes it from the next three
  std::optional<std::string> name;
  std::optional<std::string> team;
  std::optional<int> bots;
  std::string prediction = "exact";
  std::string remote = "hybrid";
  std::optional<std::string> net;
  std::optional<std::string> tuning;
  std::optional<std::string> script;
  std::optional<std::string> trace;
  std::optional<std::string> record;
  std::optional<std::string> screenshot;
  std::optional<std::string> demo;
  std::optional<std::string> replay;
  std::optional<int> from;
  std::optional<float> speed;
  bool as_played = false;
  std::optional<std::string> window;
  std::optional<int> fps;
  std::optional<int> seconds;
  std::optional<int> patience;
  std::optional<int> inject_desync;
  std::optional<std::size_t> pad;
  bool benchmark = false;
  bool headless = false;
  bool autopilot = false;
  bool overlay = false;
  bool no_focus = false;
  bool no_record = false;
};

/// The flags once they have been checked, with their files read.
struct Options {
  Flags flags;
  net::Endpoint server;
  view::Choices choices;
  std::optional<input::Script> script;
  std::shared_ptr<replay::Playback> replay;
  bool is_practice = false;  ///< alone with bots, on a server of its own

  /// Nobody may be there to read a message and press a key.
  [[nodiscard]] bool is_unattended() const { return script || flags.autopilot || flags.seconds; }
};

/// Throws BadInput, naming the flag or the file and the cause. It leaves every file as it was.
Options check_flags(const Flags& flags);

}  // namespace forestep::app
