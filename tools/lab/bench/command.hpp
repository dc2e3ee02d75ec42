#pragma once

#include "tools/lab/bench/bench.hpp"
#include "tools/lab/common/command.hpp"

namespace forestep::lab {

struct BenchCommand : ReportCommand {
  static constexpr const char* name = "bench";
  static constexpr const char* purpose = "Measure the simulation and prediction against their speed targets";

  BenchPlan plan{.progress = show_progress};

  void declare(CLI::App& command) {
    command.add_option("--rounds", plan.rounds, "Of each timing; the fastest counts")
        ->check(CLI::Range(1, 100));
  }

  [[nodiscard]] CommandResult run() const { return {bench_report(plan)}; }
};

}  // namespace forestep::lab
