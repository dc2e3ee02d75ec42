#pragma once

#include <compare>
#include <cstdint>

namespace forestep {

/// A number with 20 binary places: as metres, ±2 km to the micrometre. Every operation rounds toward zero,
/// so a mirrored input gives a mirrored result.
struct Fixed {
  static constexpr std::int32_t one = 1 << 20;
  std::int32_t raw = 0;

  static constexpr Fixed from_raw(std::int64_t value) { return {static_cast<std::int32_t>(value)}; }
  static constexpr Fixed ratio(std::int64_t over, std::int64_t under) { return from_raw(over * one / under); }

  constexpr Fixed operator-() const { return {-raw}; }
  constexpr Fixed operator+(Fixed other) const { return {raw + other.raw}; }
  constexpr Fixed operator-(Fixed other) const { return {raw - other.raw}; }
  constexpr Fixed operator*(Fixed other) const { return from_raw(std::int64_t{raw} * other.raw / one); }
  constexpr Fixed operator/(Fixed other) const { return ratio(raw, other.raw); }
  [[nodiscard]] constexpr Fixed scaled(std::int64_t over, std::int64_t under) const {
    return from_raw(raw * over / under);
  }
  constexpr auto operator<=>(const Fixed&) const = default;

  static void fields(auto& self, auto&& visit) { visit("raw", self.raw); }
};

constexpr Fixed metres(int count) {
  return Fixed::ratio(count, 1);
}

constexpr Fixed millimetres(int count) {
  return Fixed::ratio(count, 1000);
}

struct Vec2 {
  Fixed x;
  Fixed y;

  constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
  constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
  constexpr Vec2 operator*(Fixed factor) const { return {x * factor, y * factor}; }
  [[nodiscard]] constexpr Vec2 scaled(std::int64_t over, std::int64_t under) const {
    return {x.scaled(over, under), y.scaled(over, under)};
  }
  constexpr bool operator==(const Vec2&) const = default;

  static void fields(auto& self, auto&& visit) {
    visit("x", self.x);
    visit("y", self.y);
  }
};

/// With 40 binary places, because a squared distance does not fit a Fixed.
constexpr std::int64_t wide_dot(Vec2 a, Vec2 b) {
  return std::int64_t{a.x.raw} * b.x.raw + std::int64_t{a.y.raw} * b.y.raw;
}

constexpr bool is_within(Vec2 a, Vec2 b, Fixed distance) {
  return wide_dot(a - b, a - b) <= std::int64_t{distance.raw} * distance.raw;
}

Fixed length(Vec2 vector);

/// The zero vector stays zero.
Vec2 normalised(Vec2 vector);

Vec2 nearest_on_segment(Vec2 point, Vec2 from, Vec2 to);

/// The same, for a caller that knows `length(to - from)`.
Vec2 nearest_on_segment(Vec2 point, Vec2 from, Vec2 to, Fixed segment_length);

}  // namespace forestep
