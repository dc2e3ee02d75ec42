#include "client/input/script_text.hpp"
#include "shared/os/files.hpp"
#include "shared/os/process.hpp"
#include "shared/os/program.hpp"
#include "tools/lab/bench.hpp"
#include "tools/lab/bots.hpp"
#include "tools/lab/check.hpp"
#include "tools/lab/desync.hpp"
#include "tools/lab/feel.hpp"
#include "tools/lab/load.hpp"
#include "tools/lab/remote.hpp"
#include "tools/lab/replay_costs.hpp"
#include "tools/lab/soak.hpp"
#include "tools/lab/verify.hpp"

namespace forestep::lab {
namespace {

using Names = std::vector<std::string>;

struct LabOptions {
  bool json = false;
  Names profiles;
  std::string seeds = "1-20";
  std::string map = "field";
  std::string script;
  std::string tuning;
  WalkStyle style;
  bool switches = false;
  std::string sweep;
  std::string plots;

  Names modes{view::mode_names.begin(), view::mode_names.end()};
  std::vector<double> picture_rates{60};
  bool no_skills = false;
  bool fights = false;
  double unevenness = 0;
  double clock_error_pct = 0;
  std::string traces;

  Names strategies{view::strategy_names.begin(), view::strategy_names.end()};
  bool skills = false;
  std::vector<double> feed_rates;
  Names repairs{"none"};
  bool traffic = false;

  std::string battle_map = "arena";
  std::vector<int> levels{2, 2};

  int soak_seconds = 120;
  bool whole = false;

  Names files;
  std::string replay;
  Names players{player_kinds.begin(), player_kinds.end()};
  int replay_minutes = 20;
  std::string replay_folder;
};

void show_progress(std::size_t done, std::size_t total) {
  static Time shown_at = os::now();
  const bool is_live = os::stderr_is_terminal();
  if (os::now() - shown_at < std::chrono::seconds{is_live ? 1 : 10}) return;
  shown_at = os::now();
  fmt::print(stderr, "{} of {} done{}", done, total, is_live ? '\r' : '\n');
}

Plan plan_of(const LabOptions& options, bool skills) {
  Plan plan{
      .conditions = {.bundle = content::gather_bundle(options.map, os::asset_directory(), os::read_file),
                     .seeds = parse_seeds(options.seeds),
                     .style = options.style,
                     .unevenness = options.unevenness,
                     .clock_rate = 1 + options.clock_error_pct / 100},
      .switches = options.switches,
      .sweep = options.sweep,
      .trace_folder = options.traces,
      .plot_folder = options.plots,
      .progress = show_progress};
  Conditions& conditions = plan.conditions;
  conditions.style.skills = skills;
  if (!options.script.empty()) {
    conditions.script =
        input::parse_script(os::read_file(options.script, input::max_script_bytes), options.script);
  }
  if (!options.tuning.empty()) {
    conditions.tuning =
        view::parse_tuning({options.tuning, os::read_file(options.tuning, content::max_file_bytes)});
  }
  for (const std::string& profile : options.profiles) plan.links.push_back(parse_link(profile));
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

Report run_feel_command(const LabOptions& options) {
  std::vector<view::Mode> modes(options.modes.size());
  std::ranges::transform(options.modes, modes.begin(), view::mode_named);
  Plan plan = plan_of(options, !options.no_skills);
  plan.conditions.fights = options.fights;
  if (options.fights && !plan.conditions.bundle.units)
    throw BadInput("--fights needs a map with teams, such as --map arena");
  return feel_report(plan, modes, options.picture_rates);
}

Report run_remote_command(const LabOptions& options) {
  Plan plan = plan_of(options, options.skills);
  if (options.traffic) {
    plan.conditions.tuning.link =
        options.profiles.empty() ? net::link_profile("mobile") : plan.links.front().settings;
    return {traffic_table(plan.conditions, options.feed_rates.empty() ? 60 : options.feed_rates.front())};
  }
  std::vector<view::Strategy> strategies(options.strategies.size());
  std::ranges::transform(options.strategies, strategies.begin(), view::strategy_named);
  std::vector<std::optional<StateFeed>> feeds;
  for (const double rate : options.feed_rates) {
    for (const std::string& repair : options.repairs) {
      feeds.emplace_back(StateFeed{
          rate, static_cast<Repair>(std::ranges::find(repair_names, repair) - repair_names.begin())});
    }
  }
  if (feeds.empty()) feeds.emplace_back();
  return remote_report(plan, strategies, feeds);
}

Report run_soak_command(const LabOptions& options, int& status) {
  const std::vector<SoakMatch> matches =
      soak(content::gather_bundle(options.battle_map, os::asset_directory(), os::read_file),
           parse_seeds(options.seeds),
           options.whole ? std::nullopt : std::optional<Duration>(std::chrono::seconds{options.soak_seconds}),
           show_progress);
  status = std::ranges::all_of(matches, [](const SoakMatch& match) { return match.fault.empty(); }) ? 0 : 1;
  return soak_report(matches);
}

Report run_bots_command(const LabOptions& options) {
  const content::LoadedMap map = content::load_map(options.battle_map, os::asset_directory(), os::read_file);
  return bots_report(map.rules, {options.levels.front(), options.levels.back()}, parse_seeds(options.seeds),
                     show_progress);
}

/// Goes on past a bad file, so that one run names the first fault of each.
Report run_check_command(const LabOptions& options, int& status) {
  Table table{"files", {{"file"}, {"result"}}};
  for (const std::string& file : options.files) {
    try {
      table.rows.push_back({file, "a sound " + check_file(file)});
    } catch (const BadInput& fault) {
      fmt::print(stderr, "forestep-lab: {}\n", fault.what());
      table.rows.push_back({file, std::string(options.json ? fault.what() : "faulty")});
      status = 2;
    }
  }
  return {table};
}

Report run_verify_command(const LabOptions& options, int& status) {
  const Verification result = verify(read_replay(options.replay), show_progress);
  if (result.fault) {
    fmt::print(stderr, "forestep-lab: {}\n", *result.fault);
    status = 2;
  }
  return result.report;
}

/// CLI11's own range check lets "nan" through.
CLI::Validator number_from(double least, double most) {
  const auto check = [=](const std::string& text) {
    double value = 0;
    if (CLI::detail::lexical_cast(text, value) && value >= least && value <= most) return std::string();
    return fmt::format("'{}' is not a number from {:g} to {:g}", text, least, most);
  };
  return {check, fmt::format("{:g}..{:g}", least, most)};
}

void add_experiment_flags(CLI::App& command, LabOptions& options) {
  command
      .add_option("--profiles", options.profiles,
                  "lan, broadband, mobile, awful, bursty, spiky, or UP/DOWN for two of them. "
                  "Default: the link in --tuning, else the first four")
      ->delimiter(',');
  command.add_option("--seeds", options.seeds, "Each seeds the link and the walk; results are pooled");
  command.add_option("--map", options.map, "A map's name or file");
  command.add_option("--script", options.script, "An input script, in place of the standard walk");
  command.add_option("--seconds", options.style.seconds, "Of the standard walk")->check(number_from(2, 3600));
  command.add_flag("--sweeping", options.style.sweeping, "Walk with a sweeping stick, not eight keys");
  command.add_option("--tuning", options.tuning, "Saved tuning and link values");
  CLI::Option* switches =
      command.add_flag("--switches", options.switches, "Add a row with each switch flipped");
  command.add_option("--sweep", options.sweep, "A row for each value, such as own.blend_ms=50,100,200")
      ->excludes(switches);
  command.add_option("--plots", options.plots, "Write SVG plots of the first seed into this folder");
  command.add_flag("--json", options.json, "Print JSON, not a table");
}

int run_lab(int argc, char** argv) {
  LabOptions options;
  CLI::App flags("Experiments on Forestep's own relay, sessions and presentation, in virtual time.",
                 "forestep-lab");
  flags.option_defaults()->always_capture_default();
  flags.require_subcommand(0, 1);

  CLI::App* feel = flags.add_subcommand("feel", "Score how the own hero feels");
  feel->add_option("--modes", options.modes, "Prediction modes")->delimiter(',');
  feel->add_option("--fps", options.picture_rates, "Picture rates")
      ->delimiter(',')
      ->check(number_from(5, 1000));
  feel->add_option("--uneven", options.unevenness,
                   "Pictures come up to this share of their interval early or late")
      ->check(number_from(0, 0.9));
  feel->add_option("--clock-error", options.clock_error_pct,
                   "The client's clock runs this many per cent fast")
      ->check(number_from(-1, 1));
  feel->add_flag("--no-skills", options.no_skills, "Leave the casts out of the standard walk");
  feel->add_flag("--fights", options.fights,
                 "A bot plays for --seconds; only its time near enemy heroes is scored");
  feel->add_option("--traces", options.traces, "Write each run's trace into this folder");
  add_experiment_flags(*feel, options);

  CLI::App* remote = flags.add_subcommand("remote", "Score how a hero looks on another player's screen");
  remote->add_option("--strategies", options.strategies, "Ways to show it")->delimiter(',');
  remote->add_flag("--skills", options.skills, "Add casts to the standard walk");
  CLI::Option* feed =
      remote->add_option("--state-feed", options.feed_rates, "Send positions at these rates, not commands")
          ->delimiter(',')
          ->check(number_from(1, 60));
  remote->add_option("--repair", options.repairs, "How a state feed meets loss")
      ->delimiter(',')
      ->check(CLI::IsMember(Names(repair_names.begin(), repair_names.end())))
      ->needs(feed);
  remote->add_flag("--traffic", options.traffic,
                   "Count a server's packets and bytes instead; on mobile by default");
  add_experiment_flags(*remote, options);

  CLI::App* bots = flags.add_subcommand("bots", "Play whole matches between bots");
  bots->add_option("--map", options.battle_map, "The name or file of a map with teams");
  bots->add_option("--seeds", options.seeds, "One match for each");
  bots->add_option("--levels", options.levels, "BLUE,ORANGE, or one level for both")
      ->delimiter(',')
      ->expected(1, 2)
      ->check(CLI::Range(1, 3));
  bots->add_flag("--json", options.json, "Print JSON, not a table");

  BenchPlan bench_plan{.progress = show_progress};
  CLI::App* bench =
      flags.add_subcommand("bench", "Measure the simulation and prediction against their speed targets");
  bench->add_option("--rounds", bench_plan.rounds, "Of each timing; the fastest counts")
      ->check(CLI::Range(1, 100));
  bench->add_flag("--json", options.json, "Print JSON, not a table");

  CLI::App* soak = flags.add_subcommand(
      "soak", "Put ten-client matches through loss, outages, restarts and desyncs, and check them");
  soak->add_option("--map", options.battle_map, "The name or file of a map for five against five");
  soak->add_option("--seeds", options.seeds, "One match for each");
  soak->add_option("--seconds", options.soak_seconds, "Of each match")->check(os::whole_number(1, 3600));
  soak->add_flag("--whole", options.whole, "Play each match until a core falls");
  soak->add_flag("--json", options.json, "Print JSON, not a table");

  LoadPlan load_plan{.progress = show_progress};
  CLI::App* load =
      flags.add_subcommand("load", "Measure the relay's CPU, memory and traffic against their targets");
  load->add_option("--players", load_plan.players, "On real sockets, in rooms of ten")
      ->check(os::whole_number(100, 3500));
  load->add_option_function<int>(
          "--seconds", [&](int seconds) { load_plan.span = std::chrono::seconds{seconds}; },
          "Of each measurement on sockets; 10 by default")
      ->check(os::whole_number(1, 600));
  load->add_flag("--json", options.json, "Print JSON, not a table");

  CLI::App* check = flags.add_subcommand(
      "check", "Name the first fault in each file of the game: map, hero, units, items, script and so on");
  check
      ->add_option("files", options.files,
                   "What ends in neither .toml nor .fsreplay is read as an input script")
      ->required();
  check->add_flag("--json", options.json, "Print JSON, not a table");

  CLI::App* desync =
      flags.add_subcommand("desync", "Name each unit and field in which desync reports differ");
  desync->add_option("files", options.files, "Reports of one frame; one alone is printed whole")->required();
  desync->add_flag("--json", options.json, "Print JSON, not a table");

  CLI::App* verify =
      flags.add_subcommand("verify", "Play a replay again, check its hashes and print its result");
  verify->add_option("replay", options.replay, "A .fsreplay file")->required();
  verify->add_flag("--json", options.json, "Print JSON, not a table");

  CLI::App* replays =
      flags.add_subcommand("replays", "Measure the size of replays of ten players, and their playback");
  replays->add_option("--players", options.players, "How they play")
      ->delimiter(',')
      ->check(CLI::IsMember(options.players));
  replays->add_option("--minutes", options.replay_minutes, "Of each match")->check(os::whole_number(1, 120));
  replays->add_option("--keep", options.replay_folder, "Write the replays into this folder");
  replays->add_flag("--json", options.json, "Print JSON, not a table");

  const CLI::App* tuning = flags.add_subcommand("tuning", "Print the default tuning, as a file for --tuning");

  return os::run_program(flags, argc, argv, [&] {
    int status = 0;
    if (flags.get_subcommands().empty())
      throw BadInput(
          "name an experiment: feel, remote, bots, soak, bench, load, check, verify, replays, desync or "
          "tuning "
          "(see "
          "--help)");
    if (tuning->parsed()) {
      fmt::print("{}", view::format_tuning({}));
      return status;
    }
    const Report report = feel->parsed()      ? run_feel_command(options)
                          : remote->parsed()  ? run_remote_command(options)
                          : desync->parsed()  ? desync_report(options.files)
                          : replays->parsed() ? replay_costs_report(options.players, options.replay_minutes,
                                                                    options.replay_folder, show_progress)
                          : verify->parsed()  ? run_verify_command(options, status)
                          : bench->parsed()   ? bench_report(bench_plan)
                          : soak->parsed()    ? run_soak_command(options, status)
                          : load->parsed()    ? load_report(load_plan)
                          : bots->parsed()    ? run_bots_command(options)
                                              : run_check_command(options, status);
    fmt::print("{}", options.json ? as_json(report) : as_text(report));
    return status;
  });
}

}  // namespace
}  // namespace forestep::lab

// NOLINTNEXTLINE(bugprone-exception-escape): only a mistake in declaring a flag throws outside run_program
int main(int argc, char** argv) {
  return forestep::lab::run_lab(argc, argv);
}
