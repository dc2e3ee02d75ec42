#include "shared/core/angle.hpp"

#include <array>
#include <cstdlib>

namespace forestep {
namespace {

constexpr int quarter_turn = Angle::per_turn / 4;

/// A quarter of a sine wave from its Taylor series, in integers, so that no maths library has a say.
constexpr auto quarter_sine = [] {
  constexpr std::int64_t unit = std::int64_t{1} << 30;
  constexpr std::int64_t half_pi = 1'686'629'713;
  constexpr std::int64_t excess = unit / Fixed::one;
  std::array<Fixed, quarter_turn + 1> table{};
  for (int step = 0; step <= quarter_turn; ++step) {
    const std::int64_t x = half_pi * step / quarter_turn;
    std::int64_t sum = 0;
    for (std::int64_t term = x, power = 1; term != 0; power += 2) {
      sum += term;
      term = -term * x / unit * x / unit / ((power + 1) * (power + 2));
    }
    table[step] = Fixed::from_raw((sum + excess / 2) / excess);
  }
  return table;
}();

}  // namespace

Vec2 unit_vector(Angle angle) {
  const int within = angle.steps % quarter_turn;
  const Fixed sine = quarter_sine[within];
  const Fixed cosine = quarter_sine[quarter_turn - within];
  switch (angle.steps / quarter_turn) {
    case 0: return {cosine, sine};
    case 1: return {-sine, cosine};
    case 2: return {-cosine, -sine};
    default: return {sine, -cosine};
  }
}

Angle angle_of(Vec2 vector) {
  const std::int64_t across = std::abs(vector.x.raw);
  const std::int64_t up = std::abs(vector.y.raw);
  const auto overshoot = [&](int step) {
    return quarter_sine[step].raw * across - quarter_sine[quarter_turn - step].raw * up;
  };
  int low = 0;
  for (int stride = quarter_turn / 2; stride > 0; stride /= 2)
    low += stride * (overshoot(low + stride) < 0 ? 1 : 0);
  const int high = low + 1;
  int steps = -overshoot(low) <= overshoot(high) ? low : high;
  if (vector.x.raw < 0) steps = 2 * quarter_turn - steps;
  return Angle::wrapped(vector.y.raw < 0 ? -steps : steps);
}

}  // namespace forestep
