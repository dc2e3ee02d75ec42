#pragma once

#include <algorithm>
#include <array>

#include "client/presentation/netcode/position_history.hpp"
#include "shared/sim/rules.hpp"

namespace forestep::sim {

/// One position for every `StepTicks`, to 4 mm, back to the start of the frame and as far again as the match
/// compensates.
template <int StepTicks>
struct Trail : presentation::PositionHistory<
                   std::int32_t,
                   (std::chrono::ceil<Ticks>(highest_compensation_cap) + frame_length).count() / StepTicks> {
  static constexpr Ticks step_time{StepTicks};
  static constexpr std::int32_t raw_per_unit = Fixed::one / 256;

  using Point = std::array<std::int32_t, 2>;

  void add(Vec2 position, const Rules& rules) {
    Trail::PositionHistory::add({position.x.raw / raw_per_unit, position.y.raw / raw_per_unit},
                                (rules.max_compensation + frame_length - Ticks{1}) / step_time + 1);
  }

  [[nodiscard]] Vec2 at(Ticks ago) const {
    constexpr Fixed longest_walk = metres(2);
    const auto past = this->past(ago, step_time);
    const Vec2 step = place_of(past.step);
    return place_of(past.later) -
           (is_within(step, {}, longest_walk) ? step.scaled(past.into.count(), StepTicks) : Vec2{});
  }

  static Vec2 place_of(Point point) { return {{point[0] * raw_per_unit}, {point[1] * raw_per_unit}}; }

  static void fields(auto& self, auto&& visit) {
    visit("newest", self.newest);
    visit("count", self.count);
    visit("steps", first_of(self.steps, std::min<std::size_t>(self.count, self.steps.size())));
  }
};

/// A hero turns within a frame, and nothing else does.
using HeroTrail = Trail<ticks_per_frame / 4>;
using CreatureTrail = Trail<ticks_per_frame>;

}  // namespace forestep::sim
