#pragma once

// The relay's speed targets, each beside its baseline. docs/code/performance.md gives the method.

#include "shared/core/time.hpp"
#include "shared/net/endpoint.hpp"
#include "tools/lab/common/progress.hpp"
#include "tools/lab/common/speed_table.hpp"

namespace forestep::lab {

struct LoadPlan {
  std::size_t players = 2000;                ///< in rooms of ten; also measured with half and a tenth of them
  Duration span = std::chrono::seconds{10};  ///< of each measurement on sockets
  Duration join_span = std::chrono::seconds{5};  ///< on a server that runs already
  int matches = 1000;
  std::chrono::minutes room_age{20};
  Progress progress = ignore_progress;
};

Report load_report(const LoadPlan& plan);

/// How many of the players a running server or fleet takes, how fast, and whether they get their frames.
Report remote_load_report(const net::Endpoint& server, const LoadPlan& plan);

}  // namespace forestep::lab
