#pragma once

#include <deque>

#include "client/input/script.hpp"

namespace forestep::debug {

/// The player's recent input, from which any last stretch can be cut as a script.
class InputRecorder {
 public:
  static constexpr Duration max_age = std::chrono::hours{1};
  static constexpr std::size_t max_changes = 50'000;

  /// Rest before a script, for the clocks to agree, and after it, for the last slide.
  static constexpr Duration rest = std::chrono::milliseconds{1500};

  /// Each picture's intent. The same picture given twice counts once.
  void add(Duration age, const input::Intent& intent);

  /// It begins with the stretch's first input, and ends with a stop and a quit. Empty if there was no input.
  [[nodiscard]] input::Script last(Duration length) const;

 private:
  struct StickSample {
    Duration age{0};
    input::Intent intent;
  };

  std::deque<StickSample> changes_;
  Duration now_{-1};
};

}  // namespace forestep::debug
