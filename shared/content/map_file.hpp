#pragma once

#include "shared/content/toml_table.hpp"
#include "shared/sim/rules.hpp"

namespace forestep::content {

/// The rules of the map, with nothing but the name filled in for its hero.
sim::Rules parse_map(const TextFile& file);

}  // namespace forestep::content
