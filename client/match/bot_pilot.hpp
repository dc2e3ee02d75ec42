#pragma once

#include "client/input/intent.hpp"
#include "shared/sim/world.hpp"

namespace forestep::match {

/// Plays a seat as the best bot would, but from outside the logic, through the relay like any player.
class BotPilot {
 public:
  /// Goes on from what the logic's own bot remembers of the hero.
  void take_over(const sim::Hero& hero) { memory_ = hero.memory; }

  /// It thinks at most once a frame, and in between holds `stick`, the direction that was sent last.
  input::Intent intent(const sim::World& world, const sim::Rules& rules, Seat seat,
                       std::optional<Angle> stick);

 private:
  sim::BotMemory memory_;
  FrameNumber asked_in_ = 0;
};

}  // namespace forestep::match
