#pragma once

#include "tools/lab/common/command.hpp"
#include "tools/lab/desync/desync.hpp"

namespace forestep::lab {

struct DesyncCommand : ReportCommand {
  static constexpr const char* name = "desync";
  static constexpr const char* purpose = "Name each unit and field in which desync reports differ";

  Names files;

  void declare(CLI::App& command) {
    command
        .add_option("files", files,
                    "Reports of one frame, and perhaps the match's replay; one report alone is printed whole")
        ->type_name("FILE")
        ->required();
  }

  [[nodiscard]] CommandResult run() const { return {desync_report(files)}; }
};

}  // namespace forestep::lab
