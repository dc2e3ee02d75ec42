#pragma once

// The speed targets, each measured beside its baseline. docs/code/performance.md gives the method.

#include "tools/lab/common/progress.hpp"
#include "tools/lab/common/report.hpp"

namespace forestep::lab {

struct BenchPlan {
  int rounds = 5;  ///< of each timing; the fastest counts, since other programs can only add to it
  Progress progress = ignore_progress;
};

Report bench_report(const BenchPlan& plan);

}  // namespace forestep::lab
