#pragma once

#include <array>
#include <glm/common.hpp>
#include <vector>

#include "client/render/geometry/mesh.hpp"
#include "client/render/geometry/outline.hpp"
#include "client/scene/scene.hpp"

namespace forestep::render {

/// What the ground of an arena can be. A thicket is a wall, or the wood beyond the edge of the map.
enum class Land { thicket, paving, brush, river, lane, camp };
inline constexpr int land_count = 6;

/// How far a base is paved round its core.
inline constexpr float plaza_radius_m = 8;

/// The part of an arena that is near one chunk, so that questions about it are quick.
class LandQuery {
 public:
  LandQuery(const scene::Landscape& landscape, const Bounds& bounds);

  /// How far a point is inside that kind of land; negative outside, down to a few metres.
  float depth(Land land, glm::vec2 point) const;
  /// How far a point is beyond the edge of the map.
  float beyond_edge(glm::vec2 point) const;

 private:
  glm::vec2 half_size_;
  std::array<std::vector<scene::GroundShape>, land_count> areas_;
};

/// Calls `visit(place)` for each point of an untidy grid within `bounds`. Every chunk sees the same grid.
template <class Visit>
void for_scattered(const Bounds& bounds, float spacing_m, Visit visit) {
  const glm::ivec2 first(glm::floor(bounds.low / spacing_m));
  const glm::ivec2 last(glm::floor(bounds.high / spacing_m));
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      const glm::vec2 cell(x, y);
      const glm::vec2 place = (cell + 0.65F * glm::vec2(scatter(cell, 21), scatter(cell, 22))) * spacing_m;
      if (bounds.holds(place)) visit(place);
    }
  }
}

}  // namespace forestep::render
