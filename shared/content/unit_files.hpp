#pragma once

#include "shared/content/toml_table.hpp"
#include "shared/sim/unit_rules.hpp"

namespace forestep::content {

/// The figures that a unit can be drawn as.
inline const std::vector<std::string_view> model_names{
    "trainee", "sentinel", "courier",  "knight", "ranger", "mage", "rogue", "cleric",
    "footman", "archer",   "catapult", "tower",  "core",   "wolf", "golem", "dragon"};

/// Its build is looked up among the items; with no items, it has none.
sim::UnitRules parse_hero(const TextFile& file, const std::vector<sim::ItemRules>& items = {});

/// Minions, monsters, towers and cores.
std::vector<sim::UnitRules> parse_units(const TextFile& file);

std::vector<sim::ItemRules> parse_items(const TextFile& file);

std::vector<std::string_view> keys_of(const auto& entries) {
  std::vector<std::string_view> keys;
  keys.reserve(entries.size());
  for (const auto& entry : entries) keys.emplace_back(entry.key);
  return keys;
}

}  // namespace forestep::content
