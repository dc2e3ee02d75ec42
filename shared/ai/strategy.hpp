#pragma once

// Where on the map a bot should be. Allies reach the same plan from the same facts, so they need not talk.

#include "shared/ai/perception.hpp"

namespace forestep::ai {

struct Objective {
  Vec2 post;                        ///< where it goes when there is nothing to hit
  std::size_t lane = 0;             ///< that it falls back along
  std::optional<std::size_t> camp;  ///< whose monsters it is to slay
  bool is_pushing = false;          ///< it hits minions at once, rather than wait for the last hit
};

// The plans that bot.cpp chooses among. With none of them, a bot holds its own lane or clears the jungle.
std::optional<BotPlan> finish_siege(const Perception& seen);
std::optional<BotPlan> defend_structure(const Perception& seen);
std::optional<BotPlan> take_large_camp(const Perception& seen);
std::optional<BotPlan> push_together(const Perception& seen);

/// What the plan in its memory asks of it now.
Objective objective_of(const Perception& seen, BotMemory& memory);

/// The place in the lane just out of an enemy structure's reach.
Vec2 short_of(const Creature& structure, std::size_t lane, const Perception& seen);

}  // namespace forestep::ai
