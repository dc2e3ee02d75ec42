#include "server/relay/command_queue.hpp"

#include <algorithm>

namespace forestep::relay {

void CommandQueue::accept(protocol::Sequence first, const std::vector<protocol::Request>& requests,
                          Ticks earliest, Ticks now) {
  protocol::Sequence sequence = first;
  for (const protocol::Request& request : requests) {
    if (is_full()) return;
    if (sequence > accepted_through_) {
      hold(sequence, request.order, std::max(earliest, std::min(request.stamp, now + max_lead)));
    }
    ++sequence;
  }
}

void CommandQueue::add(protocol::Verb verb, Ticks earliest) {
  hold(accepted_through_, {verb}, earliest);
}

void CommandQueue::seal_into(protocol::Frame& frame, FrameNumber number, Seat seat) {
  const Ticks start = end_of_frame(number - 1);
  for (std::size_t taken = 0; taken < protocol::max_commands_per_seat_per_frame; ++taken) {
    if (held_.empty() || held_.front().acts_at >= end_of_frame(number)) return;
    const Held& next = held_.front();
    frame.commands.push_back({seat, next.sequence, std::max(next.acts_at - start, Ticks{0}), next.order});
    held_.pop_front();
  }
}

void CommandQueue::hold(protocol::Sequence sequence, const protocol::Order& order, Ticks not_before) {
  latest_moment_ = std::max(latest_moment_, not_before);
  accepted_through_ = sequence;
  held_.push_back({sequence, latest_moment_, order});
}

}  // namespace forestep::relay
