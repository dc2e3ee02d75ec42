#pragma once

#include "client/presentation/netcode/command_sender.hpp"
#include "shared/protocol/messages.hpp"

namespace forestep::session {

using SentCommand = presentation::CommandSender<protocol::Request, Time>::Sent;

/// The library's sender, which also decides when the stick becomes a command.
// NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): nothing uses it through its base
class CommandSender : public presentation::CommandSender<protocol::Request, Time> {
 public:
  /// The order that the stick calls for now, if any: starts, stops and sharp turns at once, small changes at
  /// most 30 times a second, and the same again when it seems lost. `patience` is how long to wait for that.
  [[nodiscard]] std::optional<protocol::Order> order_for(std::optional<Angle> stick, Time now,
                                                         Duration patience) const;

  SentCommand add(const protocol::Request& request, Time now);

  /// Puts the commands that the relay has not accepted into the message.
  void fill(protocol::Input& input);
  void accepted_through(protocol::Sequence sequence);

  std::vector<SentCommand> confirm(protocol::Sequence sequence);

  /// The logic has let go of the stick, after this command. Unless a later one steers, it is sent again.
  void stick_dropped_after(protocol::Sequence sequence);

  [[nodiscard]] std::optional<Angle> stick() const { return stick_; }
  [[nodiscard]] std::size_t unconfirmed_count() const { return unconfirmed().size(); }

  /// Since the relay was last heard. In an outage the stick's changes would only pile up.
  Duration silence{0};

 private:
  using Base = presentation::CommandSender<protocol::Request, Time>;

  std::optional<Angle> stick_;
  SentCommand stick_command_;
  bool stick_was_lost_ = false;
};
// NOLINTEND(bugprone-derived-method-shadowing-base-method)

}  // namespace forestep::session
