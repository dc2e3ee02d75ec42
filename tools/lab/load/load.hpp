#pragma once

// The relay's speed targets, each beside its baseline. docs/code/performance.md gives the method.

#include "shared/core/time.hpp"
#include "tools/lab/common/progress.hpp"
#include "tools/lab/common/speed_table.hpp"

namespace forestep::lab {

struct LoadPlan {
  std::size_t players = 2000;                ///< in rooms of ten; it is also measured with a tenth of them
  Duration span = std::chrono::seconds{10};  ///< of each measurement on sockets
  int matches = 1000;
  std::chrono::minutes room_age{20};
  Progress progress = ignore_progress;
};

Report load_report(const LoadPlan& plan);

}  // namespace forestep::lab
