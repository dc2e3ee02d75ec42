#include <fmt/format.h>

#include "tools/lab/common/plot.hpp"
#include "tools/lab/remote/remote.hpp"

namespace forestep::lab {
namespace {

struct RemoteCase {
  const NamedLink* link = nullptr;
  std::optional<StateFeed> feed;
  tuning::Strategy strategy{};
  Variant variant;

  [[nodiscard]] std::string feed_name() const {
    if (!feed) return "lockstep";
    return fmt::format("{:g}Hz-{}", feed->samples_per_second,
                       repair_names[static_cast<std::size_t>(feed->repair)]);
  }
  [[nodiscard]] std::string setting() const { return link->name + "-" + feed_name(); }
  [[nodiscard]] Conditions within(const ExperimentPlan& plan) const {
    Conditions conditions = plan.conditions;
    conditions.tuning = variant.tuning;
    return conditions;
  }
};

/// A few seconds of a walk: where the hero is drawn, and how fast it moves there.
std::pair<Series, Series> path_and_speed(const DrawnPoses& poses, double start_ms, std::size_t colour,
                                         bool is_owner) {
  constexpr double from_s = 1.4;
  constexpr double to_s = 4.4;
  std::pair<Series, Series> series{{{}, colour, is_owner}, {{}, colour, is_owner}};
  for (std::size_t at = 1; at < poses.size(); ++at) {
    const DrawnPose& seen = poses[at];
    const DrawnPose& before = poses[at - 1];
    const double age_s = (seen.time_ms - start_ms) / 1000;
    if (age_s < from_s || age_s > to_s) continue;
    const double moved = glm::distance(glm::vec2(seen.pose.position), glm::vec2(before.pose.position));
    series.first.points.emplace_back(seen.pose.position);
    series.second.points.emplace_back(
        age_s, std::min(3 * seen.speed, 1000 * moved / (seen.time_ms - before.time_ms)));
  }
  return series;
}

void write_remote_plots(const ExperimentPlan& plan, const std::vector<RemoteCase>& cases) {
  Plot paths{.x_label = "east, m", .y_label = "north, m", .is_map = true};
  Plot speeds{.x_label = "seconds", .y_label = "m/s, cut off at three times walking"};
  for (auto at = cases.begin(); at != cases.end(); ++at) {
    const RemoteRun run = run_remote(at->within(plan), at->strategy, at->feed, plan.conditions.seeds.front());
    const double start_ms = run.owner.front().time_ms;
    const auto real = path_and_speed(run.owner, start_ms, 0, true);
    const auto seen = path_and_speed(run.viewer, start_ms, static_cast<std::size_t>(at->strategy), false);
    const std::string title = fmt::format("{} {}", tuning::name_of(at->strategy), at->variant.label);
    paths.charts.push_back({title, {real.first, seen.first}});
    speeds.charts.push_back({title, {real.second, seen.second}});
    if (at + 1 != cases.end() && (at + 1)->setting() == at->setting()) continue;
    const std::string where =
        fmt::format("over its owner's (grey), on {}, {}", at->link->name, at->feed_name());
    paths.title = "A hero's path on another screen, " + where;
    speeds.title = "A hero's speed on another screen, " + where;
    write_result(plan.plot_folder, fmt::format("remote-paths-{}.svg", at->setting()), as_svg(paths));
    write_result(plan.plot_folder, fmt::format("remote-speeds-{}.svg", at->setting()), as_svg(speeds));
    paths.charts.clear();
    speeds.charts.clear();
  }
}

}  // namespace

Report remote_report(const ExperimentPlan& plan, const std::vector<tuning::Strategy>& strategies,
                     const std::vector<std::optional<StateFeed>>& feeds) {
  std::vector<RemoteCase> cases;
  for (const NamedLink& link : plan.links) {
    for (const std::optional<StateFeed>& feed : feeds) {
      for (const tuning::Strategy strategy : strategies) {
        for (Variant& variant : plan.variants_for(tuning::name_of(strategy), link)) {
          cases.push_back({&link, feed, strategy, std::move(variant)});
        }
      }
    }
  }

  ReportTable table{"scorecard",
                    {{"link"},
                     {"feed"},
                     {"strategy"},
                     {"variant"},
                     {"lag_ms"},
                     {"stall_pct", 2},
                     {"off_path_cm", 1},
                     {"rotation_deg", 1},
                     {"run_backs_per_min", 1},
                     {"in_wall_pct", 2},
                     {"wrong_state_pct", 2}}};
  for (const RemoteCase& remote_case : cases) {
    plan.progress(table.rows.size(), cases.size());
    const RemoteScore score = score_remote(remote_case.within(plan), remote_case.strategy, remote_case.feed);
    table.rows.push_back({remote_case.link->name, remote_case.feed_name(),
                          std::string(tuning::name_of(remote_case.strategy)), remote_case.variant.label,
                          score.lag_ms(), score.stall_pct(), score.off_path_p99_cm(),
                          score.rotation_p95_deg(), score.run_backs_per_minute(), score.in_wall_pct(),
                          score.wrong_state_pct()});
  }
  if (!plan.plot_folder.empty()) write_remote_plots(plan, cases);
  return {table};
}

}  // namespace forestep::lab
