#pragma once

#include "shared/content/toml_table.hpp"
#include "shared/sim/rules.hpp"

namespace forestep::content {

/// Adds all that a map with teams has to rules that hold its terrain, its creatures and blue's starts.
void parse_battle(const Table& map, sim::Rules& rules);

}  // namespace forestep::content
