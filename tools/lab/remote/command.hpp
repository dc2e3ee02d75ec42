#pragma once

#include "tools/lab/common/command.hpp"
#include "tools/lab/common/experiment_flags.hpp"
#include "tools/lab/remote/remote.hpp"

namespace forestep::lab {

struct RemoteCommand : ReportCommand {
  static constexpr const char* name = "remote";
  static constexpr const char* purpose = "Score how a hero looks on another player's screen";

  ExperimentFlags experiment;
  Names strategies{tuning::strategy_names.begin(), tuning::strategy_names.end()};
  bool skills = false;
  std::vector<double> feed_rates;
  Names repairs{"none"};
  bool traffic = false;

  void declare(CLI::App& command) {
    command.add_option("--strategies", strategies, "Ways to show it")->delimiter(',');
    command.add_flag("--skills", skills, "Add casts to the standard walk");
    CLI::Option* feed =
        command.add_option("--state-feed", feed_rates, "Send positions at these rates, not commands")
            ->delimiter(',')
            ->check(number_from(1, 60));
    command.add_option("--repair", repairs, "How a state feed meets loss")
        ->delimiter(',')
        ->check(CLI::IsMember(Names(repair_names.begin(), repair_names.end())))
        ->needs(feed);
    command.add_flag("--traffic", traffic,
                     "Count a server's packets and bytes instead; on mobile by default");
    experiment.declare(command);
  }

  [[nodiscard]] CommandResult run() const {
    ExperimentPlan plan = experiment.plan_with(skills);
    if (traffic) {
      plan.conditions.tuning.link =
          experiment.profiles.empty() ? net::link_profile("mobile") : plan.links.front().settings;
      return {{traffic_table(plan.conditions, feed_rates.empty() ? 60 : feed_rates.front())}};
    }
    std::vector<tuning::Strategy> chosen(strategies.size());
    std::ranges::transform(strategies, chosen.begin(), tuning::strategy_named);
    std::vector<std::optional<StateFeed>> feeds;
    for (const double rate : feed_rates) {
      for (const std::string& repair : repairs) {
        feeds.emplace_back(StateFeed{
            rate, static_cast<LossRepair>(std::ranges::find(repair_names, repair) - repair_names.begin())});
      }
    }
    if (feeds.empty()) feeds.emplace_back();
    return {remote_report(plan, chosen, feeds)};
  }
};

}  // namespace forestep::lab
