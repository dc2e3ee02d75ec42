#include <fmt/format.h>

#include "tools/lab/common/plot.hpp"
#include "tools/lab/feel/feel.hpp"

namespace forestep::lab {
namespace {

struct FeelCase {
  const NamedLink* link = nullptr;
  double picture_rate = 0;
  tuning::Mode mode{};
  Variant variant;

  [[nodiscard]] std::string title() const {
    return fmt::format("{}{}{}", tuning::name_of(mode), variant.label.empty() ? "" : " ", variant.label);
  }
  [[nodiscard]] std::string setting() const { return fmt::format("{}-{:g}fps", link->name, picture_rate); }
  [[nodiscard]] Conditions within(const ExperimentPlan& plan) const {
    Conditions conditions = plan.conditions;
    conditions.tuning = variant.tuning;
    conditions.pictures_per_second = picture_rate;
    return conditions;
  }
};

Series first_seconds_of_path(const std::vector<measure::TraceRow>& rows, std::size_t colour,
                             bool is_reference) {
  constexpr double shown_ms = 7000;
  Series path{{}, colour, is_reference};
  for (const measure::TraceRow& row : rows) {
    if (row.time_ms - rows.front().time_ms < shown_ms) path.points.push_back(row.render);
  }
  return path;
}

Series unasked_speed(const std::vector<measure::TraceRow>& rows, std::size_t colour) {
  constexpr double shown_ms = 12'000;
  Series error{{}, colour};
  for (std::size_t at = 1; at < rows.size() && rows[at].time_ms - rows.front().time_ms < shown_ms; ++at) {
    const measure::TraceRow& before = rows[at - 1];
    const measure::TraceRow& row = rows[at];
    const glm::dvec2 velocity = (row.render - before.render) * 1000.0 / (row.time_ms - before.time_ms);
    const double unasked =
        presentation::distance_to_segment(velocity, before.stick * row.speed, row.stick * row.speed);
    error.points.emplace_back((row.time_ms - rows.front().time_ms) / 1000,
                              row.locked || before.locked ? 0 : unasked);
  }
  return error;
}

void write_feel_plots(const ExperimentPlan& plan, const std::vector<FeelCase>& cases) {
  Plot paths{.x_label = "east, m", .y_label = "north, m", .is_map = true};
  Plot errors{.x_label = "seconds", .y_label = "m/s"};
  for (auto at = cases.begin(); at != cases.end(); ++at) {
    Conditions conditions = at->within(plan);
    const std::uint64_t seed = conditions.seeds.front();
    const auto colour = static_cast<std::size_t>(at->mode);
    const std::vector<measure::TraceRow> rows = run_feel(conditions, at->mode, seed).trace;
    conditions.tuning = {};
    const Series offline =
        first_seconds_of_path(run_feel(conditions, tuning::Mode::exact, seed).trace, 0, true);
    paths.charts.push_back({at->title(), {offline, first_seconds_of_path(rows, colour, false)}});
    errors.charts.push_back({at->title(), {unasked_speed(rows, colour)}});
    if (at + 1 != cases.end() && (at + 1)->setting() == at->setting()) continue;
    paths.title =
        fmt::format("The hero as drawn, over its path with no link at all (grey), on {}", at->link->name);
    errors.title =
        fmt::format("Movement that the stick did not ask for, outside locks, on {}", at->link->name);
    write_result(plan.plot_folder, fmt::format("feel-paths-{}.svg", at->setting()), as_svg(paths));
    write_result(plan.plot_folder, fmt::format("feel-errors-{}.svg", at->setting()), as_svg(errors));
    paths.charts.clear();
    errors.charts.clear();
  }
}

FeelScore score_case(const ExperimentPlan& plan, const FeelCase& feel_case) {
  return score_feel(feel_case.within(plan), feel_case.mode, [&](std::uint64_t seed, const FeelRun& run) {
    if (plan.trace_folder.empty()) return;
    std::string csv(measure::trace_header);
    for (const measure::TraceRow& row : run.trace) csv += measure::to_csv(row);
    write_result(plan.trace_folder,
                 fmt::format("{}-{}-seed{}.csv", feel_case.title(), feel_case.setting(), seed), csv);
  });
}

}  // namespace

Report feel_report(const ExperimentPlan& plan, const std::vector<tuning::Mode>& modes,
                   const std::vector<double>& picture_rates) {
  std::vector<FeelCase> cases;
  for (const NamedLink& link : plan.links) {
    for (const double rate : picture_rates) {
      for (const tuning::Mode mode : modes) {
        for (Variant& variant : plan.variants_for(tuning::name_of(mode), link)) {
          cases.push_back({&link, rate, mode, std::move(variant)});
        }
      }
    }
  }

  ReportTable scorecard{"scorecard", {{"link"}, {"fps"}, {"mode"}, {"variant"}}};
  ReportTable causes{"corrections_cm_per_minute", scorecard.columns};
  scorecard.columns.insert(scorecard.columns.end(), {{"drag_pct", 2},
                                                     {"slide_cm", 1},
                                                     {"lock_drift_cm", 1},
                                                     {"rest_cm", 2},
                                                     {"confirm_ms"},
                                                     {"waited_pct", 2},
                                                     {"largest_unasked_cm"}});
  constexpr std::array cause_columns{"frame_timing", "late_command", "skill_lock",   "collision",
                                     "other_player", "terrain",      "speed_change", "stall",
                                     "rounding",     "unknown"};
  static_assert(cause_columns.size() == tuning::cause_names.size());
  for (const char* cause : cause_columns) causes.columns.push_back({cause});
  for (const FeelCase& feel_case : cases) {
    plan.progress(scorecard.rows.size(), cases.size());
    const FeelScore score = score_case(plan, feel_case);
    std::vector<ReportTable::Cell> row{feel_case.link->name, feel_case.picture_rate,
                                       std::string(tuning::name_of(feel_case.mode)), feel_case.variant.label};
    if (feel_case.mode >= tuning::Mode::classic) {
      std::vector<ReportTable::Cell>& by_cause = causes.rows.emplace_back(row);
      for (const double metres : score.corrected_m)
        by_cause.emplace_back(100 * metres * 60 / std::max(score.seconds, 1.0));
    }
    row.insert(row.end(),
               {score.meter.drag_pct(), score.meter.slide_p95_cm(),
                score.lock_drifts_m.empty() ? ReportTable::Cell{} : score.lock_drift_p95_cm(),
                plan.conditions.fights ? ReportTable::Cell{} : 100 * score.worst_rest_m, score.confirm_ms(),
                100 * score.waited_s / std::max(score.seconds, 1.0), 100 * score.meter.largest_unasked_m()});
    scorecard.rows.push_back(std::move(row));
  }
  if (!plan.plot_folder.empty()) write_feel_plots(plan, cases);
  return causes.rows.empty() ? Report{scorecard} : Report{scorecard, causes};
}

}  // namespace forestep::lab
