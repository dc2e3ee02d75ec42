#pragma once

#include <functional>
#include <memory>

#include "shared/core/time.hpp"

namespace forestep::os {

/// Work that goes on beside the pictures: on a thread of its own, or in a page, which has none, between them.
class Worker {
 public:
  /// A rest that only `wake` ends.
  static constexpr Duration until_woken = std::chrono::hours{1};

  /// Does a short piece of the work, and returns how long to rest before the next. It must not throw.
  using Step = std::function<Duration()>;

  explicit Worker(Step step);

  /// Waits for the step that is under way.
  ~Worker();
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  /// From any thread. If a step is under way, another follows at once.
  void wake();

  /// In a page, gives each worker its turn now, as when a message has come.
  static void take_turns();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace forestep::os
