#pragma once

#include "shared/replay/replay.hpp"
#include "tools/lab/common/progress.hpp"
#include "tools/lab/common/report.hpp"

namespace forestep::lab {

struct Verification {
  Report report;
  std::optional<std::string> fault;  ///< one line that names the file. Being cut off is none
};

/// Plays the replay to its end. Throws BadInput if it cannot begin.
Verification verify(replay::Replay replay, const Progress& progress);

/// Throws BadInput if the file cannot be read.
replay::Replay read_replay(const std::string& path);

}  // namespace forestep::lab
