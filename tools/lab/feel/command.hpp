#pragma once

#include "tools/lab/common/command.hpp"
#include "tools/lab/common/experiment_flags.hpp"
#include "tools/lab/feel/feel.hpp"

namespace forestep::lab {

struct FeelCommand : ReportCommand {
  static constexpr const char* name = "feel";
  static constexpr const char* purpose = "Score how the own hero feels";

  ExperimentFlags experiment;
  Names modes{tuning::mode_names.begin(), tuning::mode_names.end()};
  std::vector<double> picture_rates{60};
  double unevenness = 0;
  double clock_error_pct = 0;
  bool no_skills = false;
  bool fights = false;
  bool beside_enemy = false;
  std::string traces;

  void declare(CLI::App& command) {
    command.add_option("--modes", modes, "Prediction modes")->delimiter(',');
    command.add_option("--fps", picture_rates, "Picture rates")->delimiter(',')->check(number_from(5, 1000));
    command
        .add_option("--uneven", unevenness, "Pictures come up to this share of their interval early or late")
        ->check(number_from(0, 0.9));
    command.add_option("--clock-error", clock_error_pct, "The client's clock runs this many per cent fast")
        ->check(number_from(-1, 1));
    command.add_flag("--no-skills", no_skills, "Leave the casts out of the standard walk");
    command.add_flag("--fights", fights,
                     "A bot plays for --seconds; only its time near enemy heroes is scored");
    command.add_flag("--beside-enemy", beside_enemy, "A harmless enemy hero follows the player's")
        ->excludes("--fights");
    command.add_option("--traces", traces, "Write each run's trace into this folder")->type_name("DIR");
    experiment.declare(command);
  }

  [[nodiscard]] CommandResult run() const {
    std::vector<tuning::Mode> chosen(modes.size());
    std::ranges::transform(modes, chosen.begin(), tuning::mode_named);
    ExperimentPlan plan = experiment.plan_with(!no_skills);
    plan.conditions.unevenness = unevenness;
    plan.conditions.clock_rate = 1 + clock_error_pct / 100;
    plan.conditions.fights = fights;
    plan.conditions.beside_enemy = beside_enemy;
    plan.trace_folder = traces;
    if (fights && !plan.conditions.bundle.units)
      throw BadInput("--fights needs a map with teams, such as --map arena");
    return {feel_report(plan, chosen, picture_rates)};
  }
};

}  // namespace forestep::lab
