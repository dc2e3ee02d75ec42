#pragma once

#include "shared/protocol/congestion_control.hpp"

namespace forestep::session {

/// Decides when an Input leaves, and whether it echoes an Update.
class InputPacer {
 public:
  /// A snapshot for the relay may hold up this player's commands by no more than this takes.
  static constexpr std::size_t first_window_bytes = 8000;

  void take_update(std::uint32_t serial, const protocol::Echo& echo, Time now);

  /// Of any message from the relay. A download is echoed at once, so that its window opens soon.
  void count_received(std::size_t bytes) { unechoed_bytes_ += bytes; }

  /// `is_waiting`: for the relay to accept a command.
  [[nodiscard]] Time next_input(bool is_waiting) const;

  /// Whether the Input that is due may leave. If not, it is tried again shortly.
  bool may_send(bool has_new_command, Time now);

  /// For the Input that leaves now.
  protocol::Echo take_echo(Time now);

  protocol::CongestionControl congestion{first_window_bytes};

 private:
  protocol::Echoer updates_;
  std::optional<Time> echoed_at_;
  std::size_t unechoed_bytes_ = 0;
  std::optional<Time> tried_at_;
  Time sent_at_{0};
  presentation::RepeatTimer repeats_;
  bool is_held_back_ = false;
};

}  // namespace forestep::session
