#pragma once

#include "shared/sim/world.hpp"

namespace forestep::sim {

/// Adds what a bot of this level (1 to 3) does now. It is asked once a frame, and reads only what its team
/// sees. The autopilot asks it too, with a memory of its own; its orders then act a round trip later.
void think_as_hero(const World& world, const Rules& rules, const Hero& hero, int level, BotMemory& memory,
                   std::vector<protocol::Order>& orders);

/// Likewise for a minion, a monster, a tower or a core, which only move, stop and attack.
void think_as_creature(const World& world, const Rules& rules, const Creature& creature,
                       CreatureMemory& memory, std::vector<protocol::Order>& orders);

}  // namespace forestep::sim
