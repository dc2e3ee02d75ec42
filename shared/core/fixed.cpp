#include "shared/core/fixed.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace forestep {
namespace {

/// The roots of numbers whose top ten bits are the index, to about ten bits.
constexpr auto first_guesses = [] {
  std::array<std::uint16_t, 1024> roots{};
  std::uint32_t root = 0;
  for (std::uint32_t top = 0; top < roots.size(); ++top) {
    while ((root + 1) * (root + 1) <= (2 * top + 1) << 17) ++root;
    roots[top] = static_cast<std::uint16_t>(root);
  }
  return roots;
}();

/// The largest root whose square fits. Each of Newton's steps doubles the bits that are right, and never
/// falls short, so two of them give the root or one more.
std::uint64_t square_root(std::uint64_t value) {
  if (value == 0) return 0;
  const int spare_bits = std::countl_zero(value) / 2;
  const std::uint64_t full = value << (2 * spare_bits);
  std::uint64_t root = std::uint64_t{first_guesses[full >> 54]} << 18;
  root = (root + full / root) / 2;
  root = std::min<std::uint64_t>((root + full / root) / 2, 0xFFFF'FFFF);
  return (root * root > full ? root - 1 : root) >> spare_bits;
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
  return nearest_on_segment(point, from, to, length(to - from));
}

Vec2 nearest_on_segment(Vec2 point, Vec2 from, Vec2 to, Fixed segment_length) {
  const Vec2 span = to - from;
  const std::int64_t whole = segment_length.raw;
  const std::int64_t along = wide_dot(point - from, span);
  if (whole == 0 || along <= 0) return from;
  return along >= whole * whole ? to : from + span.scaled(along / whole, whole);
}

}  // namespace forestep
