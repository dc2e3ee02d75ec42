#pragma once

#include "shared/content/toml_table.hpp"
#include "shared/sim/rules.hpp"
#include "shared/sim/unit_rules.hpp"

namespace forestep::content {

/// Its builds are looked up among the rules' items, and its statuses and summons are added to the rules.
sim::UnitRules parse_hero(const TextFile& file, sim::Rules& rules);
/// Minions, monsters, towers and cores.
std::vector<sim::UnitRules> parse_units(const TextFile& file);
/// Adds the file's items and spells to the rules, with their statuses.
void parse_items(const TextFile& file, sim::Rules& rules);

sim::UnitRules parse_summon(const Table& table);
/// Each may be up to its limit divided by `divisor`.
sim::Stats parse_stats(const Table& owner, std::string_view key, int divisor = 1,
                       bool may_be_negative = false);

std::vector<std::string_view> keys_of(const auto& entries) {
  std::vector<std::string_view> keys;
  keys.reserve(entries.size());
  for (const auto& entry : entries) keys.emplace_back(entry.key);
  return keys;
}

}  // namespace forestep::content
