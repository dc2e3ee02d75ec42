#pragma once

#include <cstdint>
#include <vector>

#include "shared/sim/terrain.hpp"

namespace forestep::sim {

/// What is worked out once about a map with teams, for bots and creatures to find their way: four corners
/// round each wall, and the length of the shortest way between every two. Mirrored walls give mirrored ways.
class Navigation {
 public:
  Navigation() = default;
  explicit Navigation(const Terrain& terrain);

  /// Where to walk straight to first. It is the goal itself if that is in view, or if no way leads there.
  [[nodiscard]] Vec2 next_waypoint(const Terrain& terrain, Vec2 from, Vec2 goal) const;

 private:
  std::vector<Vec2> corners_;
  std::vector<std::int32_t> ways_mm_;  ///< a row for each corner
};

}  // namespace forestep::sim
