#pragma once

#include <fmt/format.h>

#include "tools/lab/common/command.hpp"
#include "tools/lab/verify/verify.hpp"

namespace forestep::lab {

struct VerifyCommand : ReportCommand {
  static constexpr const char* name = "verify";
  static constexpr const char* purpose = "Play a replay again, check its hashes and print its result";

  std::string file;

  void declare(CLI::App& command) {
    command.add_option("replay", file, "A .fsreplay file")->type_name("FILE")->required();
  }

  [[nodiscard]] CommandResult run() const {
    const Verification result = verify(read_replay(file), show_progress);
    if (result.fault) fmt::print(stderr, "forestep-lab: {}\n", *result.fault);
    return {result.report, result.fault ? 2 : 0};
  }
};

}  // namespace forestep::lab
