#pragma once

#include <deque>

#include "shared/protocol/messages.hpp"

namespace forestep::session {

struct SentCommand {
  protocol::Sequence sequence = 0;
  protocol::Request request;
  Time sent_at{0};
};

/// Decides what becomes a command, and remembers each until a frame holds it.
class CommandSender {
 public:
  /// Past this many unconfirmed commands, the oldest are given up as lost.
  static constexpr std::size_t max_unconfirmed = 512;

  /// The order that the stick calls for now, if any: starts, stops and sharp turns at once, small changes at
  /// most 30 times a second, and the same again when it seems lost. `patience` is how long to wait for that.
  [[nodiscard]] std::optional<protocol::Order> order_for(std::optional<Angle> stick, Time now,
                                                         Duration patience) const;

  SentCommand add(const protocol::Request& request, Time now);

  /// Puts the commands that the relay has not accepted into the message.
  void fill(protocol::Input& input);
  void accepted_through(protocol::Sequence sequence);

  /// A frame held this command. Returns it, after any before it that never arrived.
  std::vector<SentCommand> confirm(protocol::Sequence sequence);

  /// The logic has let go of the stick, after this command. Unless a later one steers, it is sent again.
  void stick_dropped_after(protocol::Sequence sequence);

  [[nodiscard]] const std::deque<SentCommand>& unconfirmed() const { return unconfirmed_; }
  [[nodiscard]] bool has_new() const { return offered_through_ < last_sequence_; }
  [[nodiscard]] bool has_repeats() const { return repeat && accepted_through_ < last_sequence_; }
  [[nodiscard]] std::optional<Angle> stick() const { return stick_; }
  [[nodiscard]] std::size_t unconfirmed_count() const { return unconfirmed_.size(); }

  /// Off, each command is sent only once, which shows what loss on the way up does.
  bool repeat = true;

  /// Since the relay was last heard. In an outage the stick's changes would only pile up.
  Duration silence{0};

 private:
  std::deque<SentCommand> unconfirmed_;
  protocol::Sequence last_sequence_ = 0;
  protocol::Sequence offered_through_ = 0;
  protocol::Sequence accepted_through_ = 0;
  std::optional<Angle> stick_;
  SentCommand stick_command_;
  bool stick_was_lost_ = false;
};

}  // namespace forestep::session
