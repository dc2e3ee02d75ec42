#pragma once

// How the own hero feels. docs/borrow/scorecard.md defines each measure.

#include "client/presentation/feel_meter.hpp"
#include "client/presentation/percentile.hpp"
#include "client/view/trace_rows.hpp"
#include "tools/lab/common/experiment.hpp"
#include "tools/lab/common/report.hpp"

namespace forestep::lab {

struct FeelScore {
  presentation::FeelMeter meter;
  std::vector<double> lock_drifts_m;
  std::vector<double> confirms_ms;
  double worst_rest_m = 0;
  double seconds = 0;
  double waited_s = 0;  ///< of those, past the horizon
  std::array<double, tuning::cause_names.size()> corrected_m{};

  void add(const FeelScore& other);

  [[nodiscard]] double lock_drift_p95_cm() const {
    return 100 * presentation::percentile(lock_drifts_m, 0.95);
  }
  [[nodiscard]] double confirm_ms() const { return presentation::percentile(confirms_ms, 0.5); }
};

struct FeelRun {
  FeelScore score;
  std::vector<measure::TraceRow> trace;
};

/// One player alone in a match, or beside an enemy.
FeelRun run_feel(const Conditions& conditions, tuning::Mode mode, std::uint64_t seed);

/// Pooled over all the seeds. `each`, if given, sees every run, on any thread.
FeelScore score_feel(const Conditions& conditions, tuning::Mode mode,
                     const std::function<void(std::uint64_t seed, const FeelRun&)>& each = {});

/// The scorecard: a row for each link, picture rate, mode and variant.
Report feel_report(const ExperimentPlan& plan, const std::vector<tuning::Mode>& modes,
                   const std::vector<double>& picture_rates);

}  // namespace forestep::lab
