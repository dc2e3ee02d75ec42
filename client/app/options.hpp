#pragma once

#include <memory>
#include <optional>
#include <string>

#include "client/match_source/match_source.hpp"
#include "shared/replay/playback.hpp"

namespace forestep::app {

/// The command line, as typed.
struct Flags {
  std::optional<std::string> connect;
  session::Identity identity;  ///< in part: `check_flags` adds the rest
  std::optional<std::string> name;
  std::optional<std::string> room;
  std::optional<std::string> server_key;
  std::optional<std::string> team;
  std::optional<std::string> map;
  std::optional<int> bots;
  std::string prediction = "exact";
  std::string remote = "hybrid";
  std::string log_level = "info";
  std::optional<std::string> net;
  std::optional<std::string> tuning;
  std::optional<std::string> script;
  std::optional<std::string> trace;
  std::optional<std::string> record;
  std::optional<std::string> record_link;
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
  bool quick = false;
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
  source::SourceOptions source;
  std::shared_ptr<replay::Playback> replay;

  [[nodiscard]] bool connects() const { return flags.connect || flags.quick; }
  [[nodiscard]] bool has_menu() const { return !connects() && !flags.replay; }

  /// Nobody may be there to read a message and press a key.
  [[nodiscard]] bool is_unattended() const { return flags.script || flags.autopilot || flags.seconds; }
};

/// Throws BadInput, naming the flag or the file and the cause. It leaves every file as it was.
Options check_flags(const Flags& flags);

}  // namespace forestep::app
