#pragma once

#include "tools/lab/duel/duel.hpp"

namespace forestep::lab::duel {

/// The time to dodge each missile and placed area of the map's heroes that stuns, lifts or roots, thrown from
/// 7 m on open ground by each of the plan's players.
ReportTable stuns_table(const DuelPlan& plan, const content::Bundle& map);

}  // namespace forestep::lab::duel
