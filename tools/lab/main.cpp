// The lab's command line: the list of its commands.

#include <fmt/format.h>

#include <map>
#include <memory>

#include "tools/lab/bench/command.hpp"
#include "tools/lab/bots/command.hpp"
#include "tools/lab/check/command.hpp"
#include "tools/lab/delivery/command.hpp"
#include "tools/lab/desync/command.hpp"
#include "tools/lab/duel/command.hpp"
#include "tools/lab/feel/command.hpp"
#include "tools/lab/load/command.hpp"
#include "tools/lab/remote/command.hpp"
#include "tools/lab/replays/command.hpp"
#include "tools/lab/soak/command.hpp"
#include "tools/lab/tuning/command.hpp"
#include "tools/lab/verify/command.hpp"

namespace forestep::lab {
namespace {

/// Each command's name, and what runs it and returns the exit status.
using Runners = std::map<std::string, std::function<int()>>;

template <class Command>
void add_command(CLI::App& flags, Runners& runners) {
  const auto command = std::make_shared<Command>();
  CLI::App& own_flags = *flags.add_subcommand(Command::name, Command::purpose);
  command->declare(own_flags);
  if constexpr (std::derived_from<Command, ReportCommand>) {
    own_flags.add_flag("--json", command->json, "Print JSON, not a table");
    runners[Command::name] = [command] {
      const CommandResult outcome = command->run();
      fmt::print("{}", command->json ? as_json(outcome.report) : as_text(outcome.report));
      return outcome.exit_status;
    };
  } else {
    runners[Command::name] = [command] { return command->run(); };
  }
}

int run_lab(int argc, char** argv) {
  CLI::App flags("Experiments on Forestep's own relay, sessions and presentation, in virtual time.",
                 "forestep-lab");
  flags.option_defaults()->always_capture_default();
  flags.require_subcommand(0, 1);

  Runners runners;
  add_command<FeelCommand>(flags, runners);
  add_command<RemoteCommand>(flags, runners);
  add_command<DeliveryCommand>(flags, runners);
  add_command<DuelCommand>(flags, runners);
  add_command<BotsCommand>(flags, runners);
  add_command<BenchCommand>(flags, runners);
  add_command<SoakCommand>(flags, runners);
  add_command<LoadCommand>(flags, runners);
  add_command<CheckCommand>(flags, runners);
  add_command<DesyncCommand>(flags, runners);
  add_command<VerifyCommand>(flags, runners);
  add_command<ReplaysCommand>(flags, runners);
  add_command<TuningCommand>(flags, runners);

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
