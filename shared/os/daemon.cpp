#include "shared/os/daemon.hpp"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <ctime>
#include <fstream>

#include "shared/os/process.hpp"

#ifndef _WIN32
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>
#endif

namespace forestep::os {
namespace {

std::atomic<Stop> wanted_stop = Stop::none;

void escalate_stop(int signal) {
  Stop before = Stop::none;
  if (signal != SIGTERM || !wanted_stop.compare_exchange_strong(before, Stop::gently))
    wanted_stop = Stop::at_once;
}

}  // namespace

void catch_daemon_signals() {
  catch_stop_signals();
  std::signal(SIGINT, escalate_stop);
  std::signal(SIGTERM, escalate_stop);
}

Stop stop_wanted() {
  return stop_requested() ? Stop::at_once : wanted_stop.load();
}

void plug_closed_streams() {
#ifndef _WIN32
  int lowest_free = open("/dev/null", O_RDWR);
  while (lowest_free >= 0 && lowest_free <= STDERR_FILENO) lowest_free = open("/dev/null", O_RDWR);
  if (lowest_free >= 0) close(lowest_free);
#endif
}

void write_to_stderr(std::string_view text) {
#ifdef _WIN32
  std::fwrite(text.data(), 1, text.size(), stderr);
#else
  while (!text.empty()) {
    const ssize_t count = write(STDERR_FILENO, text.data(), text.size());
    if (count > 0) {
      text.remove_prefix(static_cast<std::size_t>(count));
    } else if (count < 0 && (errno == EAGAIN || errno == EINTR)) {
      pollfd stream{.fd = STDERR_FILENO, .events = POLLOUT};
      poll(&stream, 1, -1);
    } else {
      return;
    }
  }
#endif
}

Usage usage() {
  using Clocks = std::chrono::duration<std::clock_t, std::ratio<1, CLOCKS_PER_SEC>>;
  Usage result{.cpu = std::chrono::duration_cast<Duration>(Clocks{std::clock()})};
#ifndef _WIN32
  std::uint64_t all_pages = 0;
  std::uint64_t resident_pages = 0;
  if (std::ifstream("/proc/self/statm") >> all_pages >> resident_pages)
    result.resident_bytes = resident_pages * sysconf(_SC_PAGESIZE);
#endif
  return result;
}

ExpendableThread::ExpendableThread(std::function<void()> work) {
  std::packaged_task<void()> task(std::move(work));
  done_ = task.get_future();
  thread_ = std::thread(std::move(task));
}

ExpendableThread::~ExpendableThread() {
  done_.wait_for(std::chrono::seconds{1}) == std::future_status::ready ? thread_.join() : thread_.detach();
}

}  // namespace forestep::os
