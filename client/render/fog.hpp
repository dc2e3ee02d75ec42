#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <span>
#include <vector>

#include "client/scene/scene.hpp"

namespace forestep::render {

/// How well each place on a map is seen, on a coarse grid: 0 under the fog of war, 255 in full sight.
class Fog {
 public:
  static constexpr int size = 128;

  explicit Fog(glm::vec2 map_half_size_m = {0, 0});

  /// With no sight at all there is no fog.
  void reveal(std::span<const scene::VisionCircle> sight);

  /// The grid covers this much each way from the origin.
  glm::vec2 reach_m() const { return reach_m_; }
  /// Row by row, from the south-west.
  std::span<const std::uint8_t> cells() const { return cells_; }

 private:
  glm::vec2 reach_m_;
  std::vector<std::uint8_t> cells_;
};

}  // namespace forestep::render
