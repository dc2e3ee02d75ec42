#include "shared/os/daemon.hpp"

#include <atomic>
#include <csignal>
#include <ctime>

#include "shared/os/process.hpp"
#include "shared/os/system.hpp"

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
  on_signal(SIGINT, escalate_stop);
  on_signal(SIGTERM, escalate_stop);
}

Stop stop_wanted() {
  return stop_requested() ? Stop::at_once : wanted_stop.load();
}

Usage usage() {
  using Clocks = std::chrono::duration<std::clock_t, std::ratio<1, CLOCKS_PER_SEC>>;
  return {std::chrono::duration_cast<Duration>(Clocks{std::clock()}), resident_bytes()};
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
