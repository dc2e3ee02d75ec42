// What marks a base as a team's: rings set into its paving, and its fountain.

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "client/render/models/builders.hpp"
#include "client/render/terrain/parts.hpp"

namespace forestep::render {
namespace {

struct Inlay {
  float inner_m, outer_m;
  glm::vec3 colour;
  float dash = 1;  ///< the share of each stone that is there
};

/// A flat ring of stones, each in the chunk that holds its middle.
void add_inlay(Mesh& mesh, glm::vec2 centre, const Inlay& inlay, const Bounds& bounds) {
  const int stones = std::max(24, static_cast<int>(inlay.outer_m * 7));
  const glm::vec3 middle{centre, 0.012F};
  for (int stone = 0; stone < stones; ++stone) {
    const glm::vec3 from = heading(step_angle(stone, stones));
    const glm::vec3 to = glm::mix(from, heading(step_angle(stone + 1, stones)), inlay.dash);
    if (!bounds.holds(middle + (from + to) * (inlay.inner_m + inlay.outer_m) / 4.0F)) continue;
    MeshBuilder(mesh).quad(middle + from * inlay.inner_m, middle + from * inlay.outer_m,
                           middle + to * inlay.outer_m, middle + to * inlay.inner_m,
                           inlay.colour * (stone % 2 == 0 ? 1 : 0.94F));
  }
}

void add_spring(const MeshBuilder& spring, glm::vec3 water, glm::vec3 colour) {
  spring.lathe({{1.25F, 0}, {1.3F, 0.45F}, {1.08F, 0.45F}, {1.05F, 0.3F}}, 10, marble);
  spring.glowing().lathe({{1.07F, 0.34F}, {0, 0.34F}}, 10, water);
  spring.lathe({{0.35F, 0.3F}, {0.2F, 1}, {0.7F, 1.35F}, {0.58F, 1.35F}}, 8, marble * 1.08F);
  spring.glowing().lathe({{0.59F, 1.34F}, {0, 1.34F}}, 8, water);
  spring.glowing().gem({0, 0, 2.05F}, {0.3F, 0.3F, 0.62F}, colour, 5);
  for (int jet = 0; jet < 6; ++jet) {
    const glm::vec3 way = heading(step_angle(jet, 6));
    spring.glowing().rod(way * 0.66F + z_axis * 1.36F, way * 0.88F + z_axis * 0.34F, 0.07F, 0.035F,
                         glm::mix(water, glm::vec3(1), 0.5F), 3);
  }
}

}  // namespace

void add_base(TerrainChunk& chunk, const scene::Base& base, const Bounds& bounds) {
  const float radius_m = base.fountain_radius;
  const float reach_m = plaza_radius_m + glm::distance(base.core, base.fountain) + radius_m;
  if (!bounds.overlaps({base.core - reach_m, base.core + reach_m})) return;
  const glm::vec3 enamel = glm::mix(base.colour, marble * 0.6F, 0.35F);
  const glm::vec3 slate{0.45F, 0.46F, 0.5F};
  const glm::vec3 water{0.42F, 0.8F, 0.86F};
  for (const Inlay& inlay : {Inlay{1.8F, 2.7F, slate}, {2.7F, 3, enamel}, {3.3F, 3.55F, slate, 0.6F}})
    add_inlay(chunk.solid, base.core, inlay, bounds);

  // The floor of the fountain lies over the rings of the core, should they meet.
  const auto first = static_cast<std::ptrdiff_t>(chunk.solid.size());
  for (const Inlay& inlay : {Inlay{radius_m * 0.93F, radius_m, enamel},
                             {radius_m * 0.78F, radius_m * 0.93F, marble},
                             {radius_m * 0.6F, radius_m * 0.78F, marble * 0.9F},
                             {radius_m * 0.54F, radius_m * 0.6F, enamel}})
    add_inlay(chunk.solid, base.fountain, inlay, bounds);
  std::for_each(chunk.solid.begin() + first, chunk.solid.end(),
                [](Vertex& vertex) { vertex.position.z += 0.004F; });
  for (int ring = 0; ring < 3; ++ring) {
    const float width_m = radius_m * 0.18F;
    const float inner_m = width_m * static_cast<float>(ring);
    add_inlay(chunk.water, base.fountain,
              {inner_m, inner_m + width_m,
               glm::mix(glm::mix(water, glm::vec3(1), 0.3F), water * 0.9F, static_cast<float>(ring) / 2)},
              bounds);
  }

  // It stands at the back, clear of where the heroes appear.
  const glm::vec2 back = base.fountain - base.core;
  const glm::vec2 place = base.fountain + back * (radius_m * 0.95F / std::max(glm::length(back), 0.01F));
  if (bounds.holds(place)) add_spring(MeshBuilder(chunk.solid).moved({place, 0}), water, base.colour);
}

}  // namespace forestep::render
