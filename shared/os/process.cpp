#include "shared/os/process.hpp"

#include <fmt/format.h>

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <thread>

#include "shared/os/system.hpp"

namespace forestep::os {
namespace {

std::atomic<bool> stop_signal_seen = false;

void note_stop_signal(int /*signal*/) {
  stop_signal_seen = true;
}

}  // namespace

Time now() {
  return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now().time_since_epoch());
}

Duration thread_cpu_time() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds{time.tv_sec} +
         std::chrono::duration_cast<Duration>(std::chrono::nanoseconds{time.tv_nsec});
}

std::string system_name() {
  return fmt::format("{}, {} cores", kernel_name(), std::thread::hardware_concurrency());
}

void catch_stop_signals() {
  on_signal(SIGINT, note_stop_signal);
  on_signal(SIGTERM, note_stop_signal);
  survive_failed_writes();
}

bool stop_requested() {
  return stop_signal_seen;
}

bool stderr_is_terminal() {
  return isatty(STDERR_FILENO) != 0;
}

QuietStderr::~QuietStderr() {
  if (saved_ < 0) return;
  dup2(saved_, STDERR_FILENO);
  close(saved_);
}

}  // namespace forestep::os
