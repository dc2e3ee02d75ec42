#pragma once

#include "shared/sim/census.hpp"

namespace forestep::sim {

/// The lists that a frame works with, kept so that the next frame need not allocate them. Each is emptied
/// before it is used: nothing in here may carry over, because a snapshot does not have it.
struct Scratch {
  Census census;
  std::vector<std::pair<Unit*, Cast>> due_casts;
  std::vector<protocol::Order> orders;  ///< of all bots and creatures
  std::vector<Unit*> deciders;          ///< whose each of those is
  std::vector<std::vector<UnitId>> spare_pierced;
};

}  // namespace forestep::sim
