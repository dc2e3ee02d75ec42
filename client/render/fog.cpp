#include "client/render/fog.hpp"

#include <algorithm>
#include <glm/common.hpp>

namespace forestep::render {

Fog::Fog(glm::vec2 map_half_size_m) : reach_m_(map_half_size_m + 14.0F), cells_(size * size, 255) {}

void Fog::reveal(std::span<const scene::VisionCircle> sight) {
  constexpr float half_edge_m = 1.2F;
  std::ranges::fill(cells_, sight.empty() ? 255 : 0);
  const glm::vec2 cell_m = reach_m_ * 2.0F / float{size};
  const auto cell_at = [&](glm::vec2 place) {
    return glm::ivec2(glm::clamp((place + reach_m_) / cell_m, 0.0F, size - 1.0F));
  };
  for (const scene::VisionCircle& eye : sight) {
    if (eye.radius <= 0) continue;
    const float outer_m = eye.radius + half_edge_m;
    // The edge fades with the square of the distance, which spares a root for each cell.
    const float steepness = 255 / (4 * eye.radius * half_edge_m);
    const glm::ivec2 first = cell_at(eye.position - outer_m);
    const glm::ivec2 last = cell_at(eye.position + outer_m);
    const glm::vec2 corner = cell_m / 2.0F - reach_m_ - eye.position;
    for (int y = first.y; y <= last.y; ++y) {
      const float north = corner.y + static_cast<float>(y) * cell_m.y;
      std::uint8_t* row = &cells_[y * size];
      for (int x = first.x; x <= last.x; ++x) {
        const float east = corner.x + static_cast<float>(x) * cell_m.x;
        const float seen = std::min((outer_m * outer_m - east * east - north * north) * steepness, 255.0F);
        row[x] = static_cast<std::uint8_t>(std::max(static_cast<int>(seen), int{row[x]}));
      }
    }
  }
}

}  // namespace forestep::render
