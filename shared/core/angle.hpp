#pragma once

#include <cstdint>

#include "shared/core/fixed.hpp"

namespace forestep {

/// One of 4,096 directions, anticlockwise from east. With only 256, a stick would be up to 1.2 % off course.
struct Angle {
  static constexpr int per_turn = 4096;
  std::uint16_t steps = 0;

  static constexpr Angle wrapped(std::int64_t any_steps) {
    return {static_cast<std::uint16_t>(any_steps & (per_turn - 1))};
  }
  constexpr bool operator==(const Angle&) const = default;

  static void fields(auto& self, auto&& visit) { visit("steps", self.steps); }
};

/// The signed number of steps from one angle to another, the short way round.
constexpr int shortest_arc(Angle from, Angle to) {
  constexpr int half = Angle::per_turn / 2;
  return Angle::wrapped(to.steps - from.steps + half).steps - half;
}

Vec2 unit_vector(Angle angle);

/// East for the zero vector.
Angle angle_of(Vec2 vector);

}  // namespace forestep
