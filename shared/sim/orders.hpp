#pragma once

#include "shared/sim/effects.hpp"

namespace forestep::sim {

/// Takes every unit to the frame's end, and gives each command at its moment on the way. Units meet only at
/// the end of a frame, so each can be run up to its own next command alone.
void move_units(const protocol::Frame& frame, FrameEnd& end);

/// Carries out a person's or a bot's order, at the hero's present moment. False if it is refused.
bool give_order(Hero& hero, const protocol::Order& order, FrameEnd& end);

struct SurrenderVote {
  int votes = 0;
  int needed = 0;  ///< more than half of the team's people; bots have no say
};

SurrenderVote surrender_vote(Team team, const World& world);

}  // namespace forestep::sim
