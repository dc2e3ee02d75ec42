#pragma once

#include <ctime>
#include <optional>
#include <string>

#include "shared/core/time.hpp"

namespace forestep::os {

/// The machine's monotonic clock, which all of its processes share.
Time now();

/// The date and time in the machine's zone.
std::tm local_time(std::time_t time);

void sleep_for(Duration duration);

/// How long the calling thread has had a processor.
Duration thread_cpu_time();

/// The processor time that the whole process takes while `work` runs.
double cpu_ms_of(const auto& work) {
  const std::clock_t start = std::clock();
  work();
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// All that the process holds on the heap. Nothing where the C library does not tell.
std::optional<std::size_t> heap_bytes();

/// For a log: `Linux 6.1.0 x86_64, 8 cores`.
std::string system_name();

/// From here on SIGINT and SIGTERM only set `stop_requested`, and a closed pipe does not end the process.
void catch_stop_signals();
bool stop_requested();

/// What is waiting on stdin, up to that many bytes. It never waits, and gives nothing once the input has
/// ended. On Windows a console counts as ended.
std::optional<std::string> read_waiting_stdin(std::size_t max_bytes);

/// Whether somebody is watching stderr, so that a progress line is worth redrawing.
bool stderr_is_terminal();

/// While it lives, what is written to stderr is dropped. For a library that cannot be told to keep quiet.
class QuietStderr {
 public:
  QuietStderr();
  ~QuietStderr();
  QuietStderr(const QuietStderr&) = delete;
  QuietStderr& operator=(const QuietStderr&) = delete;

 private:
  int saved_ = -1;
};

}  // namespace forestep::os
