#pragma once

// Where on the map a bot should be. Allies reach the same plan from the same facts, so they need not talk.

#include "shared/sim/minds/outlook.hpp"

namespace forestep::sim {

struct Errand {
  Vec2 post;                        ///< where it goes when there is nothing to hit
  std::size_t lane = 0;             ///< that it falls back along
  std::optional<std::size_t> camp;  ///< whose monsters it is to slay
  bool is_pushing = false;          ///< it hits minions at once, rather than wait for the last hit
};

/// In order: finish a siege, defend a structure, take the large monster, push together, hold lane or jungle.
Errand choose_errand(const Outlook& outlook, BotMemory& memory);

/// The place in the lane just out of an enemy structure's reach.
Vec2 short_of(const Creature& structure, std::size_t lane, const Outlook& outlook);

}  // namespace forestep::sim
