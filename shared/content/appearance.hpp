#pragma once

#include "shared/content/toml_table.hpp"
#include "shared/sim/unit_rules.hpp"

// How things are drawn. The simulation only carries it.
namespace forestep::content {

/// The figures that a unit can be drawn as.
inline const std::vector<std::string_view> model_names{
    "trainee", "sentinel", "courier",  "knight", "ranger", "mage",   "rogue", "cleric",
    "footman", "archer",   "catapult", "tower",  "core",   "wolf",   "golem", "dragon",
    "brute",   "gunner",   "witch",    "monk",   "tinker", "turret", "spirit"};

/// What an attack or a skill can look like.
inline const std::vector<std::string_view> look_names{"energy", "steel", "arrow", "fire",   "frost", "light",
                                                      "shadow", "hook",  "stone", "poison", "wind",  "spark"};

inline const std::vector<std::string_view> icon_names{
    "sword",     "dagger",  "fan",  "arrow",  "arrows",   "bow",   "flame",  "cone",   "snowflake", "sun",
    "waves",     "moon",    "hook", "shield", "chevrons", "cross", "home",   "boot",   "fang",      "wand",
    "staff",     "book",    "orb",  "mail",   "cloak",    "heart", "coin",   "skull",  "tower",     "lock",
    "eye",       "warning", "flag", "comet",  "stake",    "drop",  "bolt",   "fist",   "swirl",     "gear",
    "hourglass", "mute",    "star", "leaf",   "potion",   "bomb",  "hammer", "target", "thorns"};

/// The keys, and those that `parse_icon` reads.
std::vector<std::string_view> with_icon_keys(std::vector<std::string_view> keys);
sim::Icon parse_icon(const Table& table);
/// From `colours`, if the table has it.
std::vector<sim::Rgb> parse_colours(const Table& table);

}  // namespace forestep::content
