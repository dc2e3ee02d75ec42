#pragma once

#include <algorithm>
#include <deque>
#include <optional>

#include "units.hpp"

namespace forestep::presentation {

/// For the relay: one player's commands, from their arrival until their frame is sealed. Times are on the
/// match's clock, in any std::chrono duration.
template <class Command, class Time = Seconds>
class HoldingQueue {
 public:
  /// What does not fit is not accepted, so the client offers it again.
  static constexpr std::size_t max_held = 64;

  /// A stamp further ahead of the relay's clock is clamped to this.
  static constexpr Time max_lead = std::chrono::duration_cast<Time>(std::chrono::milliseconds{500});

  struct Sealed {
    CommandId sequence = 0;
    Command command{};
    Time offset{0};  ///< from the frame's start
    Time late{0};    ///< how long before that it was stamped to act; see late_moves.hpp
  };

  /// Takes the command if it is new and there is room. It acts at its stamp, but never before `earliest`,
  /// which is the start of the open frame, or before the player's previous command.
  bool accept(CommandId sequence, const Command& command, std::optional<Time> stamp, Time earliest,
              Time now) {
    if (sequence <= accepted_through_ || is_full()) return false;
    accepted_through_ = sequence;
    hold(command, stamp ? std::optional(std::min(*stamp, now + max_lead)) : std::nullopt, earliest);
    return true;
  }

  /// A command of the relay's own, such as "has left", after all that the player has sent.
  void add(const Command& command, Time earliest) { hold(command, std::nullopt, earliest); }

  /// The next command for the frame from `start` to `end`, if there is one.
  std::optional<Sealed> take_due(Time start, Time end) {
    if (held_.empty() || held_.front().acts_at >= end) return std::nullopt;
    const Held next = held_.front();
    held_.pop_front();
    const Time moment = std::max(next.acts_at, start);
    latest_true_time_ = std::max(latest_true_time_, next.stamp.value_or(moment));
    return Sealed{next.sequence, next.command, moment - start, moment - latest_true_time_};
  }

  [[nodiscard]] bool is_full() const { return held_.size() >= max_held; }

  /// For the relay to tell the client.
  [[nodiscard]] CommandId accepted_through() const { return accepted_through_; }

 private:
  struct Held {
    CommandId sequence = 0;
    Time acts_at{0};
    Command command{};
    std::optional<Time> stamp;  ///< without one it is never late
  };

  void hold(const Command& command, std::optional<Time> stamp, Time earliest) {
    latest_moment_ = std::max({latest_moment_, earliest, stamp.value_or(earliest)});
    held_.push_back({accepted_through_, latest_moment_, command, stamp});
  }

  std::deque<Held> held_;
  CommandId accepted_through_ = 0;
  Time latest_moment_{0};
  Time latest_true_time_{0};  ///< it never falls, so no command is back-dated past another
};

}  // namespace forestep::presentation
