#pragma once

#include "shared/content/toml_table.hpp"
#include "shared/sim/unit_rules.hpp"

namespace forestep::content {

inline constexpr std::size_t max_description_bytes = 200;

class Scope;

/// One that a status lends needs no cooldown.
sim::SkillRules parse_skill(const Table& table, const Scope& scope, bool has_cooldown = true);
/// What a trigger does. Its areas are around the other unit if it has effects on that one, or else the
/// bearer.
sim::SkillRules parse_reaction(const Table& trigger, const Scope& scope);
/// A basic attack: a skill on one enemy that deals the unit's attack, and stops it while it winds up.
sim::SkillRules parse_attack(const Table& table);

}  // namespace forestep::content
