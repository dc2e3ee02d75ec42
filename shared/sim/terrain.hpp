#pragma once

#include <vector>

#include "shared/sim/shape.hpp"

namespace forestep::sim {

inline constexpr Fixed body_radius = millimetres(400);

/// A body comes this close to a ledge's face, and stands this far out on its edge.
inline constexpr Fixed ledge_clearance = millimetres(250);

/// The world that never changes. Level ground is at height 0.
struct Terrain {
  Vec2 half_size;  ///< the outer wall, each way from the middle
  std::vector<Shape> walls;
  std::vector<Shape> ledges;
  std::vector<Shape> water;

  /// For each square of the map, the walls that a body in it can touch. `index_walls` fills it.
  std::vector<std::vector<std::uint16_t>> walls_by_cell;

  void index_walls();

  /// The top of the highest ledge here, else the bed of the water, else 0.
  [[nodiscard]] Fixed ground_height(Vec2 position) const;

  /// A cheap test that is true only where a body is near nothing that could block it.
  [[nodiscard]] bool is_in_the_open(Vec2 position, Fixed height) const;

  /// How deep a body is inside the walls, and the ledges above `height`; 0 if it is clear of them.
  [[nodiscard]] Fixed overlap(Vec2 position, Fixed height) const;

  /// The body pushed out of them. In a gap too narrow for it, some overlap remains.
  [[nodiscard]] Vec2 pushed_out(Vec2 position, Fixed height) const;

  /// The ledge above `height` whose face a body here is walking squarely into, if any.
  [[nodiscard]] const Shape* face_ahead(Vec2 position, Fixed height, Vec2 way) const;

  /// How far something of this radius, at this height, can go straight along the unit vector `way`.
  [[nodiscard]] Fixed clear_distance(Vec2 from, Vec2 way, Fixed limit, Fixed height, Fixed radius) const;
};

/// Whether no wall stands in the way of something that goes straight, and is no wider than a body.
bool is_clear_of_walls(const Terrain& terrain, Vec2 from, Vec2 to, Fixed radius);

}  // namespace forestep::sim
