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
  bool against_released = false;
  Names only;

  void declare(CLI::App& command) {
    command.add_option("--map", map, "The name or file of a map with teams")->type_name("NAME_OR_FILE");
    command.add_option("--seeds", seeds, "One match for each");
    command.add_option("--levels", levels, "BLUE,ORANGE, or one level for both")
        ->delimiter(',')
        ->expected(1, 2)
        ->check(CLI::Range(1, 3));
    command.add_flag(
        "--against-released", against_released,
        "One team thinks as the bots of release 0.1.0 did: orange for odd seeds, else blue. Both "
        "have the same heroes, spells and builds");
    command.add_option("--only", only, "Print only these tables")
        ->delimiter(',')
        ->check(CLI::IsMember(
            {"matches", "summary", "against_released", "heroes", "builds", "spells", "items", "casts"}));
    command.footer(
        "The win_pct of a hero or a build leaves out the matches in which both teams had that hero. That of "
        "an "
        "item is of the heroes who held it at the end, so a dear item, which the richer team has, looks "
        "better "
        "than it is.");
  }

  [[nodiscard]] CommandResult run() const {
    const content::LoadedMap loaded = content::load_map(map, os::asset_directory(), os::read_file);
    Report report = bots_report(loaded.rules, {{levels.front(), levels.back()}, against_released},
                                parse_seeds(seeds), show_progress);
    std::erase_if(report, [&](const ReportTable& table) {
      return !only.empty() && std::ranges::count(only, table.name) == 0;
    });
    return {report};
  }
};

}  // namespace forestep::lab
