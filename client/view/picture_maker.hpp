#pragma once

#include "client/view/battle.hpp"
#include "client/view/missiles.hpp"
#include "client/view/other_units.hpp"
#include "client/view/own_hero.hpp"

namespace forestep::view {

/// What the player has chosen to see. It may change between any two pictures.
struct Choices {
  Mode mode = Mode::exact;
  Strategy strategy = Strategy::hybrid;
  std::optional<sim::UnitId> watched;  ///< this unit is shown by every strategy
  Tuning tuning;

  /// Off, only `mode` runs and it must not change; that spares experiments the work. Read when the match
  /// begins.
  bool all_modes = true;
};

/// Turns one seat's commands and the logic's frames into that player's pictures. It follows one unbroken run
/// of frames: after a jump, make a new one.
class PictureMaker {
 public:
  /// The world, the rules and the choices must outlive it.
  PictureMaker(const sim::World& world, const sim::Rules& rules, Seat seat, const Choices& choices, Time now);

  /// `acts_at` is its stamp, or what its stamp would have been.
  void sent(const session::SentCommand& command, Ticks acts_at) { own_.sent(command, acts_at); }
  void frame_ran(const sim::FrameReport& report, Time arrived);

  /// Fills in all that is seen in `next`, whose time is set. A command sent now would act at `acting_time`.
  void draw(Picture& next, const Picture& last, Time acting_time);

  void reset_meters() { own_.reset_meters(); }

 private:
  void hold_throw(Picture& next, Duration dt, Time acting_time);
  void add_effects(Picture& next, const Picture& last, Duration dt);

  const sim::World& world_;
  const Choices& choices_;
  Seat seat_;
  OwnHero own_;
  TerrainGround ground_;
  OtherUnits others_;
  Missiles missiles_;
  Battle battle_;
  presentation::RemoteClock remote_clock_{frame_length};
  Time drawn_at_;
  bool has_drawn_ = false;
  Time throw_shown_until_{-1};
  float throw_age_s_ = 0;
};

}  // namespace forestep::view
