#include "shared/os/process.hpp"

#include <atomic>
#include <csignal>
#include <cstdio>
#include <thread>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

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

void sleep_for(Duration duration) {
  std::this_thread::sleep_for(duration);
}

void catch_stop_signals() {
  std::signal(SIGINT, note_stop_signal);
  std::signal(SIGTERM, note_stop_signal);
#ifdef SIGPIPE
  std::signal(SIGPIPE, SIG_IGN);
#endif
}

bool stop_requested() {
  return stop_signal_seen;
}

bool stderr_is_terminal() {
#ifdef _WIN32
  return _isatty(_fileno(stderr)) != 0;
#else
  return isatty(STDERR_FILENO) != 0;
#endif
}

}  // namespace forestep::os
