#pragma once

#include "client/ui/debug/markers.hpp"
#include "client/ui/debug/shot_views.hpp"

namespace forestep::debug {

/// Each shot's path or area, and its victim's way, once for each of its three views. Only the newest has
/// labels.
void add_shot_markers(std::span<const Shot> shots, const sim::Rules& rules, scene::Scene& scene);

/// The shot's V and C, and how it ended in each view.
std::vector<LegendRow> legend_of(const Shot& shot, const sim::Rules& rules);

}  // namespace forestep::debug
