#pragma once

// The rules' numbers, in words for a player.

#include <string>

#include "shared/core/clock_text.hpp"
#include "shared/sim/unit.hpp"

namespace forestep::ui {

/// "40 armour, 150 health": those that are not zero, each after `sign`.
std::string stats_text(const sim::Stats& stats, std::string_view sign);

/// What the skill does at this rank with these stats: "120 magic damage, stuns for 1 s".
std::string effects_text(const sim::SkillRules& skill, int rank, const sim::Stats& stats,
                         const sim::Rules& rules);

/// "Passive: …" and "Use: …". Each is empty if the item has none.
std::string passive_text(const sim::ItemRules& item, const sim::Rules& rules);
std::string use_text(const sim::ItemRules& item, const sim::Rules& rules);

}  // namespace forestep::ui
