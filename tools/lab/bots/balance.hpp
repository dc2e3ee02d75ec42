#pragma once

// How each hero, build, spell and item fared in matches between bots.

#include "tools/lab/bots/bots.hpp"

namespace forestep::lab {

/// The tables `heroes`, `builds`, `spells`, `items` and `casts`. A match in which both teams have a hero says
/// nothing about it, so the `win_pct` of a hero or a build is of its `unmirrored` matches alone.
Report balance_tables(const std::vector<BotMatch>& matches, const sim::Rules& rules);

}  // namespace forestep::lab
