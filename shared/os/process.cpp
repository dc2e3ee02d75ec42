#include "shared/os/process.hpp"

#include <fmt/format.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <thread>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <poll.h>
#include <sys/utsname.h>
#include <unistd.h>
#endif

#ifdef __GLIBC__
#include <malloc.h>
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

std::tm local_time(std::time_t time) {
  std::tm local{};
#ifdef _WIN32
  localtime_s(&local, &time);
#else
  localtime_r(&time, &local);
#endif
  return local;
}

void sleep_for(Duration duration) {
  std::this_thread::sleep_for(duration);
}

Duration thread_cpu_time() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds{time.tv_sec} +
         std::chrono::duration_cast<Duration>(std::chrono::nanoseconds{time.tv_nsec});
}

std::optional<std::size_t> heap_bytes() {
#ifdef __GLIBC__
  const struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
#else
  return std::nullopt;
#endif
}

std::string system_name() {
#ifdef _WIN32
  const std::string name = "Windows";
#else
  utsname kernel{};
  uname(&kernel);
  const std::string name = fmt::format("{} {} {}", kernel.sysname, kernel.release, kernel.machine);
#endif
  return fmt::format("{}, {} cores", name, std::thread::hardware_concurrency());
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

std::optional<std::string> read_waiting_stdin(std::size_t max_bytes) {
  std::string bytes(max_bytes, '\0');
#ifdef _WIN32
  const HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  if (GetFileType(input) == FILE_TYPE_CHAR) return std::nullopt;
  DWORD count = 0;
  if (PeekNamedPipe(input, nullptr, 0, nullptr, &count, nullptr) && count == 0) return "";
  if (!ReadFile(input, bytes.data(), static_cast<DWORD>(max_bytes), &count, nullptr)) return std::nullopt;
#else
  pollfd input{STDIN_FILENO, POLLIN, 0};
  if (poll(&input, 1, 0) <= 0) return "";
  const ssize_t count = read(STDIN_FILENO, bytes.data(), max_bytes);
  if (count < 0 && (errno == EINTR || errno == EAGAIN)) return "";
#endif
  if (count <= 0) return std::nullopt;
  bytes.resize(static_cast<std::size_t>(count));
  return bytes;
}

bool stderr_is_terminal() {
#ifdef _WIN32
  return _isatty(_fileno(stderr)) != 0;
#else
  return isatty(STDERR_FILENO) != 0;
#endif
}

QuietStderr::QuietStderr() {
#ifndef _WIN32
  const int nowhere = open("/dev/null", O_WRONLY);
  if (nowhere < 0) return;
  saved_ = dup(STDERR_FILENO);
  if (saved_ >= 0) dup2(nowhere, STDERR_FILENO);
  close(nowhere);
#endif
}

QuietStderr::~QuietStderr() {
#ifndef _WIN32
  if (saved_ < 0) return;
  dup2(saved_, STDERR_FILENO);
  close(saved_);
#endif
}

}  // namespace forestep::os
