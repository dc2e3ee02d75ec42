#pragma once

#include "shared/sim/backdating.hpp"
#include "shared/sim/census.hpp"

namespace forestep::sim {

struct NotedMoment {
  Moment moment{};
  UnitId bearer{};
  UnitId other{};
};

struct Summoning {
  Seat owner{};
  std::uint8_t type = 0;
  Ticks lasts{0};
  Vec2 place;
};

/// The lists that a frame works with, kept so that the next frame need not allocate them. Each is emptied
/// before it is used: nothing in here may carry over, because a snapshot does not have it.
struct Scratch {
  Census census;
  std::vector<std::pair<Unit*, Cast>> due_casts;
  std::vector<protocol::Order> orders;  ///< of all bots and creatures
  std::vector<Unit*> deciders;          ///< whose each of those is
  std::vector<std::vector<UnitId>> spare_pierced;
  std::vector<NotedMoment> moments;
  std::vector<Summoning> summonings;
  std::vector<Threat> threats;
  std::vector<Obstacle> stood_before;
  std::array<Mover, max_seats> undisturbed;  ///< each hero as it was once the units had moved
};

}  // namespace forestep::sim
