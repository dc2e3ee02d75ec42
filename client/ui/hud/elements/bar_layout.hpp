#pragma once

// Keeps bars off each other. A bar's place changes smoothly with its unit's, so nothing jitters.

#include <optional>
#include <span>
#include <vector>

#include "client/ui/rect.hpp"

namespace forestep::ui {

/// Moves bars a little aside, and then up, until none overlaps another. Of two that meet, the later goes on
/// top.
/// They also slide off what is to be `kept_clear`.
void separate_bars(std::span<Rect> bars, std::optional<Rect> kept_clear = {});

/// Sorts seats from south to north, but two change places only once they are clearly the wrong way round.
void keep_in_order(std::vector<std::size_t>& seats, std::span<const float> north_m);

/// The first place at or below this one that overlaps none of those taken.
Rect free_place_below(Rect wanted, std::span<const Rect> taken);

}  // namespace forestep::ui
