#include "client/storage/log.hpp"

#include <fmt/format.h>

#include <optional>

#include "shared/core/text.hpp"
#include "shared/os/daemon.hpp"
#include "shared/os/files.hpp"
#include "shared/os/locked_file.hpp"
#include "shared/os/log.hpp"
#include "shared/os/process.hpp"

namespace forestep::storage {
namespace {

constexpr std::size_t max_log_text_bytes = 2000;

std::string describe_dropped_lines(std::uint64_t count) {
  return fmt::format("dropped {} lines, because they could not be written in time", count);
}

/// The file and stderr have a thread each, so that one goes on while the other is stuck.
struct OpenLogs {
  /// It is set before any other thread starts, and cleared after they have ended.
  static inline OpenLogs* current = nullptr;

  explicit OpenLogs(const std::string& level)
      : terminal({.destination = os::write_to_stderr,
                  .level = level,
                  .pattern = "forestep: %v",
                  .describe_dropped = describe_dropped_lines}) {
    current = this;
  }
  ~OpenLogs() { current = nullptr; }
  OpenLogs(const OpenLogs&) = delete;
  OpenLogs& operator=(const OpenLogs&) = delete;

  void open_file(const std::filesystem::path& folder, const std::string& level) {
    for (int number = 1; number <= max_logging_clients; ++number) {
      const std::string stem = number == 1 ? "client" : fmt::format("client-{}", number);
      // Not the log itself, which is renamed when it is full.
      lock = os::LockedFile::take(folder / ("." + stem + ".lock"));
      if (!lock) continue;
      file.emplace(os::Log::Options{
          .destination = os::Log::RotatingFile{folder / (stem + ".log"), max_log_file_bytes, older_log_files},
          .level = level,
          .describe_dropped = describe_dropped_lines});
      return;
    }
    throw std::runtime_error(fmt::format("{} other clients are keeping theirs", max_logging_clients));
  }

  os::Log terminal;
  std::optional<os::LockedFile> lock;
  std::optional<os::Log> file;
};

void write_to_log_file(os::LogLevel level, std::string_view text) {
  if (OpenLogs::current != nullptr && OpenLogs::current->file)
    OpenLogs::current->file->write(level, printable(text, max_log_text_bytes));
}

}  // namespace

std::filesystem::path usual_log_folder() {
  return os::user_state_directory() / "logs";
}

int run_with_log(const std::filesystem::path& folder, const std::string& level,
                 const std::function<int()>& body) {
  OpenLogs logs(level);
  try {
    if (level != "off") logs.open_file(folder, level);
  } catch (const std::exception& fault) {
    warn(fmt::format("no log is kept: {}", fault.what()));
  }
  log_info(fmt::format("Forestep {} on {}", FORESTEP_VERSION, os::system_name()));
  try {
    const int status = body();
    log_info(fmt::format("exit status {}", status));
    return status;
  } catch (const std::exception& fault) {
    log_error(fault.what());
    throw;
  }
}

void log_debug(std::string_view text) {
  write_to_log_file(os::LogLevel::debug, text);
}

void log_info(std::string_view text) {
  write_to_log_file(os::LogLevel::info, text);
}

void log_warning(std::string_view text) {
  write_to_log_file(os::LogLevel::warning, text);
}

void log_error(std::string_view text) {
  write_to_log_file(os::LogLevel::error, text);
}

void warn(const std::string& text) {
  log_warning(text);
  const std::string line = printable(text, max_log_text_bytes);
  if (OpenLogs::current == nullptr) return os::write_to_stderr("forestep: " + line + "\n");
  OpenLogs::current->terminal.write(os::LogLevel::warning, line);
}

}  // namespace forestep::storage
