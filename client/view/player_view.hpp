#pragma once

#include "client/view/own_hero.hpp"
#include "client/view/shared_view.hpp"

namespace forestep::view {

/// Turns one seat's commands and the logic's frames into that player's pictures. It follows one unbroken run
/// of frames: after a jump, make a new one.
class PlayerView {
 public:
  /// The world, the rules and the choices must outlive it.
  PlayerView(const sim::World& world, const sim::Rules& rules, Seat seat, const Choices& choices, Time now);

  /// `acts_at` is its stamp, or what its stamp would have been.
  void sent(const session::SentCommand& command, Ticks acts_at) { own_.sent(command, acts_at); }
  void frame_ran(const sim::FrameReport& report, Time arrived);

  /// Fills in all that is seen in `next`, whose time is set. A command sent now would act at `acting_time`.
  void draw(Picture& next, const Picture& last, Time acting_time);

  /// After a jump, the own hero glides on from where this picture of the view before had it.
  void continue_from(const Picture& last) { own_.continue_from(last.own); }

  void reset_meters() { own_.reset_meters(); }

 private:
  [[nodiscard]] Anticipation anticipate(const MoverRule::State& predicted,
                                        presentation::ShotClock clock) const;
  void hold_throw(Picture& next, Duration dt, Time acting_time, bool is_anticipated);

  const sim::World& world_;
  const sim::Rules& rules_;
  const Choices& choices_;
  OwnHero own_;
  SharedView shared_;
  presentation::Track own_path_{{}, {}};
  Time drawn_at_;
  Time throw_shown_until_{-1};
  float throw_age_s_ = 0;
};

}  // namespace forestep::view
