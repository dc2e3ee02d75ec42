#pragma once

#include "tools/lab/bots/bots.hpp"
#include "tools/lab/common/command.hpp"
#include "tools/lab/common/seeds.hpp"

namespace forestep::lab {

struct BotsCommand : ReportCommand {
  static constexpr const char* name = "bots";
  static constexpr const char* purpose = "Play whole matches between bots";

  std::string map = "arena";
  std::string seeds = usual_seeds;
  std::vector<int> levels{2, 2};

  void declare(CLI::App& command) {
    command.add_option("--map", map, "The name or file of a map with teams")->type_name("NAME_OR_FILE");
    command.add_option("--seeds", seeds, "One match for each");
    command.add_option("--levels", levels, "BLUE,ORANGE, or one level for both")
        ->delimiter(',')
        ->expected(1, 2)
        ->check(CLI::Range(1, 3));
  }

  [[nodiscard]] CommandResult run() const {
    const content::LoadedMap loaded = content::load_map(map, os::asset_directory(), os::read_file);
    return {bots_report(loaded.rules, {levels.front(), levels.back()}, parse_seeds(seeds), show_progress)};
  }
};

}  // namespace forestep::lab
