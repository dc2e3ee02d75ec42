#pragma once

#include <deque>

#include <algorithm>
#include "shared/protocol/messages.hpp"

namespace forestep::relay {

/// One seat's commands, from their arrival until their frame is sealed.
class CommandQueue {
 public:
  /// What does not fit is not acknowledged, so the client offers it again.
  static constexpr std::size_t max_held = 64;

  /// A stamp further ahead of the relay's clock is clamped to this.
  static constexpr Ticks max_lead{ticks_per_second / 2};

  /// Takes the requests that are new. Each acts at its stamp, but never before `earliest` or before the
  /// seat's previous command: so a forged stamp gains less than a frame, and no speed.
  void accept(protocol::Sequence first, const std::vector<protocol::Request>& requests, Ticks earliest,
              Ticks now) {
    protocol::Sequence sequence = first;
    for (const protocol::Request& request : requests) {
      if (is_full()) return;
      if (sequence > accepted_through_) {
        hold(sequence, request.order, std::max(earliest, std::min(request.stamp, now + max_lead)));
      }
      ++sequence;
    }
  }

  /// One of the relay's own verbs, after all that the player has sent.
  void add(protocol::Verb verb, Ticks earliest) { hold(accepted_through_, {verb}, earliest); }

  /// Moves the commands that are due in this frame into it.
  void seal_into(protocol::Frame& frame, FrameNumber number, Seat seat) {
    const Ticks start = end_of_frame(number - 1);
    for (std::size_t taken = 0; taken < protocol::max_commands_per_seat_per_frame; ++taken) {
      if (held_.empty() || held_.front().acts_at >= end_of_frame(number)) return;
      const Held& next = held_.front();
      frame.commands.push_back({seat, next.sequence, std::max(next.acts_at - start, Ticks{0}), next.order});
      held_.pop_front();
    }
  }

  [[nodiscard]] bool is_full() const { return held_.size() >= max_held; }
  [[nodiscard]] protocol::Sequence accepted_through() const { return accepted_through_; }

 private:
  struct Held {
    protocol::Sequence sequence = 0;
    Ticks acts_at{0};
    protocol::Order order;
  };

  void hold(protocol::Sequence sequence, const protocol::Order& order, Ticks not_before) {
    latest_moment_ = std::max(latest_moment_, not_before);
    accepted_through_ = sequence;
    held_.push_back({sequence, latest_moment_, order});
  }

  std::deque<Held> held_;
  protocol::Sequence accepted_through_ = 0;
  Ticks latest_moment_{0};
};

}  // namespace forestep::relay
