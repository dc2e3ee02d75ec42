#pragma once

#include "client/view/shared_view.hpp"

namespace forestep::view {

/// Turns the logic's frames into the pictures of somebody who has no hero: every unit is shown by the remote
/// strategy, from `choices.viewpoint`. It follows one unbroken run of frames: after a jump, make a new one.
class SpectatorView {
 public:
  /// The world, the rules and the choices must outlive it.
  SpectatorView(const sim::World& world, const sim::Rules& rules, const Choices& choices, Time now);

  void frame_ran(const sim::FrameReport& report, Time arrived);

  /// Fills in all that is seen in `next`, whose time is set.
  void draw(Picture& next, const Picture& last);

 private:
  void take_viewpoint();
  void single_out_hero(Picture& next) const;

  const sim::World& world_;
  const sim::Rules& rules_;
  const Choices& choices_;
  SharedView shared_;
};

}  // namespace forestep::view
