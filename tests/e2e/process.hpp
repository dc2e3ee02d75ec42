#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace forestep::e2e {

using Words = std::vector<std::string>;

/// Waits for the condition, long enough for a loaded machine. Returns whether it came true.
bool eventually(const std::function<bool()>& condition);

/// Empty if there is no such file.
std::string contents_of(const std::filesystem::path& file);

/// A child process, which ends with this object. It has no display unless it is given one.
class Process {
 public:
  /// What it prints goes to files whose names begin with `log`.
  Process(Words command, const std::filesystem::path& log, const std::string& display = "");
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  void signal(int number);
  bool has_ended();

  /// Waits for the end. -1 if it did not come, and 128 + N for signal N.
  int exit_status();

  /// Waits for it.
  [[nodiscard]] std::string first_line() const;

  [[nodiscard]] std::string output() const { return contents_of(output_); }
  [[nodiscard]] std::string errors() const { return contents_of(errors_); }

 private:
  std::string output_;
  std::string errors_;
  pid_t id_ = 0;
  std::optional<int> status_;
};

}  // namespace forestep::e2e
