#include "shared/core/fixed.hpp"

#include <algorithm>
#include <bit>

namespace forestep {
namespace {

/// Newton's method from above, which stops at the largest root whose square fits.
std::uint64_t square_root(std::uint64_t value) {
  if (value == 0) return 0;
  std::uint64_t root = std::uint64_t{1} << ((std::bit_width(value) + 1) / 2);
  for (std::uint64_t next = (root + value / root) / 2; next < root; next = (root + value / root) / 2) {
    root = next;
  }
  return root;
}

}  // namespace

Fixed length(Vec2 vector) {
  return Fixed::from_raw(static_cast<std::int64_t>(square_root(wide_dot(vector, vector))));
}

Vec2 normalised(Vec2 vector) {
  const Fixed size = length(vector);
  return size.raw == 0 ? Vec2{} : Vec2{vector.x / size, vector.y / size};
}

Vec2 nearest_on_segment(Vec2 point, Vec2 from, Vec2 to) {
  const Vec2 span = to - from;
  const std::int64_t whole = length(span).raw;
  if (whole == 0) return from;
  return from + span.scaled(std::clamp<std::int64_t>(wide_dot(point - from, span) / whole, 0, whole), whole);
}

}  // namespace forestep
