#include "client/render/terrain/parts.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <vector>

namespace forestep::render {
namespace {

constexpr float longest_shadow_m = 3.2F;

/// A tree is only as tall as the thicket behind it is deep, so that it hides no hero to the north.
std::vector<Tree> thicket_trees(const LandQuery& query, const Bounds& bounds) {
  std::vector<Tree> trees;
  for_scattered(bounds, 1.1F, [&](glm::vec2 place) {
    const float beyond_m = query.beyond_edge(place);
    if (query.depth(Land::thicket, place) < 0.5F || (beyond_m > 2 && scatter(place, 8) < 0.55F)) return;
    if (beyond_m > 0 && query.depth(Land::paving, place) > -1) return;  // room for the fountain
    const float cover_m =
        std::clamp(query.depth(Land::thicket, place + glm::vec2(0, 1)), -0.3F, beyond_m > 2 ? 2.4F : 1.3F);
    trees.push_back({place, (1.45F + 0.8F * cover_m) * (0.8F + 0.3F * scatter(place, 9))});
  });
  return trees;
}

/// Cheaper than the trees of the practice grounds, for there are a hundred in view.
void add_thicket_tree(const MeshBuilder& builder, const Tree& tree, float ground_m) {
  const MeshBuilder part = builder.moved({tree.position, ground_m})
                               .turned(turn_rad * scatter(tree.position), z_axis)
                               .scaled(glm::vec3(tree.height_m));
  const float hue = scatter(tree.position, 1);
  // The north-east team's half of the wood is in autumn, so that a glance tells which side one is on.
  const float autumn = glm::smoothstep(-8.0F, 8.0F, tree.position.x + tree.position.y);
  if (scatter(tree.position, 2) > 0.3F + 0.25F * autumn) {
    const glm::vec3 needles =
        glm::mix(glm::vec3(0.13F, 0.4F, 0.33F), glm::vec3(0.24F, 0.48F, 0.27F), (hue + autumn) / 2);
    part.lathe({{0.19F, 0.62F}, {0, 1}}, 5, needles * 1.3F);
    part.lathe({{0.29F, 0.38F}, {0, 0.85F}}, 6, needles * 1.13F);
    part.lathe({{0.38F, 0.12F}, {0, 0.68F}}, 6, needles * 0.95F);
    return;
  }
  const glm::vec3 summer = glm::mix(glm::vec3(0.3F, 0.57F, 0.27F), glm::vec3(0.48F, 0.66F, 0.27F), hue);
  const glm::vec3 turned = glm::mix(glm::vec3(0.56F, 0.6F, 0.22F), glm::vec3(0.74F, 0.42F, 0.2F), hue);
  part.lathe({{0.2F, 0.24F}, {0.38F, 0.48F}, {0.27F, 0.74F}, {0, 0.85F}}, 6,
             glm::mix(summer, turned, autumn));
  part.lathe({{0.06F, -0.1F}, {0.05F, 0.3F}}, 3, {0.40F, 0.29F, 0.20F});
}

void add_boulder(const MeshBuilder& builder, glm::vec2 place, float radius_m, float height_m) {
  const glm::vec3 stone =
      glm::mix(glm::vec3(0.47F, 0.49F, 0.53F), glm::vec3(0.63F, 0.6F, 0.55F), scatter(place, 1));
  const MeshBuilder rock = builder.moved({place, 0})
                               .turned(turn_rad * scatter(place, 2), z_axis)
                               .turned(0.25F * scatter(place, 3), x_axis)
                               .scaled({radius_m * 1.12F, radius_m * 0.9F, height_m});
  rock.lathe({{1.05F, -0.2F}, {0.72F, 0.82F}}, 5, stone);
  rock.lathe({{0.72F, 0.82F}, {0, 1}}, 5,
             scatter(place, 4) < 0.3F ? glm::vec3(0.4F, 0.55F, 0.3F) : stone * 1.08F);
}

/// Slides each point near the edge of a thicket to just inside it, so that the rocks show where a hero stops.
void add_rocky_edge(const MeshBuilder& builder, const LandQuery& query, const Bounds& bounds) {
  constexpr float inset_m = 0.42F;
  const auto depth = [&](glm::vec2 point) { return query.depth(Land::thicket, point); };
  for_scattered(bounds, 0.66F, [&](glm::vec2 place) {
    const float depth_m = depth(place);
    if (depth_m < -0.25F || depth_m > 0.65F) return;
    const glm::vec2 inward = glm::vec2(depth(place + glm::vec2(0.05F, 0)) - depth_m,
                                       depth(place + glm::vec2(0, 0.05F)) - depth_m) /
                             0.05F;
    add_boulder(builder, place + inward * (inset_m - depth_m), 0.46F + 0.22F * scatter(place, 5),
                0.5F + 0.5F * scatter(place, 6));
  });
}

void add_tall_grass(Mesh& mesh, glm::vec2 place, float height_m) {
  for (int blade = -1; blade <= 1; ++blade) {
    const auto lean = static_cast<float>(blade);
    const glm::vec3 root{place.x + 0.09F * lean, place.y + 0.12F * scatter(place, blade + 2), 0};
    const glm::vec3 tip =
        root + glm::vec3(0.2F * lean + 0.1F, 0.1F, height_m * (0.75F + 0.35F * scatter(place, blade + 5)));
    const glm::vec3 colour =
        glm::mix(glm::vec3(0.25F, 0.64F, 0.46F), glm::vec3(0.6F, 0.85F, 0.45F), scatter(place, blade + 8));
    mesh.insert(mesh.end(), {{root - x_axis * 0.125F, {colour, 0.45F}},
                             {root + x_axis * 0.125F, {colour, 0.45F}},
                             {tip, {colour, 1}}});
  }
}

void add_trimming(const MeshBuilder& builder, const LandQuery& query, glm::vec2 place) {
  if (query.depth(Land::thicket, place) > -0.2F || query.depth(Land::paving, place) > -0.3F ||
      query.depth(Land::brush, place) > 0)
    return;
  const float luck = scatter(place, 10);
  const float river_m = query.depth(Land::river, place);
  const float camp_m = query.depth(Land::camp, place);
  const MeshBuilder spot = builder.moved({place, 0}).turned(turn_rad * scatter(place, 11), z_axis);
  if (river_m > 0.5F) {
    if (river_m > 1.5F || luck > 0.07F) return;
    spot.lathe({{0.2F, 0.012F}, {0, 0.012F}}, 6, {0.36F, 0.62F, 0.32F});  // a lily
    if (luck < 0.03F) spot.lathe({{0.08F, 0.02F}, {0, 0.1F}}, 4, {1, 0.78F, 0.86F});
  } else if (camp_m > -0.3F && camp_m < 0.35F) {
    if (luck < 0.6F) add_boulder(builder, place, 0.13F + 0.15F * luck, 0.2F);
  } else if (camp_m > 0) {
    if (luck < 0.15F)
      spot.rod({-0.16F, 0, 0.03F}, {0.16F, 0, 0.03F}, 0.045F, 0.03F, {0.9F, 0.87F, 0.76F}, 3);  // a bone
  } else if (river_m > -0.5F || query.depth(Land::lane, place) > -0.3F) {
    if (luck < (river_m > -0.5F ? 0.14F : 0.035F))
      spot.lathe({{0.08F + luck, 0}, {0, 0.08F}}, 5, {0.6F, 0.57F, 0.5F});
  } else {
    add_undergrowth(builder, {place, 0}, {0.37F, 0.55F, 0.29F}, glm::vec3(1));
  }
}

}  // namespace

TerrainChunk build_arena_chunk(const scene::Landscape& landscape, const Bounds& bounds) {
  const LandQuery query(landscape, bounds);
  const std::vector<Tree> trees =
      thicket_trees(query, {bounds.low - longest_shadow_m, bounds.high + longest_shadow_m});
  TerrainChunk chunk;
  const MeshBuilder solid(chunk.solid);
  for (const Tree& tree : trees) {
    if (bounds.holds(tree.position))
      add_thicket_tree(solid, tree, bank_height_m(query.depth(Land::thicket, tree.position) + 0.3F));
  }
  add_rocky_edge(solid, query, bounds);
  for_scattered(bounds, 0.41F, [&](glm::vec2 place) {
    const float depth_m = query.depth(Land::brush, place);
    if (depth_m > 0.05F && query.depth(Land::thicket, place) < 0.1F)
      add_tall_grass(scatter(place, 12) < 0.6F ? chunk.solid : chunk.details, place,
                     0.85F + 0.4F * std::min(depth_m, 0.8F));
  });
  for (const scene::Base& base : landscape.bases) add_base(chunk, base, bounds);
  add_arena_ground(chunk, query, trees, bounds);
  for_scattered(bounds, 0.55F,
                [&](glm::vec2 place) { add_trimming(MeshBuilder(chunk.details), query, place); });
  return chunk;
}

}  // namespace forestep::render
