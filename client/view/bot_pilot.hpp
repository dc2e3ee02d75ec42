#pragma once

#include "client/input/intent.hpp"
#include "shared/sim/world.hpp"

namespace forestep::view {

/// Plays a seat as the best bot would, but from outside the logic: its intents go to the relay like any
/// player's.
class BotPilot {
 public:
  /// Goes on from what the logic's own bot remembers of the hero.
  void take_over(const sim::Hero& hero) { memory_ = hero.memory; }

  /// It thinks once for each frame, and in between holds `stick`, the direction that was sent last.
  input::Intent intent(const sim::World& world, const sim::Rules& rules, Seat seat,
                       std::optional<Angle> stick);

 private:
  sim::BotMemory memory_;
  FrameNumber thought_in_ = 0;
};

}  // namespace forestep::view
