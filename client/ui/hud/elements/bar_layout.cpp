#include "client/ui/hud/elements/bar_layout.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace forestep::ui {

namespace {

/// A bar climbs over its neighbour while it closes the last of this gap, instead of jumping as they touch.
constexpr float climbing_gap = 10;

void spread_sideways(std::span<Rect> bars) {
  std::vector<float> shifts(bars.size());
  for (std::size_t one = 0; one < bars.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      const glm::vec2 apart = bars[one].centre() - bars[other].centre();
      const glm::vec2 needed = (bars[one].size + bars[other].size) / 2.0F + glm::vec2(climbing_gap, 0);
      const float levelness = std::clamp(2 - std::abs(apart.y) / needed.y, 0.0F, 1.0F);
      // It fades to nothing for two that are in line, which would else swap sides at a step.
      const float push = std::min(std::abs(apart.x), (needed.x - std::abs(apart.x)) / 2);
      const float shift = std::copysign(std::max(push, 0.0F) * levelness, apart.x);
      shifts[one] += shift;
      shifts[other] -= shift;
    }
  }
  for (std::size_t index = 0; index < bars.size(); ++index) {
    const float most = bars[index].size.x / 2;
    bars[index].corner.x += std::clamp(shifts[index], -most, most);
  }
}

/// It crosses from one side to the other quickly, but not at once.
void slide_off(Rect& bar, Rect obstacle) {
  constexpr float crossing_speed = 8;
  const glm::vec2 apart = bar.centre() - obstacle.centre();
  const glm::vec2 needed = (bar.size + obstacle.size) / 2.0F;
  if (std::abs(apart.x) >= needed.x) return;
  const float depth = std::clamp((needed.y - std::abs(apart.y)) / climbing_gap, 0.0F, 1.0F);
  bar.corner.x += (std::clamp(apart.x * crossing_speed, -needed.x, needed.x) - apart.x) * depth;
}

}  // namespace

void separate_bars(std::span<Rect> bars, std::optional<Rect> kept_clear) {
  spread_sideways(bars);
  for (std::size_t index = 0; index < bars.size(); ++index) {
    Rect& bar = bars[index];
    if (kept_clear) slide_off(bar, *kept_clear);
    const float wanted_y = bar.corner.y;
    for (const Rect& below : bars.first(index)) {
      const float gap = std::max(bar.corner.x - below.end().x, below.corner.x - bar.end().x);
      const float on_top_y = below.corner.y - bar.size.y - 1;
      bar.corner.y =
          std::min(bar.corner.y, std::lerp(on_top_y, wanted_y, std::clamp(gap / climbing_gap, 0.0F, 1.0F)));
    }
  }
}

void keep_in_order(std::vector<std::size_t>& seats, std::span<const float> north_m) {
  constexpr float clearly_m = 0.5F;
  for (std::size_t one = 0; one < seats.size(); ++one) {
    for (std::size_t later = one + 1; later < seats.size(); ++later) {
      if (north_m[seats[later]] < north_m[seats[one]] - clearly_m) std::swap(seats[one], seats[later]);
    }
  }
}

Rect free_place_below(Rect wanted, std::span<const Rect> taken) {
  const auto overlaps = [&](Rect other) { return wanted.overlaps(other); };
  for (auto other = taken.begin(); (other = std::ranges::find_if(taken, overlaps)) != taken.end();)
    wanted.corner.y = other->end().y;
  return wanted;
}

}  // namespace forestep::ui
