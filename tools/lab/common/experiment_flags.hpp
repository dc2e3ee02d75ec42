#pragma once

#include "client/input/script_text.hpp"
#include "tools/lab/common/command.hpp"
#include "tools/lab/common/experiment.hpp"
#include "tools/lab/common/seeds.hpp"

namespace forestep::lab {

/// As the server's flags of the same names.
struct GraceFlags {
  std::uint16_t grace_ms = sim::usual_grace.count();
  std::uint16_t near_enemies_ms = sim::usual_grace_near_enemies.count();

  void declare(CLI::App& command) {
    command
        .add_option("--grace", grace_ms, "How far the host back-dates a late move, in ms; 0 for not at all")
        ->check(number_from(0, sim::longest_grace.count()));
    command.add_option("--grace-near-enemies", near_enemies_ms, "The same within 15 m of an enemy")
        ->check(number_from(0, sim::longest_grace.count()));
  }

  void apply_to(content::Bundle& bundle) const {
    bundle.grace_ms = grace_ms;
    bundle.grace_near_enemies_ms = near_enemies_ms;
  }
};

/// The flags that `feel` and `remote` share.
struct ExperimentFlags {
  Names profiles;
  std::string seeds = usual_seeds;
  std::string map = "field";
  std::string script;
  std::string tuning;
  std::optional<double> seconds;
  WalkStyle style;
  bool switches = false;
  std::string sweep;
  std::string plots;
  GraceFlags grace;

  void declare(CLI::App& command) {
    command
        .add_option("--profiles", profiles,
                    net::link_profile_names() +
                        ", a link file, or UP/DOWN for two of them. "
                        "Default: the link in --tuning, else the first four")
        ->delimiter(',');
    command.add_option("--seeds", seeds, "Each seeds the link and the walk; results are pooled");
    command.add_option("--map", map, "A map's name or file")->type_name("NAME_OR_FILE");
    command.add_option("--script", script, "An input script, in place of the standard walk")
        ->type_name("FILE");
    command
        .add_option("--seconds", seconds,
                    "Of the standard walk. Default: 60, or the whole of a longer link file")
        ->check(number_from(2, max_walk_seconds));
    command.add_flag("--sweeping", style.sweeping, "Walk with a sweeping stick, not eight keys");
    command.add_option("--tuning", tuning, "Saved tuning and link values")->type_name("FILE");
    grace.declare(command);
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
    grace.apply_to(conditions.bundle);
    conditions.style.skills = skills;
    conditions.style.seconds = seconds.value_or(style.seconds);
    conditions.covers_recording = !seconds;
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
