#pragma once

#include <cstdint>

namespace forestep {

/// SplitMix64. The standard distributions differ between libraries, so they cannot be used.
struct Random {
  std::uint64_t state = 0;

  constexpr std::uint64_t next() {
    std::uint64_t bits = state += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  /// From 0 up to, but not including, `count`.
  constexpr std::uint64_t below(std::uint64_t count) { return next() % count; }

  static void fields(auto& self, auto&& visit) { visit("state", self.state); }
};

}  // namespace forestep
