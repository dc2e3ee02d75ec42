// Missiles in flight.

#include <algorithm>
#include <glm/geometric.hpp>

#include "client/render/effects/effects.hpp"
#include "client/render/effects/glow_shapes.hpp"
#include "client/render/models/builders.hpp"

namespace forestep::render {
namespace {

void add_hook(const MeshBuilder& body, Mesh& solid, const scene::Bolt& bolt) {
  constexpr int most_links = 48;
  for (const float side : {-1.0F, 1.0F}) {
    const glm::vec3 barb = glm::vec3(-bolt.direction.y, bolt.direction.x, 0) * 0.36F * side;
    MeshBuilder(solid).rod(bolt.position + bolt.direction * 0.2F,
                           bolt.position + barb - bolt.direction * 0.25F, 0.11F, 0.02F, steel * 1.3F, 3);
  }
  body.gem({0, 0, 0}, {0.1F, 0.1F, 0.42F}, steel * 1.3F);
  const float length_m = glm::distance(bolt.origin, bolt.position);
  const int links = std::clamp(static_cast<int>(length_m / 0.26F), 1, most_links);
  const float link_m = length_m / static_cast<float>(links);
  const MeshBuilder chain = MeshBuilder(solid).moved(bolt.position).aimed(bolt.origin - bolt.position);
  for (int link = 0; link < links; ++link) {
    const float girth_m = link % 2 == 0 ? 0.1F : 0.06F;
    chain.gem(z_axis * link_m * (static_cast<float>(link) + 0.5F), {girth_m, girth_m, link_m * 0.7F},
              steel * (link % 2 == 0 ? 1.1F : 0.55F), 3);
  }
}

}  // namespace

void add_bolt(Mesh& mesh, Mesh& solid, const scene::Bolt& bolt) {
  const float size = std::clamp(bolt.radius / 0.25F, 0.6F, 4.0F);
  const glm::vec3 colour = colour_of(bolt.look, bolt.colour);
  const MeshBuilder unscaled = MeshBuilder(solid).moved(bolt.position).aimed(bolt.direction);
  const MeshBuilder body = unscaled.scaled(glm::vec3(size));
  const auto trail = [&](float length_m, float half_width_m, glm::vec4 paint) {
    add_streak(mesh, bolt.position, bolt.position - bolt.direction * length_m * size, half_width_m * size,
               paint);
  };
  switch (bolt.look) {
    case scene::Look::arrow:
      trail(1.7F, 0.1F, {bolt.colour, 0.85F});
      body.glowing().lathe({{0.028F, -0.7F}, {0.028F, 0}}, 3, linen);
      body.glowing().gem({0, 0, 0.03F}, {0.085F, 0.085F, 0.2F}, white, 3);
      body.glowing().gem({0, 0, -0.62F}, {0.1F, 0.1F, 0.17F}, bolt.colour, 3);
      return;
    case scene::Look::steel:
      trail(1.3F, 0.14F, {whitened(bolt.colour), 0.7F});
      body.glowing().gem({0, 0, 0}, {0.11F, 0.11F, 0.36F}, colour);
      body.box({0, 0, -0.26F}, {0.24F, 0.24F, 0.05F}, bolt.colour);
      return;
    case scene::Look::hook: add_hook(unscaled, solid, bolt); return;
    case scene::Look::stone:
      trail(1.1F, 0.2F, {colour, 0.7F});
      body.turned(3 * (bolt.position.x + bolt.position.y), x_axis)
          .ball({0, 0, 0}, glm::vec3(0.22F), marble * 0.65F, 5);
      return;
    case scene::Look::frost:
      trail(1.7F, 0.22F, {colour, 0.8F});
      add_glow(mesh, bolt.position, 0.45F * size, {colour, 0.7F});
      body.glowing().gem({0, 0, 0}, {0.15F, 0.15F, 0.5F}, whitened(colour));
      return;
    case scene::Look::shadow:
      trail(1.6F, 0.24F, {colour * 0.6F, 0.95F});
      add_glow(mesh, bolt.position, 0.5F * size, {colour, 1});
      add_disc(mesh, bolt.position, 0.28F * size, {charcoal, 1}, {whitened(colour), 1}, 0.5F);
      return;
    case scene::Look::fire:
      trail(1.7F, 0.26F, {colour, 1});
      trail(1, 0.15F, {gold_colour, 1});
      add_glow(mesh, bolt.position, 0.5F * size, {colour, 1});
      add_disc(mesh, bolt.position, 0.19F * size, {1, 1, 0.8F, 1}, {1, 0.65F, 0.1F, 1});
      return;
    case scene::Look::poison:
      trail(1.3F, 0.2F, {poison_rim, 0.9F});
      for (const float behind : {0.0F, 0.45F, 0.8F})
        add_disc(mesh, bolt.position - bolt.direction * behind * size, (0.24F - 0.2F * behind) * size,
                 {whitened(colour), 1}, {poison_rim, 1});
      return;
    case scene::Look::wind:
      trail(1.6F, 0.2F, {colour, 0.6F});
      for (const float behind : {0.0F, 0.3F, 0.6F}) {
        const Sector crescent{bolt.position - bolt.direction * (0.3F + behind) * size,
                              std::atan2(bolt.direction.y, bolt.direction.x), 2.6F};
        add_ring(mesh, crescent, (0.42F - 0.2F * behind) * size, 0.2F * size, {white, 1 - behind});
      }
      return;
    case scene::Look::spark:
      add_lightning(mesh, bolt.position - bolt.direction * 1.4F * size, bolt.position,
                    static_cast<int>(2 * (bolt.position.x + bolt.position.y)), {whitened(colour), 1});
      add_glow(mesh, bolt.position, 0.42F * size, {colour, 0.9F});
      add_disc(mesh, bolt.position, 0.26F * size, {white, 1}, {colour, 1}, 0.6F);
      return;
    case scene::Look::light:
      add_disc(mesh, bolt.position, 0.42F * size, {white, 1}, {colour, 0.8F}, 0.7F);
      break;
    case scene::Look::energy: break;
  }
  trail(1.5F, 0.19F, {colour, 0.9F});
  trail(0.9F, 0.08F, {white, 0.95F});
  add_orb(mesh, bolt.position, 0.14F * size, colour);
}

}  // namespace forestep::render
