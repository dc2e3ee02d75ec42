#pragma once

#include "shared/ai/steering.hpp"
#include "shared/sim/frame_end.hpp"

namespace forestep::ai {

/// Every bot and creature thinks, and is then given its orders. All decide on the same world before any acts,
/// so that no seat thinks later than another. The grid must be filled.
void run_ai(FrameEnd& end);

/// Likewise, but each team's bots think as those of that rules version do, so that the lab can compare them.
void run_ai_of_versions(FrameEnd& end, std::array<std::uint32_t, 2> versions);

struct BotType {
  int level = 0;                                  ///< 1 to 3
  std::uint32_t version = current_rules_version;  ///< it plays as the bots of these rules do
};

/// Adds what a bot of this type does now, if its turn to think has come since frame `last_asked`.
/// It reads only what its team sees.
void think_as_hero(const World& world, const Rules& rules, const Census& census, const Hero& hero,
                   BotType type, FrameNumber last_asked, BotMemory& memory,
                   std::vector<protocol::Order>& orders);

/// For the autopilot, which has a memory of its own. Its orders act a round trip later.
void think_as_hero(const World& world, const Rules& rules, const Hero& hero, BotType type,
                   FrameNumber last_asked, BotMemory& memory, std::vector<protocol::Order>& orders);

/// Likewise for a minion, a monster, a tower or a core, which only move, stop and attack.
void think_as_creature(const World& world, const Rules& rules, const Census& census, const Creature& creature,
                       CreatureMemory& memory, std::vector<protocol::Order>& orders);

}  // namespace forestep::ai
