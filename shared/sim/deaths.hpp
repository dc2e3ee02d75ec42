#pragma once

#include "shared/sim/effects.hpp"

namespace forestep::sim {

/// Enemy heroes this near a death share its experience.
inline constexpr Fixed reward_range = metres(12);

/// Of a minion's gold, for each of them who did not land the last hit.
inline constexpr int bystander_gold_pct = 40;

/// A hero who hurt the victim this recently has the kill or an assist.
inline constexpr Ticks assist_time{10 * ticks_per_second};

/// Those with no health left die and are paid for, heroes whose time is up come back, and a fallen core ends
/// the match.
void resolve_deaths(FrameEnd& end);

void end_match(World& world, Team winner);

}  // namespace forestep::sim
