#pragma once

#include <algorithm>
#include <deque>
#include <vector>

#include "units.hpp"

namespace forestep::presentation {

/// Numbers a player's commands, and offers each again in every packet until the relay has accepted it. It
/// remembers each until a frame holds it. A Request is a command as it goes on the wire, with its stamp.
template <class Request, class Time = Seconds>
class CommandSender {
 public:
  /// Past this many unconfirmed commands, the oldest are given up as lost.
  static constexpr std::size_t max_unconfirmed = 512;

  struct Sent {
    CommandId sequence = 0;
    Request request{};
    Time sent_at{0};
  };

  const Sent& add(const Request& request, Time now) {
    if (unconfirmed_.size() == max_unconfirmed) unconfirmed_.pop_front();
    return unconfirmed_.emplace_back(Sent{++last_, request, now});
  }

  /// Fills `requests` for the packet that leaves now, and returns the number of the first; 0 for none.
  CommandId offer(std::vector<Request>& requests, std::size_t most) {
    const CommandId settled = repeat ? accepted_through_ : offered_through_;
    CommandId first = 0;
    requests.clear();
    for (const Sent& sent : unconfirmed_) {
      if (sent.sequence <= settled || requests.size() == most) continue;
      if (requests.empty()) first = sent.sequence;
      requests.push_back(sent.request);
    }
    offered_through_ = last_;
    return first;
  }

  /// As the relay says. A client that has been restarted counts on from where its seat had come.
  void accepted_through(CommandId sequence) {
    if (last_ == 0) last_ = offered_through_ = sequence;
    accepted_through_ = std::clamp(sequence, accepted_through_, last_);
  }

  /// A frame held this command. Returns it, after any before it that never arrived.
  std::vector<Sent> confirm(CommandId sequence) {
    std::vector<Sent> ended;
    for (; !unconfirmed_.empty() && unconfirmed_.front().sequence <= sequence; unconfirmed_.pop_front())
      ended.push_back(unconfirmed_.front());
    return ended;
  }

  [[nodiscard]] const std::deque<Sent>& unconfirmed() const { return unconfirmed_; }
  [[nodiscard]] CommandId last() const { return last_; }
  [[nodiscard]] std::size_t unaccepted_count() const { return last_ - accepted_through_; }
  [[nodiscard]] bool has_new() const { return offered_through_ < last_; }
  [[nodiscard]] bool has_repeats() const { return repeat && accepted_through_ < last_; }

  /// Off, each command is sent only once, which shows what loss on the way up does.
  bool repeat = true;

 private:
  std::deque<Sent> unconfirmed_;
  CommandId last_ = 0;
  CommandId offered_through_ = 0;
  CommandId accepted_through_ = 0;
};

}  // namespace forestep::presentation
