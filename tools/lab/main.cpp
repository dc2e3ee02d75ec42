// The lab's command line. Each subcommand is a struct of its flags, which it declares and then runs with.

#include <map>
#include <memory>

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

struct Subcommand {
  bool json = false;
};

struct Outcome {
  Report report;
  int exit_status = 0;
};

constexpr const char* usual_seeds = "1-20";

void show_progress(std::size_t done, std::size_t total) {
  static Time shown_at = os::now();
  const bool is_live = os::stderr_is_terminal();
  if (os::now() - shown_at < std::chrono::seconds{is_live ? 1 : 10}) return;
  shown_at = os::now();
  fmt::print(stderr, "{} of {} done{}", done, total, is_live ? '\r' : '\n');
}

content::Bundle bundle_of(const std::string& map) {
  return content::gather_bundle(map, os::asset_directory(), os::read_file);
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
    command.add_option("--map", map, "A map's name or file");
    command.add_option("--script", script, "An input script, in place of the standard walk");
    command.add_option("--seconds", style.seconds, "Of the standard walk")->check(number_from(2, 3600));
    command.add_flag("--sweeping", style.sweeping, "Walk with a sweeping stick, not eight keys");
    command.add_option("--tuning", tuning, "Saved tuning and link values");
    CLI::Option* flip = command.add_flag("--switches", switches, "Add a row with each switch flipped");
    command.add_option("--sweep", sweep, "A row for each value, such as own.blend_ms=50,100,200")
        ->excludes(flip);
    command.add_option("--plots", plots, "Write SVG plots of the first seed into this folder");
  }

  [[nodiscard]] Plan plan_with(bool skills) const {
    Plan plan{.conditions = {.bundle = bundle_of(map), .seeds = parse_seeds(seeds), .style = style},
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

struct FeelCommand : Subcommand {
  ExperimentFlags experiment;
  Names modes{tuning::mode_names.begin(), tuning::mode_names.end()};
  std::vector<double> picture_rates{60};
  double unevenness = 0;
  double clock_error_pct = 0;
  bool no_skills = false;
  bool fights = false;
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
    command.add_option("--traces", traces, "Write each run's trace into this folder");
    experiment.declare(command);
  }

  [[nodiscard]] Outcome run() const {
    std::vector<tuning::Mode> chosen(modes.size());
    std::ranges::transform(modes, chosen.begin(), tuning::mode_named);
    Plan plan = experiment.plan_with(!no_skills);
    plan.conditions.unevenness = unevenness;
    plan.conditions.clock_rate = 1 + clock_error_pct / 100;
    plan.conditions.fights = fights;
    plan.trace_folder = traces;
    if (fights && !plan.conditions.bundle.units)
      throw BadInput("--fights needs a map with teams, such as --map arena");
    return {feel_report(plan, chosen, picture_rates)};
  }
};

struct RemoteCommand : Subcommand {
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

  [[nodiscard]] Outcome run() const {
    Plan plan = experiment.plan_with(skills);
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
            rate, static_cast<Repair>(std::ranges::find(repair_names, repair) - repair_names.begin())});
      }
    }
    if (feeds.empty()) feeds.emplace_back();
    return {remote_report(plan, chosen, feeds)};
  }
};

struct BotsCommand : Subcommand {
  std::string map = "arena";
  std::string seeds = usual_seeds;
  std::vector<int> levels{2, 2};

  void declare(CLI::App& command) {
    command.add_option("--map", map, "The name or file of a map with teams");
    command.add_option("--seeds", seeds, "One match for each");
    command.add_option("--levels", levels, "BLUE,ORANGE, or one level for both")
        ->delimiter(',')
        ->expected(1, 2)
        ->check(CLI::Range(1, 3));
  }

  [[nodiscard]] Outcome run() const {
    const content::LoadedMap loaded = content::load_map(map, os::asset_directory(), os::read_file);
    return {bots_report(loaded.rules, {levels.front(), levels.back()}, parse_seeds(seeds), show_progress)};
  }
};

struct BenchCommand : Subcommand {
  BenchPlan plan{.progress = show_progress};

  void declare(CLI::App& command) {
    command.add_option("--rounds", plan.rounds, "Of each timing; the fastest counts")
        ->check(CLI::Range(1, 100));
  }

  [[nodiscard]] Outcome run() const { return {bench_report(plan)}; }
};

struct SoakCommand : Subcommand {
  std::string map = "arena";
  std::string seeds = usual_seeds;
  int seconds = 120;
  bool whole = false;

  void declare(CLI::App& command) {
    command.add_option("--map", map, "The name or file of a map for five against five");
    command.add_option("--seeds", seeds, "One match for each");
    command.add_option("--seconds", seconds, "Of each match")->check(os::whole_number(1, 3600));
    command.add_flag("--whole", whole, "Play each match until a core falls");
  }

  [[nodiscard]] Outcome run() const {
    const auto span = whole ? std::nullopt : std::optional<Duration>(std::chrono::seconds{seconds});
    const std::vector<SoakMatch> matches = soak(bundle_of(map), parse_seeds(seeds), span, show_progress);
    const bool all_held =
        std::ranges::all_of(matches, [](const SoakMatch& match) { return match.fault.empty(); });
    return {soak_report(matches), all_held ? 0 : 1};
  }
};

struct LoadCommand : Subcommand {
  LoadPlan plan{.progress = show_progress};

  void declare(CLI::App& command) {
    command.add_option("--players", plan.players, "On real sockets, in rooms of ten")
        ->check(os::whole_number(100, 3500));
    command
        .add_option_function<int>(
            "--seconds", [this](int seconds) { plan.span = std::chrono::seconds{seconds}; },
            "Of each measurement on sockets; 10 by default")
        ->check(os::whole_number(1, 600));
  }

  [[nodiscard]] Outcome run() const { return {load_report(plan)}; }
};

struct CheckCommand : Subcommand {
  Names files;

  void declare(CLI::App& command) {
    command.add_option("files", files, "What ends in neither .toml nor .fsreplay is read as an input script")
        ->required();
  }

  /// Goes on past a bad file, so that one run names the first fault of each.
  [[nodiscard]] Outcome run() const {
    Table table{"files", {{"file"}, {"result"}}};
    int status = 0;
    for (const std::string& file : files) {
      try {
        table.rows.push_back({file, "a sound " + check_file(file)});
      } catch (const BadInput& fault) {
        fmt::print(stderr, "forestep-lab: {}\n", fault.what());
        table.rows.push_back({file, std::string(json ? fault.what() : "faulty")});
        status = 2;
      }
    }
    return {{table}, status};
  }
};

struct DesyncCommand : Subcommand {
  Names files;

  void declare(CLI::App& command) {
    command
        .add_option("files", files,
                    "Reports of one frame, and perhaps the match's replay; one report alone is printed whole")
        ->required();
  }

  [[nodiscard]] Outcome run() const { return {desync_report(files)}; }
};

struct VerifyCommand : Subcommand {
  std::string file;

  void declare(CLI::App& command) { command.add_option("replay", file, "A .fsreplay file")->required(); }

  [[nodiscard]] Outcome run() const {
    const Verification result = verify(read_replay(file), show_progress);
    if (result.fault) fmt::print(stderr, "forestep-lab: {}\n", *result.fault);
    return {result.report, result.fault ? 2 : 0};
  }
};

struct ReplaysCommand : Subcommand {
  Names players{player_kinds.begin(), player_kinds.end()};
  int minutes = 20;
  std::string folder;

  void declare(CLI::App& command) {
    command.add_option("--players", players, "How they play")->delimiter(',')->check(CLI::IsMember(players));
    command.add_option("--minutes", minutes, "Of each match")->check(os::whole_number(1, 120));
    command.add_option("--keep", folder, "Write the replays into this folder");
  }

  [[nodiscard]] Outcome run() const { return {replay_costs_report(players, minutes, folder, show_progress)}; }
};

/// Each subcommand's name, and what runs it and returns the exit status.
using Runners = std::map<std::string, std::function<int()>>;

template <class Command>
void add_command(CLI::App& flags, Runners& runners, const char* name, const char* purpose) {
  const auto command = std::make_shared<Command>();
  CLI::App& own_flags = *flags.add_subcommand(name, purpose);
  command->declare(own_flags);
  own_flags.add_flag("--json", command->json, "Print JSON, not a table");
  runners[name] = [command] {
    const Outcome outcome = command->run();
    fmt::print("{}", command->json ? as_json(outcome.report) : as_text(outcome.report));
    return outcome.exit_status;
  };
}

int run_lab(int argc, char** argv) {
  CLI::App flags("Experiments on Forestep's own relay, sessions and presentation, in virtual time.",
                 "forestep-lab");
  flags.option_defaults()->always_capture_default();
  flags.require_subcommand(0, 1);

  Runners runners;
  add_command<FeelCommand>(flags, runners, "feel", "Score how the own hero feels");
  add_command<RemoteCommand>(flags, runners, "remote", "Score how a hero looks on another player's screen");
  add_command<BotsCommand>(flags, runners, "bots", "Play whole matches between bots");
  add_command<BenchCommand>(flags, runners, "bench",
                            "Measure the simulation and prediction against their speed targets");
  add_command<SoakCommand>(
      flags, runners, "soak",
      "Put ten-client matches through loss, outages, restarts and desyncs, and check them");
  add_command<LoadCommand>(flags, runners, "load",
                           "Measure the relay's CPU, memory and traffic against their targets");
  add_command<CheckCommand>(
      flags, runners, "check",
      "Name the first fault in each file of the game: map, hero, units, items, script and so on");
  add_command<DesyncCommand>(flags, runners, "desync",
                             "Name each unit and field in which desync reports differ");
  add_command<VerifyCommand>(flags, runners, "verify",
                             "Play a replay again, check its hashes and print its result");
  add_command<ReplaysCommand>(flags, runners, "replays",
                              "Measure the size of replays of ten players, and their playback");
  flags.add_subcommand("tuning", "Print the default tuning, as a file for --tuning");
  runners["tuning"] = [] {
    fmt::print("{}", tuning::format_tuning({}));
    return 0;
  };

  return os::run_program(flags, argc, argv, [&] {
    if (!flags.get_subcommands().empty()) return runners.at(flags.get_subcommands().front()->get_name())();
    std::string names;
    for (const auto& runner : runners) names += (names.empty() ? "" : ", ") + runner.first;
    throw BadInput(fmt::format("name an experiment: {} (see --help)", names));
  });
}

}  // namespace
}  // namespace forestep::lab

// NOLINTNEXTLINE(bugprone-exception-escape): only a mistake in declaring a flag throws outside run_program
int main(int argc, char** argv) {
  return forestep::lab::run_lab(argc, argv);
}
