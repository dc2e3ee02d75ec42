#pragma once

#include <functional>

#include "client/input/script.hpp"

namespace forestep::lab {

struct WalkStyle {
  double seconds = 60;
  bool sweeping = false;  ///< a stick that keeps turning, not eight keys
  bool skills = true;     ///< a root or a dash every 2 to 4 s
};

/// A restless player: a new direction or a stop every 120 to 700 ms, then 2.5 s at rest, then quit.
input::Script standard_walk(std::uint64_t seed, const WalkStyle& style = {});

/// Up to 15 degrees either way in each picture, which is about as little to foresee as a thumb can give.
std::function<input::Intent(Duration)> shaking_stick(std::uint64_t seed);

}  // namespace forestep::lab
