#pragma once

// spdlog is slow to compile, so only log.cpp includes it.

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

namespace forestep::os {

enum class LogLevel : std::uint8_t { debug, info, warning, error };

/// What `--log-level` takes.
inline constexpr std::array<std::string_view, 6> log_level_names{"debug",   "info",  "warn",
                                                                 "warning", "error", "off"};

/// An spdlog logger with a thread of its own, so that no match waits for a disk or for whoever reads the log.
class Log {
 public:
  /// `2026-12-25 18:30:00.123 info: text`
  static constexpr const char* text_pattern = "%Y-%m-%d %H:%M:%S.%e %l: %v";

  /// Takes each line, with its line break. It may block for ever, and must own all that it uses.
  using Write = std::function<void(std::string_view)>;

  /// When `a.log` is full it becomes `a.1.log`, that becomes `a.2.log`, and so on.
  struct RotatingFile {
    std::filesystem::path path;
    std::size_t max_bytes = 0;
    std::size_t older_files = 0;
  };

  struct Options {
    std::variant<Write, RotatingFile> destination;
    std::string level = "info";          ///< of `log_level_names`
    std::string pattern = text_pattern;  ///< in spdlog's notation
    bool is_utc = false;
    std::size_t max_waiting_lines = 1000;  ///< further ones are dropped, as are those that a disk refuses
    std::function<std::string(std::uint64_t count)> describe_dropped;  ///< for a warning that counts them
  };

  /// Throws std::exception, naming the cause, if the file cannot be opened.
  explicit Log(const Options& options);

  /// Gives what is waiting a second to be written.
  ~Log();
  Log(const Log&) = delete;
  Log& operator=(const Log&) = delete;

  /// From any thread. The text must be printable.
  void write(LogLevel level, std::string_view text);

 private:
  struct Logger;
  std::shared_ptr<Logger> logger_;
};

}  // namespace forestep::os
