#pragma once

#include "client/input/script_text.hpp"
#include "tools/lab/common/command.hpp"
#include "tools/lab/common/experiment.hpp"
#include "tools/lab/common/seeds.hpp"

namespace forestep::lab {

/// The flags that `feel` and `remote` share.
struct ExperimentFlags {
  Names profiles;
  std::string seeds = usual_seeds;
  std::string map = "field";
  std::string script;
  std::string tuning;
  WalkStyle style;
  bool switches = false;
  std::string sweep;
  std::string plots;

  void declare(CLI::App& command) {
    command
        .add_option("--profiles", profiles,
                    "lan, broadband, mobile, awful, bursty, spiky, or UP/DOWN for two of them. "
                    "Default: the link in --tuning, else the first four")
        ->delimiter(',');
    command.add_option("--seeds", seeds, "Each seeds the link and the walk; results are pooled");
    command.add_option("--map", map, "A map's name or file")->type_name("NAME_OR_FILE");
    command.add_option("--script", script, "An input script, in place of the standard walk")
        ->type_name("FILE");
    command.add_option("--seconds", style.seconds, "Of the standard walk")->check(number_from(2, 3600));
    command.add_flag("--sweeping", style.sweeping, "Walk with a sweeping stick, not eight keys");
    command.add_option("--tuning", tuning, "Saved tuning and link values")->type_name("FILE");
    CLI::Option* flip = command.add_flag("--switches", switches, "Add a row with each switch flipped");
    command.add_option("--sweep", sweep, "A row for each value, such as own.blend_ms=50,100,200")
        ->excludes(flip);
    command.add_option("--plots", plots, "Write SVG plots of the first seed into this folder")
        ->type_name("DIR");
  }

  [[nodiscard]] ExperimentPlan plan_with(bool skills) const {
    ExperimentPlan plan{.conditions = {.bundle = bundle_of(map), .seeds = parse_seeds(seeds), .style = style},
                        .switches = switches,
                        .sweep = sweep,
                        .plot_folder = plots,
                        .progress = show_progress};
    Conditions& conditions = plan.conditions;
    conditions.style.skills = skills;
    if (!script.empty()) {
      conditions.script = input::parse_script(os::read_file(script, input::max_script_bytes), script);
    }
    if (!tuning.empty()) {
      conditions.tuning = tuning::parse_tuning({tuning, os::read_file(tuning, content::max_file_bytes)});
    }
    for (const std::string& profile : profiles) plan.links.push_back(parse_link(profile));
    if (!plan.links.empty()) return plan;
    if (const net::LinkSettings& saved = conditions.tuning.link; saved != net::LinkSettings{}) {
      plan.links.push_back({std::string(net::name_of(saved)), saved});
      return plan;
    }
    for (const net::LinkProfile& profile : net::link_profiles().first(net::standard_profile_count)) {
      plan.links.push_back({std::string(profile.name), profile.settings()});
    }
    return plan;
  }
};

}  // namespace forestep::lab
