#pragma once

#include "shared/content/toml_table.hpp"
#include "shared/sim/rules.hpp"

namespace forestep::content {

/// The other files that a map is played with, by their names in `assets`, without `.toml`.
struct NamedFiles {
  std::vector<std::string> heroes;
  std::optional<std::string> units;
  std::optional<std::string> items;
};

NamedFiles files_named_by(const TextFile& map);

/// The rules of the map, as yet without heroes and items. `creatures` are those of its units file.
sim::Rules parse_map(const TextFile& file, std::vector<sim::UnitRules> creatures = {});

/// Adds all that a map with teams has to rules that hold its terrain, its creatures and blue's starts.
void parse_battle(const Table& map, sim::Rules& rules);

}  // namespace forestep::content
