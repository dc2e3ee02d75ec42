#pragma once

// Behaviours that only the bots of earlier rules have. Replays need them, so what they do must never change.

#include "shared/ai/order_writer.hpp"

namespace forestep::ai::retired {

// plans.cpp
std::optional<BotPlan> finish_siege(const Perception& seen);
std::optional<BotPlan> defend_structure(const Perception& seen);
std::optional<BotPlan> take_large_camp(const Perception& seen);

// fighting.cpp
std::optional<Decision> go_home_when_hurt(Thought& thought);
std::optional<Decision> back_off_when_outmatched(Thought& thought);
std::optional<Decision> fight_when_ahead(Thought& thought);
void sidestep(const Thought& thought, Decision& decision);

/// Gives the orders for a decision at once, with no reaction time. It is in skill_use.cpp.
void carry_out(const Decision& decision, const Perception& seen, BotMemory& memory, OrderWriter& writer);

}  // namespace forestep::ai::retired
