#pragma once

// When a bot casts a skill, its spell or its item, and at what.

#include "shared/ai/tactics.hpp"

namespace forestep::ai {

/// Adds a cast to the intent, if one reaction time from now is a good moment for any.
void choose_cast(const Thought& thought, const Decision& decision, BotIntent& intent);

/// Whether a wall, or a minion, would stop the skill on its way to the target at that place.
bool is_screened(const SkillRules& skill, Vec2 place, const Unit& target, const Perception& seen);

}  // namespace forestep::ai
