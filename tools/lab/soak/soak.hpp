#pragma once

// Ten-client matches in virtual time, in which everything goes wrong that a match should survive.

#include "shared/content/bundle.hpp"
#include "shared/core/time.hpp"
#include "tools/lab/common/progress.hpp"
#include "tools/lab/common/report.hpp"

namespace forestep::lab {

struct SoakMatch {
  std::uint64_t seed = 0;
  std::string fault;  ///< the first check that failed; empty if none did
  double minutes = 0;
  bool was_decided = false;
  std::size_t commands = 0;
  int outages = 0;
  int port_changes = 0;
  int restarts = 0;
  int suspensions = 0;
  int desyncs = 0;  ///< injected, found and repaired
};

/// With no `length` it is played until a core falls.
SoakMatch play_soak_match(const content::Bundle& bundle, std::uint64_t seed, std::optional<Duration> length);

std::vector<SoakMatch> soak(const content::Bundle& bundle, const std::vector<std::uint64_t>& seeds,
                            std::optional<Duration> length, const Progress& progress);

/// The totals, and a row for each match that failed.
Report soak_report(const std::vector<SoakMatch>& matches);

}  // namespace forestep::lab
