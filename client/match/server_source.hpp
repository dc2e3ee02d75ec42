#pragma once

#include "client/match/bot_pilot.hpp"
#include "client/match/frame_source.hpp"
#include "client/session/logic_loop.hpp"

namespace forestep::match {

/// One match's frames from a server, for a player or a spectator. It locks the session only to exchange data
/// with it, and never while a frame runs or a bot thinks.
class ServerSource final : public FrameSource {
 public:
  /// The session must be playing. It and the choices must outlive the source.
  ServerSource(session::Session& session, const view::Choices& choices, protocol::OpenRecorder open_recorder);

  /// As in Game.
  std::optional<float> catch_up(Time now);

  [[nodiscard]] const sim::World& world() const override { return logic.world(); }
  [[nodiscard]] const sim::Rules& rules() const override { return session_.rules(); }
  [[nodiscard]] const view::Choices& choices() const override { return choices_; }
  [[nodiscard]] std::optional<Seat> own_seat() const override { return own_seat_; }
  std::optional<Cut> begin_picture(Time now) override;
  std::vector<OwnCommand> send_commands(Time now, const view::Picture& last) override;
  std::optional<RanFrame> run_next_frame(Time now) override;
  [[nodiscard]] Time acting_time(Time /*now*/) const override { return acting_time_; }
  void end_picture(view::Picture& next, const view::Picture& last) override;

  session::LogicLoop logic;
  input::Intent intent;  ///< for the next picture

 private:
  session::Session& session_;
  const view::Choices& choices_;
  std::optional<Seat> own_seat_;
  BotPilot bot_;

  std::optional<Time> first_picture_at_;
  FrameNumber shown_frame_ = 0;
  std::optional<FrameNumber> catching_up_from_;
  Time acting_time_{0};
  bool is_at_rest_ = true;
  bool is_waiting_ = false;

  /// Also after a bot has had the hero, a stall has ended in a lock, or a clock has jumped.
  bool needs_cut_ = true;
};

}  // namespace forestep::match
