#pragma once

#include <fmt/format.h>

#include "tools/lab/check/check.hpp"
#include "tools/lab/common/command.hpp"

namespace forestep::lab {

struct CheckCommand : ReportCommand {
  static constexpr const char* name = "check";
  static constexpr const char* purpose =
      "Name the first fault in each file of the game: map, hero, units, items, script and so on";

  Names files;

  void declare(CLI::App& command) {
    command
        .add_option("files", files,
                    "What ends in neither .toml nor .fsreplay is read as a link file or an input script")
        ->type_name("FILE")
        ->required();
  }

  /// Goes on past a bad file, so that one run names the first fault of each.
  [[nodiscard]] CommandResult run() const {
    ReportTable table{"files", {{"file"}, {"result"}}};
    ReportTable doubts{"warnings", {{"warning"}}};
    int status = 0;
    for (const std::string& file : files) {
      try {
        std::vector<std::string> warnings;
        table.rows.push_back({file, "a sound " + check_file(file, &warnings)});
        for (const std::string& warning : warnings) doubts.rows.push_back({warning});
      } catch (const BadInput& fault) {
        fmt::print(stderr, "forestep-lab: {}\n", fault.what());
        table.rows.push_back({file, std::string(json ? fault.what() : "faulty")});
        status = 2;
      }
    }
    return {doubts.rows.empty() ? Report{table} : Report{table, doubts}, status};
  }
};

}  // namespace forestep::lab
