#pragma once

#include "tools/lab/common/command.hpp"
#include "tools/lab/replays/replay_costs.hpp"

namespace forestep::lab {

struct ReplaysCommand : ReportCommand {
  static constexpr const char* name = "replays";
  static constexpr const char* purpose = "Measure the size of replays of ten players, and their playback";

  Names players{player_kinds.begin(), player_kinds.end()};
  int minutes = 20;
  std::string folder;

  void declare(CLI::App& command) {
    command.add_option("--players", players, "How they play")->delimiter(',')->check(CLI::IsMember(players));
    command.add_option("--minutes", minutes, "Of each match")->check(os::whole_number(1, 120));
    command.add_option("--keep", folder, "Write the replays into this folder")->type_name("DIR");
  }

  [[nodiscard]] CommandResult run() const {
    return {replay_costs_report(players, minutes, folder, show_progress)};
  }
};

}  // namespace forestep::lab
