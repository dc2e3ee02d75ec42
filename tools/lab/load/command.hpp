#pragma once

#include "tools/lab/common/command.hpp"
#include "tools/lab/load/load.hpp"

namespace forestep::lab {

struct LoadCommand : ReportCommand {
  static constexpr const char* name = "load";
  static constexpr const char* purpose = "Measure the relay's CPU, memory and traffic against their targets";

  LoadPlan plan{.progress = show_progress};
  std::string address;

  void declare(CLI::App& command) {
    command.add_option("--players", plan.players, "On real sockets, in rooms of ten")
        ->check(os::whole_number(100, 3500));
    command
        .add_option_function<int>(
            "--seconds", [this](int seconds) { plan.span = std::chrono::seconds{seconds}; },
            "Of each measurement on sockets; 10 by default")
        ->check(os::whole_number(1, 600));
    CLI::Option* connect = command
                               .add_option("--connect", address,
                                           "Try a running server or fleet of your own instead; raise its "
                                           "max_connections_per_address first")
                               ->type_name("HOST:PORT");
    command
        .add_option_function<int>(
            "--join-seconds", [this](int seconds) { plan.join_span = std::chrono::seconds{seconds}; },
            "In which all players arrive there; 5 by default")
        ->check(os::whole_number(0, 600))
        ->needs(connect);
  }

  [[nodiscard]] CommandResult run() const {
    return {address.empty() ? load_report(plan) : remote_load_report(net::parse_endpoint(address), plan)};
  }
};

}  // namespace forestep::lab
