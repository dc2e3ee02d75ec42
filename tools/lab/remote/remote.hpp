#pragma once

#include "tools/lab/common/experiment.hpp"
#include "tools/lab/common/report.hpp"
#include "tools/lab/remote/score.hpp"
#include "tools/lab/remote/state_feed.hpp"

namespace forestep::lab {

struct RemoteRun {
  DrawnPoses owner;
  DrawnPoses viewer;
};

/// One player walks in `exact` and another watches: by lockstep frames, or by the state feed if there is one.
RemoteRun run_remote(const Conditions& conditions, tuning::Strategy strategy,
                     const std::optional<StateFeed>& feed, std::uint64_t seed);

/// Pooled over all the seeds.
RemoteScore score_remote(const Conditions& conditions, tuning::Strategy strategy,
                         const std::optional<StateFeed>& feed = {});

/// A row for each link, feed, strategy and variant.
Report remote_report(const ExperimentPlan& plan, const std::vector<tuning::Strategy>& strategies,
                     const std::vector<std::optional<StateFeed>>& feeds);

/// What a server moves when it forwards positions, against what ours moves when it relays commands.
ReportTable traffic_table(const Conditions& conditions, double positions_per_second);

}  // namespace forestep::lab
