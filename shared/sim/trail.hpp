#pragma once

#include <algorithm>
#include <array>

#include "shared/sim/rules.hpp"

namespace forestep::sim {

/// Where a unit has just been: one position for every `StepTicks`, back to the start of the frame and as far
/// again as the match compensates. It holds the steps between them, to 4 mm, so most take two bytes.
template <int StepTicks>
struct Trail {
  static constexpr Ticks step_time{StepTicks};
  static constexpr std::size_t capacity =
      (std::chrono::ceil<Ticks>(highest_compensation_cap) + frame_length) / step_time;
  static constexpr std::int32_t raw_per_unit = Fixed::one / 256;

  using Point = std::array<std::int32_t, 2>;

  Point newest{};
  std::uint8_t count = 0;
  std::array<Point, capacity> steps{};  ///< the latest first

  void add(Vec2 position, const Rules& rules) {
    const Point point{position.x.raw / raw_per_unit, position.y.raw / raw_per_unit};
    const Point step = count == 0 ? Point{} : Point{point[0] - newest[0], point[1] - newest[1]};
    const int needed = (rules.max_compensation + frame_length - Ticks{1}) / step_time + 1;
    count = static_cast<std::uint8_t>(std::min(count + 1, needed));
    std::shift_right(steps.begin(), steps.begin() + count, 1);
    steps[0] = step;
    newest = point;
  }

  /// Further back than it reaches, the oldest position.
  [[nodiscard]] Vec2 at(Ticks ago) const {
    Vec2 position = place_of(newest);
    for (std::size_t index = 0; index < count && ago > Ticks{0}; ++index, ago -= step_time) {
      const Vec2 step = place_of(steps[index]);
      // A unit that has blinked was nowhere on the way.
      constexpr Fixed longest_walk = metres(2);
      if (ago >= step_time) {
        position = position - step;
      } else if (is_within(step, {}, longest_walk)) {
        position = position - step.scaled(ago.count(), StepTicks);
      }
    }
    return position;
  }

  static Vec2 place_of(Point point) { return {{point[0] * raw_per_unit}, {point[1] * raw_per_unit}}; }

  static void fields(auto& self, auto&& visit) {
    visit("newest", self.newest);
    visit("count", self.count);
    visit("steps", first_of(self.steps, std::min<std::size_t>(self.count, capacity)));
  }
};

/// A hero turns within a frame, and nothing else does.
using HeroTrail = Trail<ticks_per_frame / 4>;
using CreatureTrail = Trail<ticks_per_frame>;

}  // namespace forestep::sim
