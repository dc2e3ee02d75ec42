#pragma once

#include "tools/lab/common/command.hpp"
#include "tools/lab/load/load.hpp"

namespace forestep::lab {

struct LoadCommand : ReportCommand {
  static constexpr const char* name = "load";
  static constexpr const char* purpose = "Measure the relay's CPU, memory and traffic against their targets";

  LoadPlan plan{.progress = show_progress};

  void declare(CLI::App& command) {
    command.add_option("--players", plan.players, "On real sockets, in rooms of ten")
        ->check(os::whole_number(100, 3500));
    command
        .add_option_function<int>(
            "--seconds", [this](int seconds) { plan.span = std::chrono::seconds{seconds}; },
            "Of each measurement on sockets; 10 by default")
        ->check(os::whole_number(1, 600));
  }

  [[nodiscard]] CommandResult run() const { return {load_report(plan)}; }
};

}  // namespace forestep::lab
