#pragma once

#include "client/presentation/shots.hpp"
#include "client/presentation/track.hpp"
#include "shared/sim/world.hpp"

namespace forestep::view {

/// What `exact` knows of a fight before the logic does. The other modes, and spectators, have none.
struct Anticipation {
  presentation::ShotClock clock;
  const presentation::Track& own_path;  ///< where the own hero has been drawn, by its own time

  // What the own hero has released since the last frame:
  std::vector<sim::Missile> missiles;
  std::vector<sim::Area> areas;
};

/// Whether the two are of one cast, though the logic may have run it later than was anticipated.
inline bool is_same_cast(const sim::Origin& a, const sim::Origin& b, const sim::Rules& rules) {
  return a.caster == b.caster && a.slot == b.slot && a.status_skill == b.status_skill &&
         std::chrono::abs(a.released_at - b.released_at) <=
             std::max(a.skill(rules).cooldown / 4, frame_length);
}

/// Whether a cast of that team's unit can hurt another team's; without teams, all can hurt all.
inline bool are_opposed(sim::Team caster, sim::Team victim) {
  return caster != victim || victim == sim::Team::neutral;
}

}  // namespace forestep::view
