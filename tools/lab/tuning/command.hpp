#pragma once

#include <fmt/format.h>

#include "client/tuning/tuning.hpp"
#include "tools/lab/common/command.hpp"

namespace forestep::lab {

struct TuningCommand {
  static constexpr const char* name = "tuning";
  static constexpr const char* purpose = "Print the default tuning, as a file for --tuning";

  static void declare(CLI::App& /*command*/) {}

  static int run() {
    fmt::print("{}", tuning::format_tuning({}));
    return 0;
  }
};

}  // namespace forestep::lab
