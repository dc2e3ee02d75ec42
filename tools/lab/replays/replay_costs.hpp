#pragma once

#include <array>

#include "tools/lab/common/progress.hpp"
#include "tools/lab/common/report.hpp"

namespace forestep::lab {

/// `keys` and `sweeping` are the standard walk's, `shaking` is a stick that never rests, and `autopilot`
/// plays the arena.
inline constexpr std::array<const char*, 4> player_kinds{"keys", "sweeping", "shaking", "autopilot"};

/// Records ten players of each kind on `mobile`, and measures the server's file, a client's, and their
/// playback. The files are kept in `folder`, unless that is empty.
Report replay_costs_report(const std::vector<std::string>& kinds, int minutes, const std::string& folder,
                           const Progress& progress);

}  // namespace forestep::lab
