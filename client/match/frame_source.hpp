#pragma once

#include "client/view/choices.hpp"

namespace forestep::match {

struct OwnCommand {
  session::SentCommand sent;
  Ticks acts_at{0};  ///< its stamp, or what its stamp would have been
};

/// Presentation begins afresh from the world as it is, with no error to blend away.
struct Cut {
  Time at{0};
  std::vector<OwnCommand> commands;  ///< that prediction must know of from the start
};

/// A frame that the logic has just run.
struct RanFrame {
  const sim::FrameReport& report;
  view::FrameArrival arrival;
  std::vector<session::SentCommand> settled;  ///< own commands that it held, or showed to be lost
};

/// Where a PictureLoop gets the frames and the player's commands: a server or a replay. The loop asks in the
/// order of these declarations.
class FrameSource {
 public:
  virtual ~FrameSource() = default;

  // These stay at their addresses.
  [[nodiscard]] virtual const sim::World& world() const = 0;
  [[nodiscard]] virtual const sim::Rules& rules() const = 0;
  [[nodiscard]] virtual const view::Choices& choices() const = 0;

  /// None for a spectator, whose source is asked for no commands and no acting time.
  [[nodiscard]] virtual std::optional<Seat> own_seat() const { return std::nullopt; }

  /// There must be a cut before the first picture.
  virtual std::optional<Cut> begin_picture(Time now) = 0;

  /// The commands that leave in this picture.
  virtual std::vector<OwnCommand> send_commands(Time /*now*/, const view::Picture& /*last*/) { return {}; }

  /// Nothing if the next frame had not arrived by `now`.
  virtual std::optional<RanFrame> run_next_frame(Time now) = 0;

  /// The moment of the match at which a command sent `now` acts.
  [[nodiscard]] virtual Time acting_time(Time now) const { return now; }

  /// Adds what only the source knows: the picture's age, the hashes and the state of the link.
  virtual void end_picture(view::Picture& next, const view::Picture& last) = 0;
};

/// A command that was in flight at a cut. Without a stamp, it acts as soon as the world goes on.
inline OwnCommand after_cut(const session::SentCommand& command, const sim::World& world) {
  return {command, command.request.stamp > Ticks{0} ? command.request.stamp : world.now()};
}

}  // namespace forestep::match
