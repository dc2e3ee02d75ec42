#pragma once

// What a program needs that runs for long with nobody watching.

#include <cstdint>
#include <functional>
#include <future>
#include <optional>
#include <string_view>
#include <thread>

#include "shared/core/time.hpp"

namespace forestep::os {

enum class Stop : std::uint8_t {
  none,
  gently,   ///< after one SIGTERM
  at_once,  ///< after a second, or SIGINT
};

/// Like `catch_stop_signals`, but the signals set `stop_wanted`.
void catch_daemon_signals();
Stop stop_wanted();

/// Call it first. It plugs closed streams, and asks for fine timers.
void prepare_process();

/// Windows opens a console for a program that is started by a double click, and a game needs none.
void close_own_console();

/// May block, but holds no lock meanwhile. What stderr refuses is dropped.
void write_to_stderr(std::string_view text);

struct Usage {
  Duration cpu{0};
  std::optional<std::uint64_t> resident_bytes;
};

/// Of this process.
Usage usage();

/// A thread that somebody outside can hold up, and that must not hold up our exit in turn. The destructor
/// waits for it for a second and then leaves it behind, so `work` must own all that it uses.
class ExpendableThread {
 public:
  explicit ExpendableThread(std::function<void()> work);
  ~ExpendableThread();

 private:
  std::future<void> done_;
  std::thread thread_;
};

}  // namespace forestep::os
