#pragma once

#include "shared/content/toml_table.hpp"
#include "shared/sim/rules.hpp"

namespace forestep::content {

sim::HeroRules parse_hero(const TextFile& file);

}  // namespace forestep::content
