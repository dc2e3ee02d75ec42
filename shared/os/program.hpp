#pragma once

// What all of our programs do alike. It pulls in CLI11, which is slow to compile: include it from one file.

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <span>

#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"
#include "shared/os/daemon.hpp"
#include "shared/os/files.hpp"

namespace forestep::os {

/// Gives every value of the command and its subcommands the same checks. A flag takes a path if its type name
/// says FILE or DIR.
inline void check_values(CLI::App& command) {
  for (CLI::Option* option : command.get_options()) {
    const std::string name = option->get_name();
    const bool empty_means_none = name == "--password" || name == "--hero";
    const std::string type = option->get_type_name();
    const bool is_path = type.find("FILE") != std::string::npos || type.find("DIR") != std::string::npos;
    const auto check = [&command, empty_means_none, is_path](std::string& value) -> std::string {
      if (value.empty() && !empty_means_none) return "the value is empty";
      if (value.starts_with("--") && command.get_option_no_throw(value.substr(0, value.find('='))) != nullptr)
        return fmt::format("the value is missing before {}", value.substr(0, value.find('=')));
      if (is_path) value = expand_home(value);
      return "";
    };
    option->transform(CLI::Validator(check, ""));
  }
  for (CLI::App* subcommand : command.get_subcommands({})) check_values(*subcommand);
}

/// Parses the flags, then returns what `body` returns. A fault is one line on stderr, with exit status 2 for
/// bad flags and files and 1 for the rest.
int run_program(CLI::App& flags, int argc, char** argv, const auto& body) {
  const std::span<char*> arguments = std::span(argv, argc).subspan(argc > 0 ? 1 : 0);
  const auto fail = [&](int status, const std::string& cause) {
    constexpr std::size_t max_line_bytes = 1000;
    std::string hint;  // for a command that was pasted from a document
    for (const std::string_view argument : arguments) {
      const std::string_view value = argument.substr(argument.find('=') + 1);
      if (std::error_code unknown; status == 2 && hint.empty() && cause.find(value) != std::string::npos &&
                                   !std::filesystem::exists(value, unknown))
        hint = typing_hint(argument);
    }
    write_to_stderr(fmt::format("{}: {}{}{}\n", flags.get_name(), printable(cause, max_line_bytes),
                                hint.empty() ? "" : "; ", hint));
    return status;
  };
  try {
    flags.set_version_flag("--version", flags.get_name() + " " FORESTEP_VERSION);
    check_values(flags);
    for (const std::string_view argument : arguments) {
      // The parser would take the next argument for the value.
      if (argument.starts_with("--") && argument.find('=') == argument.size() - 1)
        throw CLI::ValidationError(std::string(argument.substr(0, argument.size() - 1)),
                                   "the value is empty");
    }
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
    return fmt::format("'{}' is not a whole number from {} to {}", text, number_text(least),
                       number_text(most));
  };
  return {check, most > 1'000'000 ? "" : fmt::format("{}..{}", least, most)};
}

}  // namespace forestep::os
