#pragma once

// What a bot makes of its team's pings, and what it says with its own.

#include "shared/ai/tactics.hpp"

namespace forestep::ai {

/// People ask with the first five. Bots answer with `on_my_way`, and with the rest.
enum class PingReason : std::uint8_t {
  look,
  attack,
  on_my_way,
  danger,
  help,
  defending,
  pushing,
  large_camp,
  falling_back,
  cannot_come,
};

/// Takes up what allies have asked since then. One bot answers for the team.
void answer_pings(Ticks since, const Perception& seen, BotMemory& memory, BotIntent& intent);

/// Says what it has begun to do in this thought, unless the team has lately heard enough.
void announce(const BotPlan& plan_before, bool was_going_home, const Thought& thought, BotIntent& intent);

/// Whether an ally has got in first with the ping of this intent.
bool is_being_said(const BotIntent& intent, const Perception& seen);

/// Whether it is following a call for that reason.
bool is_called(PingReason reason, const Thought& thought);

// Tactics:
std::optional<Decision> heed_danger(Thought& thought);
std::optional<Decision> follow_call(Thought& thought);  ///< it only changes the objective

}  // namespace forestep::ai
