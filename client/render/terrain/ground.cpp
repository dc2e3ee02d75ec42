#include "client/render/terrain/parts.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <utility>
#include <vector>

#include "client/render/terrain/plants.hpp"

namespace forestep::render {
namespace {

/// What may cover a piece of ground; several can at once.
namespace cover {
constexpr unsigned hidden = 1U << 0U;
constexpr unsigned shadow = 1U << 1U;
constexpr unsigned yard = 1U << 2U;
constexpr unsigned verge = 1U << 3U;
constexpr unsigned path = 1U << 4U;
constexpr unsigned pad_rim = 1U << 5U;
constexpr unsigned pad = 1U << 6U;
constexpr unsigned bank = 1U << 7U;
constexpr unsigned slope = 1U << 8U;
constexpr unsigned wet = 1U << 9U;
constexpr unsigned past_foam = 1U << 10U;
constexpr unsigned deep = 1U << 11U;
}  // namespace cover

struct Patch {
  Outline outline;
  unsigned covers = 0;
};

/// One level of ground, and the patches that lie on it within a chunk.
struct Level {
  const scene::Landscape& landscape;
  const scene::GroundShape* ledge;  ///< null for the ground itself
  Bounds bounds;
  std::vector<std::pair<Bounds, Patch>> patches;

  float height() const { return ledge ? ledge->height : 0; }

  void lay(Outline outline, unsigned covers) {
    const Bounds extent = bounds_of(outline);
    if (!outline.empty() && extent.overlaps(bounds))
      patches.push_back({extent, {std::move(outline), covers}});
  }
};

void lay_footprints_and_shadows(Level& level) {
  const auto stand = [&](const scene::GroundShape& area) {
    const Outline outline = outline_of(area);
    level.lay(outline, cover::hidden);
    level.lay(swept(outline, shadow_reach * (area.height - level.height())), cover::shadow);
  };
  for (const scene::GroundShape& wall : level.landscape.walls) {
    if (wall.height > level.height()) stand(wall);
  }
  for (const scene::GroundShape& ledge : level.landscape.ledges) {
    // Where two tops of one height overlap, the earlier is drawn.
    const bool earlier_twin = level.ledge && ledge.height == level.height() && &ledge < level.ledge;
    if (ledge.height > level.height() || earlier_twin) stand(ledge);
  }
}

void lay_markings(Level& level) {
  const scene::Landscape& landscape = level.landscape;
  level.lay(outline_of(Bounds{-landscape.half_size, landscape.half_size}), cover::yard);
  for (const std::vector<glm::vec2>& route : landscape.patrol_routes) {
    for (std::size_t i = 0; i < route.size(); ++i) {
      const scene::GroundShape leg = scene::capsule(route[i], route[(i + 1) % route.size()], 0.42F);
      level.lay(outline_of(leg), cover::path);
      level.lay(outline_of(leg, 0.18F), cover::verge);
    }
  }
  for (const glm::vec2 start : landscape.starts) {
    level.lay(outline_of(scene::capsule(start, start, 0.44F)), cover::pad_rim);
    level.lay(outline_of(scene::capsule(start, start, 0.34F)), cover::pad);
  }
}

void lay_pools(Level& level) {
  for (const scene::GroundShape& pool : level.landscape.water) {
    level.lay(outline_of(pool, -pool.height), cover::deep);
    level.lay(outline_of(pool, water_level_m - 0.1F), cover::past_foam);
    level.lay(outline_of(pool, water_level_m), cover::wet);
    level.lay(outline_of(pool), cover::slope);
    level.lay(outline_of(pool, 0.4F), cover::bank);
  }
}

/// Cuts a piece of ground along the edge of every patch that it meets.
std::vector<Patch> divide(const Outline& whole, const Level& level) {
  const Bounds extent = bounds_of(whole);
  std::vector<Patch> pieces{{whole, 0}};
  for (const auto& [patch_extent, patch] : level.patches) {
    if (!patch_extent.overlaps(extent)) continue;
    std::vector<Patch> divided;
    for (Patch& piece : pieces) {
      if (piece.covers & patch.covers) {
        divided.push_back(std::move(piece));
        continue;
      }
      std::vector<Outline> outside;
      Outline inside = cut(piece.outline, patch.outline, outside);
      for (Outline& part : outside) divided.push_back({std::move(part), piece.covers});
      if (!inside.empty() && patch.covers != cover::hidden) {
        divided.push_back({std::move(inside), piece.covers | patch.covers});
      }
    }
    pieces = std::move(divided);
  }
  return pieces;
}

glm::vec3 ground_colour(unsigned covers, glm::vec3 grass) {
  constexpr glm::vec3 earth{0.58F, 0.51F, 0.37F};
  if (covers & cover::deep) return {0.22F, 0.36F, 0.42F};
  if (covers & cover::wet) return {0.52F, 0.55F, 0.44F};
  if (covers & cover::bank) return {0.72F, 0.66F, 0.48F};
  if (covers & cover::pad) return {0.50F, 0.55F, 0.47F};
  if (covers & cover::pad_rim) return {0.42F, 0.47F, 0.40F};
  if (covers & cover::path) return earth;
  if (covers & cover::verge) return glm::mix(grass, earth, 0.4F);
  return covers & cover::yard ? grass : grass * glm::vec3(0.7F, 0.78F, 0.8F);
}

glm::vec3 shade_of(unsigned covers) {
  return covers & cover::shadow ? glm::vec3(0.68F, 0.72F, 0.84F) : glm::vec3(1);
}

/// Broad drifts of lush and dry grass, which show motion where single tiles are too small to.
glm::vec3 grass_at(glm::vec2 place, float height_m) {
  const float drift = std::sin(place.x * 0.31F + 2 * std::sin(place.y * 0.17F)) *
                      std::sin(place.y * 0.27F + 2 * std::sin(place.x * 0.13F));
  return grass_colour + glm::vec3(0.035F, 0.018F, -0.004F) * (drift + std::fmin(height_m, 3.0F));
}

/// Measured from the outlines that cut the tiles, not the true curves, so that the bank meets the grass.
float faceted_bed_height(const scene::Landscape& landscape, glm::vec2 point) {
  float height = 0;
  for (const scene::GroundShape& pool : landscape.water) {
    height = std::min(height, -std::min(depth_inside(outline_of(pool), point), pool.height));
  }
  return height;
}

void add_piece(Mesh& solid, Mesh& water, const Level& level, const Patch& piece, glm::vec3 grass,
               float tone) {
  const glm::vec3 shade = shade_of(piece.covers) * tone;
  const glm::vec3 colour = ground_colour(piece.covers, grass) * shade;
  const glm::vec4 surface = piece.covers & cover::past_foam ? glm::vec4(0.20F, 0.56F, 0.72F, 0.62F)
                                                            : glm::vec4(0.80F, 0.93F, 0.95F, 0.7F);
  const auto corner = [&](std::size_t i) {
    const glm::vec2 at = piece.outline[i];
    return glm::vec3(at,
                     piece.covers & cover::slope ? faceted_bed_height(level.landscape, at) : level.height());
  };
  for (std::size_t i = 2; i < piece.outline.size(); ++i) {
    MeshBuilder(solid).triangle(corner(0), corner(i - 1), corner(i), colour);
    if (!(piece.covers & cover::wet)) continue;
    for (const std::size_t index : {std::size_t{0}, i - 1, i}) {
      water.emplace_back(glm::vec3(piece.outline[index], water_level_m), surface * glm::vec4(shade, 1));
    }
  }
}

void add_tile(Mesh& solid, Mesh& water, const Level& level, glm::ivec2 tile) {
  const glm::vec2 low(tile);
  const glm::vec3 grass = grass_at(low, level.height());
  const Outline square = outline_of(Bounds{low, low + 1.0F});
  const int first = scatter(low) < 0.5F ? 0 : 1;
  for (const int half : {0, 2}) {
    Outline facet{square[first + half], square[(first + half + 1) % 4], square[(first + half + 2) % 4]};
    const glm::vec2 middle = (facet[0] + facet[1] + facet[2]) / 3.0F;
    if (std::vector<Outline> beyond; level.ledge) facet = cut(facet, outline_of(*level.ledge), beyond);
    if (facet.empty()) continue;
    // A faint chequer of metres gives the eye a scale.
    const float tone = ((tile.x + tile.y) % 2 == 0 ? 0.965F : 1.0F) + 0.03F * scatter(middle);
    const std::vector<Patch> pieces = divide(facet, level);
    for (const Patch& piece : pieces) add_piece(solid, water, level, piece, grass, tone);

    const bool plain = pieces.size() == 1 && (pieces[0].covers & ~cover::shadow) == cover::yard &&
                       pieces[0].outline == facet &&
                       (!level.ledge || depth_inside(*level.ledge, middle) > 0.3F);
    if (plain)
      add_undergrowth(MeshBuilder(solid), {middle, level.height()}, grass, shade_of(pieces[0].covers));
  }
}

void add_level(Mesh& solid, Mesh& water, Level level) {
  lay_footprints_and_shadows(level);
  lay_markings(level);
  if (!level.ledge) {
    lay_pools(level);
    const Bounds around{level.bounds.low - tallest_tree_m, level.bounds.high + tallest_tree_m};
    for (const Tree& tree : trees_in(level.landscape, around)) level.lay(tree_shadow(tree), cover::shadow);
  }
  const glm::ivec2 low(level.bounds.low);
  const glm::ivec2 high(level.bounds.high);
  for (int y = low.y; y < high.y; ++y) {
    for (int x = low.x; x < high.x; ++x) add_tile(solid, water, level, {x, y});
  }
}

}  // namespace

void add_ground(Mesh& solid, Mesh& water, const scene::Landscape& landscape, const Bounds& bounds) {
  for (const scene::GroundShape& ledge : landscape.ledges) {
    if (bounds_of(outline_of(ledge)).overlaps(bounds)) add_level(solid, water, {landscape, &ledge, bounds});
  }
  add_level(solid, water, {landscape, nullptr, bounds});
}

}  // namespace forestep::render
