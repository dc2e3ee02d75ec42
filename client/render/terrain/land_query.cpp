#include "client/render/terrain/land_query.hpp"

#include <algorithm>

namespace forestep::render {
namespace {

constexpr float surveyed_margin_m = 5;
constexpr float lane_half_width_m = 2.7F;  ///< the part that is worn bare
constexpr float camp_radius_m = 2.5F;

}  // namespace

LandQuery::LandQuery(const scene::Landscape& landscape, const Bounds& bounds)
    : half_size_(landscape.half_size) {
  const auto note = [&](Land land, const scene::GroundShape& area) {
    const float reach_m = (bounds.high.x - bounds.low.x) * 0.71F + surveyed_margin_m;
    if (depth_inside(area, (bounds.low + bounds.high) / 2.0F) > -reach_m)
      areas_[static_cast<int>(land)].push_back(area);
  };
  for (const scene::GroundShape& wall : landscape.walls) note(Land::thicket, wall);
  for (const scene::GroundShape& patch : landscape.brush) note(Land::brush, patch);
  for (const scene::GroundShape& reach : landscape.river) note(Land::river, reach);
  for (const glm::vec2 camp : landscape.camps) note(Land::camp, scene::capsule(camp, camp, camp_radius_m));
  for (const std::vector<glm::vec2>& lane : landscape.lanes) {
    for (std::size_t i = 1; i < lane.size(); ++i)
      note(Land::lane, scene::capsule(lane[i - 1], lane[i], lane_half_width_m));
  }
  for (const scene::Base& base : landscape.bases) {
    note(Land::paving, scene::capsule(base.core, base.core, plaza_radius_m));
    note(Land::paving, scene::capsule(base.core, base.fountain, base.fountain_radius + 1));
  }
}

float LandQuery::beyond_edge(glm::vec2 point) const {
  const glm::vec2 beyond = glm::abs(point) - half_size_;
  return std::max(beyond.x, beyond.y);
}

float LandQuery::depth(Land land, glm::vec2 point) const {
  float deepest =
      std::max(land == Land::thicket ? beyond_edge(point) : -surveyed_margin_m, -surveyed_margin_m);
  for (const scene::GroundShape& area : areas_[static_cast<int>(land)])
    deepest = std::max(deepest, depth_inside(area, point));
  return deepest;
}

}  // namespace forestep::render
