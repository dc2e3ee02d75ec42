#pragma once

#include <vector>

#include "shared/sim/terrain.hpp"

namespace forestep::sim {

/// Whether a body can walk straight from one place to another on dry, level ground.
bool is_dry_and_clear(const Terrain& terrain, Vec2 from, Vec2 to);

/// Shortest ways around walls, ledges and water, over the corners at which such a way can bend.
class PathFinder {
 public:
  PathFinder() = default;
  explicit PathFinder(const Terrain& terrain);

  /// The waypoints, both ends included; empty if there is no way.
  [[nodiscard]] std::vector<Vec2> find(const Terrain& terrain, Vec2 from, Vec2 to) const;

 private:
  struct Corner {
    Vec2 position;
    std::vector<std::size_t> in_sight;
  };
  std::vector<Corner> corners_;
};

}  // namespace forestep::sim
