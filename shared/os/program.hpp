#pragma once

// What all of our programs do alike. It pulls in CLI11, which is slow to compile: include it from one file.

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <cstdio>

#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"

namespace forestep::os {

/// Parses the flags, then returns what `body` returns. A fault is one line on stderr, with exit status 2 for
/// bad flags and files and 1 for the rest.
int run_program(CLI::App& flags, int argc, char** argv, const auto& body) {
  const auto fail = [&](int status, std::string_view cause) {
    constexpr std::size_t max_line_bytes = 1000;
    fmt::print(stderr, "{}: {}\n", flags.get_name(), printable(cause, max_line_bytes));
    return status;
  };
  try {
    flags.set_version_flag("--version", flags.get_name() + " " FORESTEP_VERSION);
    flags.parse(argc, argv);
    return body();
  } catch (const CLI::Success& help_or_version) {
    return flags.exit(help_or_version);
  } catch (const CLI::ParseError& fault) {
    return fail(2, std::string(fault.what()) + " (see --help)");
  } catch (const BadInput& fault) {
    return fail(2, fault.what());
  } catch (const std::exception& fault) {
    return fail(1, fault.what());
  }
}

/// For a flag that takes a whole number, with a message that says so.
inline CLI::Validator whole_number(std::uint64_t least, std::uint64_t most) {
  const auto check = [=](const std::string& text) {
    std::uint64_t value = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    const bool is_octal = text.size() > 1 && text.front() == '0';
    if (error == std::errc{} && stop == end && !is_octal && value >= least && value <= most)
      return std::string();
    return fmt::format("'{}' is not a whole number from {} to {}", text, least, most);
  };
  return {check, most > 1'000'000 ? "" : fmt::format("{}..{}", least, most)};
}

}  // namespace forestep::os
