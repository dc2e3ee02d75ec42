
#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <vector>

#include "client/render/terrain/parts.hpp"

namespace forestep::render {
namespace {

constexpr glm::vec3 stone_colour{0.62F, 0.61F, 0.60F};
constexpr glm::vec3 capstone_colour{0.73F, 0.71F, 0.65F};
constexpr glm::vec3 rock_colour{0.60F, 0.48F, 0.37F};
constexpr float cap_height_m = 0.2F;

/// A stretch of an outline, about a metre long.
struct WallSection {
  MeshBuilder face;  ///< x runs along it, and -y points outward
  float width_m;
  glm::vec2 middle;

  void panel(glm::vec2 low, glm::vec2 high, glm::vec3 colour) const {
    face.quad({low.x, 0, low.y}, {high.x, 0, low.y}, {high.x, 0, high.y}, {low.x, 0, high.y}, colour);
  }
};

int parts_in(float length_m, float part_m) {
  return std::max(1, static_cast<int>(std::lround(length_m / part_m)));
}

std::vector<WallSection> sections_of(const MeshBuilder& builder, const Outline& outline,
                                     const Bounds& bounds) {
  std::vector<WallSection> sections;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const glm::vec2 edge = outline[(i + 1) % outline.size()] - outline[i];
    const int count = parts_in(glm::length(edge), 1);
    const glm::vec2 step = edge / static_cast<float>(count);
    for (int section = 0; section < count; ++section) {
      const glm::vec2 start = outline[i] + step * static_cast<float>(section);
      const glm::vec2 middle = start + step / 2.0F;
      if (!bounds.holds(middle)) continue;
      sections.push_back(
          {builder.moved({start, 0}).turned(std::atan2(edge.y, edge.x), z_axis), glm::length(step), middle});
    }
  }
  return sections;
}

void add_courses(const WallSection& section, float height_m) {
  const int courses = parts_in(height_m, 0.38F);
  const float rise = height_m / static_cast<float>(courses);
  for (int course = 0; course < courses; ++course) {
    const float bottom = rise * static_cast<float>(course);
    const auto block = [&](float from, float to, int salt) {
      const float tone = (course == 0 ? 0.76F : 0.86F) + 0.22F * scatter(section.middle, course * 2 + salt);
      section.panel({from, bottom}, {to, bottom + rise}, stone_colour * tone);
    };
    const float joint = section.width_m < 0.7F ? 0 : section.width_m * (course % 2 == 0 ? 0.35F : 0.65F);
    block(0, joint, 0);
    block(joint, section.width_m, 1);
  }
}

void add_slab(const MeshBuilder& builder, const Outline& slab, float height_m, glm::vec3 colour) {
  for (std::size_t i = 2; i < slab.size(); ++i) {
    builder.triangle({slab[0], height_m}, {slab[i - 1], height_m}, {slab[i], height_m}, colour);
  }
}

void add_cap(const MeshBuilder& builder, const scene::GroundShape& wall, const Bounds& bounds) {
  constexpr float overhang_m = 0.05F;
  constexpr float bevel_m = 0.07F;
  const Outline rim = outline_of(wall, overhang_m);
  const Outline top = outline_of(wall, -0.02F);
  for (const WallSection& section : sections_of(builder, rim, bounds)) {
    const float shoulder = wall.height - bevel_m;
    const glm::vec3 colour = capstone_colour * (0.95F + 0.08F * scatter(section.middle));
    section.panel({0, wall.height - cap_height_m}, {section.width_m, shoulder}, colour);
    section.face.quad({0, 0, shoulder}, {section.width_m, 0, shoulder},
                      {section.width_m, bevel_m, wall.height}, {0, bevel_m, wall.height}, colour);
  }
  if (!wall.is_box) {
    std::vector<Outline> beyond;
    add_slab(builder, cut(top, outline_of(bounds), beyond), wall.height, capstone_colour);
    if (wall.a != wall.b || !bounds.holds(wall.a)) return;
    const float radius = std::min(wall.radius * 0.62F, 1.0F);
    builder.moved({wall.a, wall.height})
        .lathe({{radius, 0}, {radius * 0.9F, 0.12F}, {0, 0.4F}}, 6, stone_colour);
    return;
  }
  const glm::ivec2 counts{parts_in(wall.b.x - wall.a.x, 1), parts_in(wall.b.y - wall.a.y, 1)};
  const Bounds extent = bounds_of(top);
  const glm::vec2 size = (extent.high - extent.low) / glm::vec2(counts);
  for (int y = 0; y < counts.y; ++y) {
    for (int x = 0; x < counts.x; ++x) {
      const glm::vec2 low = extent.low + size * glm::vec2(x, y);
      if (!bounds.holds(low)) continue;
      const float tone = ((x + y) % 2 == 0 ? 0.92F : 0.98F) + 0.05F * scatter(low);
      add_slab(builder, outline_of(Bounds{low, low + size}), wall.height, capstone_colour * tone);
    }
  }
}

void add_strata(const WallSection& section, float height_m) {
  const int layers = parts_in(height_m, 0.55F);
  const float rise = height_m / static_cast<float>(layers);
  for (int layer = 0; layer < layers; ++layer) {
    const float low = rise * static_cast<float>(layer);
    const float high = low + rise;
    const float chance = scatter(section.middle, layer);
    const glm::vec3 colour = rock_colour * ((layer % 2 == 0 ? 0.86F : 0.97F) + 0.1F * chance);
    const glm::vec3 peak{section.width_m * (0.25F + 0.5F * chance), -0.1F, low + rise * 0.55F};
    section.face.triangle({0, 0, low}, {section.width_m, 0, low}, peak, colour);
    section.face.triangle({section.width_m, 0, low}, {section.width_m, 0, high}, peak, colour);
    section.face.triangle({section.width_m, 0, high}, {0, 0, high}, peak, colour);
    section.face.triangle({0, 0, high}, {0, 0, low}, peak, colour);
  }
}

void add_vine(const WallSection& section, float height_m) {
  constexpr glm::vec3 leaf_colour{0.33F, 0.62F, 0.26F};
  const int leaves = parts_in(height_m, 0.2F);
  glm::vec3 above{section.width_m / 2, -0.02F, height_m};
  for (int leaf = 1; leaf <= leaves; ++leaf) {
    const float side = leaf % 2 == 0 ? 1.0F : -1.0F;
    const glm::vec3 node{section.width_m / 2 + side * 0.08F * scatter(section.middle, leaf), -0.13F,
                         height_m * (1 - static_cast<float>(leaf) / static_cast<float>(leaves + 1))};
    const glm::vec3 girth = x_axis * 0.025F;
    section.face.sheet(node - girth, node + girth, above + girth, above - girth, leaf_colour * 0.6F);
    section.face.sheet(node, node + glm::vec3(side * 0.1F, -0.07F, -0.1F),
                       node + glm::vec3(side * 0.27F, -0.06F, -0.03F),
                       node + glm::vec3(side * 0.15F, 0, 0.09F), leaf_colour);
    above = node;
  }
}

void add_footholds(const WallSection& section, float height_m) {
  const int gaps = parts_in(height_m, 0.4F);
  for (int hold = 1; hold < gaps; ++hold) {
    const glm::vec3 place{section.width_m * (hold % 2 == 0 ? 0.33F : 0.67F), -0.08F,
                          height_m * static_cast<float>(hold) / static_cast<float>(gaps)};
    section.face.box(place, {0.26F, 0.16F, 0.07F}, capstone_colour);
  }
}

}  // namespace

void add_wall(const MeshBuilder& builder, const scene::GroundShape& wall, const Bounds& bounds) {
  if (!bounds_of(outline_of(wall, 0.1F)).overlaps(bounds)) return;
  add_cap(builder, wall, bounds);
  for (const WallSection& section : sections_of(builder, outline_of(wall), bounds)) {
    add_courses(section, std::max(wall.height - cap_height_m / 2, 0.0F));
  }
}

void add_cliff(const MeshBuilder& builder, const scene::GroundShape& ledge, const Bounds& bounds) {
  for (const WallSection& section : sections_of(builder, outline_of(ledge), bounds)) {
    add_strata(section, ledge.height);
    // A pale lip of turf shows where the drop is, also on the sides that face away from the camera.
    const glm::vec3 turf = grass_colour * glm::vec3(1.42F, 1.28F, 1.2F);
    const glm::vec3 left{-0.04F, -0.1F, ledge.height - 0.04F};
    const glm::vec3 right{section.width_m + 0.04F, left.y, left.z};
    section.face.quad(left, right, {section.width_m, 0, ledge.height}, {0, 0, ledge.height}, turf);
    section.face.triangle(left, {section.width_m * scatter(section.middle), -0.11F, ledge.height - 0.24F},
                          right, grass_colour);

    const float kind = scatter(section.middle, 20);
    if (kind < 0.4F) {
      add_vine(section, ledge.height);
    } else if (kind < 0.7F) {
      add_footholds(section, ledge.height);
    }
  }
}

}  // namespace forestep::render
