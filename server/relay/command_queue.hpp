#pragma once

#include "client/presentation/netcode/holding_queue.hpp"
#include "shared/protocol/messages.hpp"

namespace forestep::relay {

/// One seat's holding queue, in the protocol's terms.
class CommandQueue : public presentation::HoldingQueue<protocol::Order, Ticks> {
 public:
  void accept(protocol::Sequence first, const std::vector<protocol::Request>& requests, Ticks earliest,
              Ticks now) {
    for (const protocol::Request& request : requests) {
      const auto stamp = request.stamp > Ticks{0} ? std::optional(request.stamp) : std::nullopt;
      HoldingQueue::accept(first++, request.order, stamp, earliest, now);
    }
  }

  /// Moves the commands that are due in this frame into it.
  void seal_into(protocol::Frame& frame, FrameNumber number, Seat seat) {
    for (std::size_t taken = 0; taken < protocol::max_commands_per_seat_per_frame; ++taken) {
      const std::optional<Sealed> due = take_due(end_of_frame(number - 1), end_of_frame(number));
      if (!due) return;
      frame.commands.push_back(
          {seat, due->sequence, due->offset, due->command, std::min(due->late, protocol::max_lateness)});
    }
  }
};

}  // namespace forestep::relay
