#pragma once

#include "tools/lab/common/command.hpp"
#include "tools/lab/common/seeds.hpp"
#include "tools/lab/soak/soak.hpp"

namespace forestep::lab {

struct SoakCommand : ReportCommand {
  static constexpr const char* name = "soak";
  static constexpr const char* purpose =
      "Put ten-client matches through loss, outages, restarts and desyncs, and check them";

  std::string map = "arena";
  std::string seeds = usual_seeds;
  int seconds = 120;
  bool whole = false;

  void declare(CLI::App& command) {
    command.add_option("--map", map, "The name or file of a map for five against five")
        ->type_name("NAME_OR_FILE");
    command.add_option("--seeds", seeds, "One match for each");
    command.add_option("--seconds", seconds, "Of each match")->check(os::whole_number(1, 3600));
    command.add_flag("--whole", whole, "Play each match until a core falls");
  }

  [[nodiscard]] CommandResult run() const {
    const auto span = whole ? std::nullopt : std::optional<Duration>(std::chrono::seconds{seconds});
    const std::vector<SoakMatch> matches = soak(bundle_of(map), parse_seeds(seeds), span, show_progress);
    const bool all_held =
        std::ranges::all_of(matches, [](const SoakMatch& match) { return match.fault.empty(); });
    return {soak_report(matches), all_held ? 0 : 1};
  }
};

}  // namespace forestep::lab
