// A mesh of facets, each cut where the depth into a kind of land crosses a threshold.

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "client/render/terrain/parts.hpp"

namespace forestep::render {
namespace {

constexpr int facets_across = 5;
constexpr int shadow_field = land_count;

struct Corner {
  glm::vec3 position{0};
  std::array<float, land_count + 1> depths{};  ///< into each kind of land, and into shadow
};

struct GroundLayer {
  Land land;
  float from_depth_m;
  glm::vec3 colour;
  float mottling;  ///< how much its facets differ
};

/// The first that covers a place is the one that is seen.
constexpr std::array<GroundLayer, 12> ground_layers{{
    {Land::thicket, 0.1F, {0.22F, 0.37F, 0.22F}, 0.12F},
    {Land::paving, 0.35F, {0.66F, 0.65F, 0.62F}, 0.11F},
    {Land::paving, 0, {0.47F, 0.47F, 0.47F}, 0.12F},
    {Land::brush, 0, {0.13F, 0.33F, 0.25F}, 0.1F},
    {Land::river, 1.5F, {0.2F, 0.51F, 0.56F}, 0.03F},
    {Land::river, 0.3F, {0.31F, 0.62F, 0.61F}, 0.03F},
    {Land::river, 0.12F, {0.76F, 0.9F, 0.88F}, 0.03F},
    {Land::river, -0.55F, {0.74F, 0.68F, 0.5F}, 0.06F},
    {Land::lane, 1.3F, {0.69F, 0.6F, 0.43F}, 0.045F},
    {Land::lane, 0, {0.63F, 0.55F, 0.38F}, 0.055F},
    {Land::lane, -0.6F, {0.5F, 0.56F, 0.31F}, 0.06F},
    {Land::camp, 0, {0.5F, 0.45F, 0.31F}, 0.09F},
}};

/// From -1 to 1, in smooth hills about `span_m` apart.
float wander(glm::vec2 place, float span_m) {
  const glm::vec2 p = place * (3 / span_m);
  return std::sin(p.x + 1.7F * std::sin(p.y * 0.63F)) * std::sin(p.y * 0.9F + 1.7F * std::sin(p.x * 0.47F));
}

Corner corner_at(const LandQuery& query, std::span<const Tree> trees, glm::vec2 place) {
  // Flagstones are square, and all else is ragged.
  if (query.depth(Land::paving, place) < -0.5F)
    place += (glm::vec2(scatter(place, 1), scatter(place, 2)) - 0.5F) * 0.4F;
  Corner corner;
  for (int land = 0; land < land_count; ++land)
    corner.depths[land] = query.depth(static_cast<Land>(land), place);
  corner.depths[static_cast<int>(Land::lane)] += 0.4F * wander(place, 2.6F);
  corner.depths[static_cast<int>(Land::camp)] += 0.35F * wander(place, 1.5F);
  corner.depths[static_cast<int>(Land::river)] += 0.22F * wander(place, 2.2F);
  corner.position = {place, bank_height_m(corner.depths[static_cast<int>(Land::thicket)])};

  float& shadow = corner.depths[shadow_field];
  shadow = query.depth(Land::thicket, place - shadow_reach * 0.7F);
  for (const Tree& tree : trees) {
    const glm::vec2 middle = tree.position + shadow_reach * (0.6F + tree.height_m * 0.55F);
    shadow = std::max(shadow, tree.height_m * 0.33F - glm::distance(place, middle));
  }
  return corner;
}

/// A convex piece of a facet. Each cut adds one corner at the most.
struct Piece {
  std::array<Corner, 4 + ground_layers.size()> corners;
  std::size_t count = 0;

  /// The part that is deeper than a threshold, if `side` is 1, or the rest, if it is -1.
  Piece part(int field, float threshold_m, float side) const {
    Piece kept;
    for (std::size_t i = 0; i < count; ++i) {
      const Corner& here = corners[i];
      const Corner& next = corners[(i + 1) % count];
      const float here_m = (here.depths[field] - threshold_m) * side;
      const float next_m = (next.depths[field] - threshold_m) * side;
      if (here_m >= 0) kept.corners[kept.count++] = here;
      if (here_m * next_m >= 0) continue;
      const float share = here_m / (here_m - next_m);
      Corner& crossing = kept.corners[kept.count++];
      crossing.position = glm::mix(here.position, next.position, share);
      for (int f = 0; f <= land_count; ++f)
        crossing.depths[f] = glm::mix(here.depths[f], next.depths[f], share);
    }
    return kept;
  }

  bool reaches(int field, float threshold_m) const {
    return std::any_of(corners.begin(), corners.begin() + count,
                       [&](const Corner& c) { return c.depths[field] > threshold_m; });
  }
};

void paint_piece(Mesh& mesh, const Piece& piece, glm::vec3 colour) {
  const auto vertex = [&](std::size_t i) {
    const Corner& corner = piece.corners[i];
    const float openness = glm::smoothstep(-0.5F, 2.2F, -corner.depths[static_cast<int>(Land::thicket)]);
    return Vertex(corner.position, {colour, 0.8F + 0.2F * openness});
  };
  for (std::size_t i = 2; i < piece.count; ++i)
    mesh.insert(mesh.end(), {vertex(0), vertex(i - 1), vertex(i)});
}

/// The tones are from -0.5 to 0.5. Both facets of a flagstone have the same `stone_tone`.
void coat_piece(TerrainChunk& chunk, Piece piece, glm::vec3 shade, float facet_tone, float stone_tone) {
  for (const GroundLayer& layer : ground_layers) {
    const auto field = static_cast<int>(layer.land);
    if (!piece.reaches(field, layer.from_depth_m)) continue;
    const bool flows = layer.land == Land::river && layer.from_depth_m > 0;
    const float tone = 1 + layer.mottling * (layer.land == Land::paving ? stone_tone : facet_tone);
    paint_piece(flows ? chunk.water : chunk.solid, piece.part(field, layer.from_depth_m, 1),
                layer.colour * shade * tone);
    piece = piece.part(field, layer.from_depth_m, -1);
  }
  if (piece.count < 3) return;
  const float dryness = 0.5F + 0.5F * wander(piece.corners[0].position, 9);
  const glm::vec3 grass = glm::mix(glm::vec3(0.3F, 0.51F, 0.28F), glm::vec3(0.42F, 0.58F, 0.28F), dryness);
  paint_piece(chunk.solid, piece, grass * shade * (1 + 0.06F * facet_tone));
}

void add_facet(TerrainChunk& chunk, const Piece& facet, float stone_tone) {
  const float tone = scatter(facet.corners[0].position + facet.corners[1].position, 3) - 0.5F;
  if (!facet.reaches(shadow_field, 0)) return coat_piece(chunk, facet, glm::vec3(1), tone, stone_tone);
  coat_piece(chunk, facet.part(shadow_field, 0, 1), {0.72F, 0.76F, 0.87F}, tone, stone_tone);
  coat_piece(chunk, facet.part(shadow_field, 0, -1), glm::vec3(1), tone, stone_tone);
}

}  // namespace

float bank_height_m(float thicket_depth_m) {
  return 0.55F * glm::smoothstep(0.45F, 1.1F, thicket_depth_m);
}

void add_arena_ground(TerrainChunk& chunk, const LandQuery& query, std::span<const Tree> trees,
                      const Bounds& bounds) {
  std::array<std::array<Corner, facets_across + 1>, facets_across + 1> grid;
  for (int y = 0; y <= facets_across; ++y) {
    for (int x = 0; x <= facets_across; ++x)
      grid[y][x] = corner_at(
          query, trees, bounds.low + (bounds.high - bounds.low) * glm::vec2(x, y) / float{facets_across});
  }
  for (int y = 0; y < facets_across; ++y) {
    for (int x = 0; x < facets_across; ++x) {
      const std::array square{grid[y][x], grid[y][x + 1], grid[y + 1][x + 1], grid[y + 1][x]};
      const int first = scatter(square[0].position, 4) < 0.5F ? 0 : 1;
      for (const int half : {first, first + 2})
        add_facet(chunk, {{square[half], square[(half + 1) % 4], square[(half + 2) % 4]}, 3},
                  scatter(square[0].position, 5) - 0.5F);
    }
  }
}

}  // namespace forestep::render
