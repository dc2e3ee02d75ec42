#pragma once

// For the logic: a shot is tested against where its victims were when its caster saw them. ../shots.hpp
// draws it. With whole numbers for Coordinate and Time, nothing here differs between machines.

#include <algorithm>
#include <array>
#include <cstdint>

namespace forestep::presentation {

/// Where a unit has just been, at a steady interval. It holds the steps between the positions, which are
/// small in a snapshot.
template <class Coordinate, std::size_t Capacity>
struct PositionHistory {
  static_assert(Capacity <= 255);
  using Point = std::array<Coordinate, 2>;

  Point newest{};
  std::uint8_t count = 0;
  std::array<Point, Capacity> steps{};  ///< the latest first

  /// The unit was at `later − step × into / interval`. If the step is a blink, it was nowhere on the way.
  template <class Time>
  struct Past {
    Point later{};
    Point step{};
    Time into{0};
  };

  /// Only `kept` steps are remembered: enough for a frame and the cap on compensation.
  void add(Point position, std::size_t kept = Capacity) {
    const Point step = count == 0 ? Point{} : Point{position[0] - newest[0], position[1] - newest[1]};
    count = static_cast<std::uint8_t>(std::min({count + std::size_t{1}, kept, Capacity}));
    std::shift_right(steps.begin(), steps.begin() + count, 1);
    steps[0] = step;
    newest = position;
  }

  /// Further back than it reaches, the oldest position.
  template <class Time>
  [[nodiscard]] Past<Time> past(Time ago, Time interval) const {
    Point later = newest;
    for (std::size_t index = 0; index < count && ago > Time{0}; ++index, ago -= interval) {
      if (ago < interval) return {later, steps[index], ago};
      later = {later[0] - steps[index][0], later[1] - steps[index][1]};
    }
    return {later};
  }
};

}  // namespace forestep::presentation
