#pragma once

// Each command's folder has a `command.hpp`: a struct of its flags, with a `name`, a `purpose`, `declare` and
// `run`. They are headers, which only main.cpp includes, so that CLI11 is compiled once.

#include <fmt/format.h>

#include "shared/content/bundle.hpp"
#include "shared/os/files.hpp"
#include "shared/os/process.hpp"
#include "shared/os/program.hpp"
#include "tools/lab/common/report.hpp"

namespace forestep::lab {

using Names = std::vector<std::string>;

/// The base of a command whose `run` returns a CommandResult, to be printed as tables or as JSON.
struct ReportCommand {
  bool json = false;
};

struct CommandResult {
  Report report;
  int exit_status = 0;
};

inline void show_progress(std::size_t done, std::size_t total) {
  static Time shown_at = os::now();
  const bool is_live = os::stderr_is_terminal();
  if (os::now() - shown_at < std::chrono::seconds{is_live ? 1 : 10}) return;
  shown_at = os::now();
  fmt::print(stderr, "{} of {} done{}", done, total, is_live ? '\r' : '\n');
}

inline content::Bundle bundle_of(const std::string& map) {
  return content::gather_bundle(map, os::asset_directory(), os::read_file);
}

/// CLI11's own range check lets "nan" through.
inline CLI::Validator number_from(double least, double most) {
  const auto check = [=](const std::string& text) {
    double value = 0;
    if (CLI::detail::lexical_cast(text, value) && value >= least && value <= most) return std::string();
    return fmt::format("'{}' is not a number from {:g} to {:g}", text, least, most);
  };
  return {check, fmt::format("{:g}..{:g}", least, most)};
}

}  // namespace forestep::lab
