#pragma once

#include "shared/content/toml_table.hpp"
#include "shared/sim/unit_rules.hpp"

namespace forestep::content {

inline constexpr std::size_t max_description_bytes = 200;

/// What an attack or a skill can look like.
inline const std::vector<std::string_view> look_names{"energy", "steel",  "arrow", "fire", "frost",
                                                      "light",  "shadow", "hook",  "stone"};

sim::SkillRules parse_skill(const Table& table);

/// A basic attack: a skill on one enemy that deals the unit's attack, and stops it while it winds up.
sim::SkillRules parse_attack(const Table& table);

}  // namespace forestep::content
