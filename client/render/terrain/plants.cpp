#include "client/render/terrain/plants.hpp"

#include <glm/common.hpp>

namespace forestep::render {

std::vector<Tree> trees_in(const scene::Landscape& landscape, const Bounds& bounds) {
  constexpr float spacing_m = 3;
  // The wood keeps back on the south side, where it would hide the heroes.
  const Bounds clearing{-landscape.half_size - glm::vec2(2.2F, 3.8F), landscape.half_size + 2.2F};
  const glm::ivec2 first(glm::floor(bounds.low / spacing_m));
  const glm::ivec2 last(glm::floor(bounds.high / spacing_m));
  std::vector<Tree> trees;
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      const glm::vec2 cell(x, y);
      const glm::vec2 place = (cell + 0.7F * glm::vec2(scatter(cell, 1), scatter(cell, 2))) * spacing_m;
      if (bounds.holds(place) && !clearing.holds(place) && scatter(cell, 3) < 0.85F) {
        trees.push_back({place, tallest_tree_m * (0.62F + 0.38F * scatter(cell, 4))});
      }
    }
  }
  return trees;
}

void add_tree(const MeshBuilder& builder, const Tree& tree) {
  const MeshBuilder part = builder.moved({tree.position, 0})
                               .turned(turn_rad * scatter(tree.position), z_axis)
                               .scaled(glm::vec3(tree.height_m));
  const float hue = scatter(tree.position, 1);
  if (scatter(tree.position, 2) < 0.6F) {
    const glm::vec3 needles = glm::mix(glm::vec3(0.15F, 0.38F, 0.29F), glm::vec3(0.24F, 0.46F, 0.27F), hue);
    part.lathe({{0.16F, 0.66F}, {0, 1}}, 6, needles * 1.2F);
    part.lathe({{0.24F, 0.42F}, {0.07F, 0.74F}}, 6, needles * 1.1F);
    part.lathe({{0.31F, 0.18F}, {0.13F, 0.5F}}, 6, needles);
  } else {
    const glm::vec3 leaves =
        glm::mix(glm::vec3(0.33F, 0.54F, 0.24F), glm::vec3(0.72F, 0.58F, 0.22F), hue * hue);
    part.ball({0, 0, 0.56F}, {0.28F, 0.28F, 0.27F}, leaves);
    part.ball({0.18F, 0.06F, 0.42F}, glm::vec3(0.17F), leaves * 0.9F, 5);
  }
  part.lathe({{0.055F, 0}, {0.035F, 0.35F}}, 5, {0.40F, 0.29F, 0.20F});
}

Outline tree_shadow(const Tree& tree) {
  const glm::vec2 middle = tree.position + shadow_reach * tree.height_m * 0.4F;
  Outline shadow;
  for (int side = 0; side < 6; ++side) {
    shadow.push_back(middle + glm::vec2(heading(step_angle(side, 6))) * tree.height_m * 0.3F);
  }
  return shadow;
}

void add_undergrowth(const MeshBuilder& builder, glm::vec3 place, glm::vec3 grass, glm::vec3 shade) {
  const float kind = scatter(place, 5);
  const MeshBuilder spot = builder.moved(place + heading(turn_rad * scatter(place, 6)) * 0.15F);
  if (kind < 0.11F) {
    for (int blade = -1; blade <= 2; ++blade) {
      const float lean = static_cast<float>(blade) - 0.5F;
      const glm::vec3 root{lean * 0.04F, 0.06F * scatter(place, blade + 8), 0};
      const glm::vec3 tip = root + glm::vec3(lean * 0.06F, 0.06F, 0.11F + 0.1F * scatter(place, blade + 12));
      spot.triangle(root - x_axis * 0.028F, root + x_axis * 0.028F, tip,
                    grass * shade * (blade % 2 == 0 ? 1.42F : 0.95F));
    }
  } else if (kind < 0.135F) {
    const glm::vec3 petals =
        scatter(place, 7) < 0.6F ? glm::vec3(0.86F, 0.86F, 0.76F) : glm::vec3(0.74F, 0.66F, 0.84F);
    for (int flower = 0; flower < 3; ++flower) {
      const MeshBuilder head = spot.moved(heading(step_angle(flower, 3) + kind * 900) * 0.11F);
      head.lathe({{0.045F, 0.07F}, {0.016F, 0.06F}}, 5, petals * shade);
      head.lathe({{0.018F, 0.06F}, {0, 0.07F}}, 5, glm::vec3(0.9F, 0.72F, 0.25F) * shade);
    }
  } else if (kind < 0.147F) {
    spot.lathe({{0.11F, 0}, {0.07F, 0.05F}, {0, 0.07F}}, 5, glm::vec3(0.56F, 0.58F, 0.54F) * shade);
  }
}

}  // namespace forestep::render
