#pragma once

#include <mutex>
#include <optional>

#include "shared/os/process.hpp"

namespace forestep::os {

/// The machine's clock, less the time for which it has been held. A practice pauses by holding the one that
/// its server and its client share: neither can then tell that any time has passed. Any thread may use it.
class HoldableClock {
 public:
  [[nodiscard]] Time now() const {
    const std::lock_guard lock(mutex_);
    return held_at_.value_or(os::now()) - time_held_;
  }

  void hold(bool is_held) {
    const std::lock_guard lock(mutex_);
    if (is_held == held_at_.has_value()) return;
    if (held_at_) time_held_ += os::now() - *held_at_;
    held_at_ = is_held ? std::optional(os::now()) : std::nullopt;
  }

  [[nodiscard]] bool is_held() const {
    const std::lock_guard lock(mutex_);
    return held_at_.has_value();
  }

  /// In the holds that have ended.
  [[nodiscard]] Duration time_held() const {
    const std::lock_guard lock(mutex_);
    return time_held_;
  }

 private:
  mutable std::mutex mutex_;
  std::optional<Time> held_at_;  ///< on the machine's clock
  Duration time_held_{0};
};

}  // namespace forestep::os
