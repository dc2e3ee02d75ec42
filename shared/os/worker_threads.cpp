#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include "shared/os/worker.hpp"

namespace forestep::os {

struct Worker::State {
  void run(const Step& step) {
    for (std::unique_lock lock(mutex); !is_stopping;) {
      is_woken = false;
      lock.unlock();
      const Duration rest = step();
      lock.lock();
      if (rest > Duration{0}) woken.wait_for(lock, rest, [this] { return is_woken; });
    }
  }

  std::mutex mutex;
  std::condition_variable woken;
  bool is_woken = false;
  bool is_stopping = false;
  std::thread thread;
};

Worker::Worker(Step step) : state_(std::make_unique<State>()) {
  state_->thread = std::thread(&State::run, state_.get(), std::move(step));
}

Worker::~Worker() {
  {
    const std::lock_guard lock(state_->mutex);
    state_->is_stopping = true;
  }
  wake();
  state_->thread.join();
}

void Worker::wake() {
  const std::lock_guard lock(state_->mutex);
  state_->is_woken = true;
  state_->woken.notify_one();
}

void Worker::take_turns() {}

}  // namespace forestep::os
