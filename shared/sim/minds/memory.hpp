#pragma once

// What minds remember from frame to frame. It is part of the world.

#include "shared/core/random.hpp"

namespace forestep::sim {

struct BotMemory {
  Random random;

  static void fields(auto& self, auto&& visit) { visit("random", self.random); }
};

struct CreatureMemory {
  std::uint8_t waypoint = 0;

  static void fields(auto& self, auto&& visit) { visit("waypoint", self.waypoint); }
};

}  // namespace forestep::sim
