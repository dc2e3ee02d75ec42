#pragma once

// The speed targets, each measured beside its baseline. docs/code/performance.md gives the method.

#include "shared/sim/rules.hpp"
#include "tools/lab/progress.hpp"
#include "tools/lab/report.hpp"

namespace forestep::lab {

/// One row: `measured / baseline` must be at least, or at most, the target.
struct Measurement {
  enum class Bound : std::uint8_t { at_least, at_most };

  std::string name;
  std::string unit;
  double measured = 0;
  double baseline = 0;
  std::string baseline_is;
  Bound bound = Bound::at_most;
  double target = 0;

  [[nodiscard]] double ratio() const { return measured == 0 ? 0 : measured / baseline; }
  [[nodiscard]] bool holds() const {
    return bound == Bound::at_least ? ratio() >= target : ratio() <= target;
  }
};

struct BenchPlan {
  int rounds = 5;  ///< of each timing; the fastest counts, since other programs can only add to it
  Progress progress = ignore_progress;
};

Table speed_table(const std::vector<Measurement>& rows);

Report bench_report(const BenchPlan& plan);

}  // namespace forestep::lab
