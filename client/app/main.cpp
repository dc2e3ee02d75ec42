#include "client/app/flags.hpp"
#include "client/app/loops.hpp"
#include "client/storage/log.hpp"
#include "shared/os/daemon.hpp"
#include "shared/os/process.hpp"
#include "tools/benchmark/benchmarks.hpp"
#include "tools/benchmark/demo.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): only a mistake in declaring a flag throws outside run_program
int main(int argc, char** argv) {
  using namespace forestep;
  os::prepare_process();
  app::Flags flags;
  CLI::App cli("Forestep: a lockstep MOBA whose hero answers the stick at once.", "forestep");
  app::declare_flags(cli, flags);
  return os::run_program(cli, argc, argv, [&] {
    const app::Options options = app::check_flags(flags);
    return storage::run_with_log(storage::usual_log_folder(), flags.log_level, [&] {
      if (flags.demo) return benchmark::save_demo(*flags.demo);
      if (flags.benchmark && options.replay)
        return benchmark::time_seeks(*options.replay, options.source.choices);
      if (flags.benchmark) return benchmark::time_pictures(flags.screenshot);
      os::catch_stop_signals();
      if (!flags.headless) os::close_own_console();
      return flags.headless ? app::run_headless(options) : app::run_in_window(options);
    });
  });
}
