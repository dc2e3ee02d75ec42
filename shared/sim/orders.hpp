#pragma once

#include "shared/sim/effects.hpp"

namespace forestep::sim {

inline constexpr Ticks surrender_vote_time{30 * ticks_per_second};
inline constexpr Ticks ping_interval{ticks_per_second};

/// Carries out a person's or a bot's order, at the hero's present moment. False if it is refused.
bool give_order(Hero& hero, const protocol::Order& order, FrameEnd& end);

struct SurrenderVote {
  int votes = 0;
  int needed = 0;  ///< more than half of the team's people; bots have no say
};

SurrenderVote surrender_vote(Team team, const World& world);

}  // namespace forestep::sim
