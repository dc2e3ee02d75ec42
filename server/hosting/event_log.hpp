#pragma once

#include <memory>

#include "server/relay/event.hpp"
#include "shared/os/daemon.hpp"

namespace forestep::hosting {

using WallTime = std::chrono::system_clock::time_point;

/// Makes one line, with its line break.
using LineFormat = std::string (*)(const relay::Event& event, WallTime time);
std::string as_text(const relay::Event& event, WallTime time);
std::string as_json(const relay::Event& event, WallTime time);

/// Writes events on a thread of its own, so that no match waits for whoever reads the log.
class EventLog {
 public:
  /// Further ones are dropped, and then counted in an event of their own.
  static constexpr std::size_t max_waiting_events = 10'000;

  /// `write` may block for ever, and must own all that it uses.
  EventLog(LineFormat format, std::function<void(std::string_view)> write);

  /// Gives what is waiting a second to be written.
  ~EventLog();

  /// From any thread.
  void add(relay::Event event);

 private:
  struct Queue;
  std::shared_ptr<Queue> queue_;
  os::ExpendableThread writer_;
};

}  // namespace forestep::hosting
