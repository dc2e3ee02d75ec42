#include "shared/sim/terrain.hpp"

#include <algorithm>
#include <optional>

namespace forestep::sim {
namespace {

/// Wider than any rounding, so that a body pushed out to a face counts neither as inside nor as away from it.
constexpr Fixed skin = millimetres(1);

constexpr Fixed cell_size = metres(4);

int cells_across(Fixed half_size) {
  return 2 * half_size.raw / cell_size.raw + 1;
}

int cell_along(Fixed coordinate, Fixed half_size) {
  return std::clamp((coordinate + half_size).raw / cell_size.raw, 0, cells_across(half_size) - 1);
}

void for_each_ledge_above(const Terrain& terrain, Fixed height, Fixed radius, auto&& visit) {
  for (const Shape& ledge : terrain.ledges) {
    if (ledge.height > height) visit(ledge, std::min(radius, ledge_clearance));
  }
}

/// Calls `visit(shape, clearance)` for all that may block a body here, at this height.
void for_each_solid(const Terrain& terrain, Vec2 position, Fixed height, auto&& visit) {
  if (!terrain.walls.empty()) {
    const Vec2 half = terrain.half_size;
    const int cell = cell_along(position.y, half.y) * cells_across(half.x) + cell_along(position.x, half.x);
    for (const std::uint16_t wall : terrain.walls_by_cell[cell]) visit(terrain.walls[wall], body_radius);
  }
  for_each_ledge_above(terrain, height, body_radius, visit);
}

Vec2 inside_outer_wall(const Terrain& terrain, Vec2 position, Fixed radius) {
  const Vec2 most = terrain.half_size - Vec2{radius, radius};
  return {std::clamp(position.x, -most.x, most.x), std::clamp(position.y, -most.y, most.y)};
}

}  // namespace

void Terrain::index_walls() {
  walls_by_cell.clear();
  if (walls.empty()) return;
  for (int row = 0; row < cells_across(half_size.y); ++row) {
    for (int column = 0; column < cells_across(half_size.x); ++column) {
      const Vec2 middle =
          Vec2{cell_size.scaled(2 * column + 1, 2), cell_size.scaled(2 * row + 1, 2)} - half_size;
      std::vector<std::uint16_t>& near = walls_by_cell.emplace_back();
      for (std::size_t wall = 0; wall < walls.size(); ++wall) {
        // A whole cell is more than half its diagonal and a body.
        if (may_touch(walls[wall], middle, middle, cell_size) &&
            gap_to(walls[wall], middle).distance < cell_size) {
          near.push_back(static_cast<std::uint16_t>(wall));
        }
      }
    }
  }
}

Fixed Terrain::ground_height(Vec2 position) const {
  Fixed top;
  for (const Shape& ledge : ledges) {
    if (may_touch(ledge, position, position, ledge_clearance) &&
        gap_to(ledge, position).distance < ledge_clearance - skin) {
      top = std::max(top, ledge.height);
    }
  }
  if (top > Fixed{}) return top;
  Fixed bed;
  for (const Shape& pool : water) {
    if (!may_touch(pool, position, position, {})) continue;
    // The bank sinks by a metre for each metre from the shore.
    bed = std::min(bed, std::max(gap_to(pool, position).distance, -pool.height));
  }
  return bed;
}

bool Terrain::is_in_the_open(Vec2 position, Fixed height) const {
  bool is_open = position == inside_outer_wall(*this, position, body_radius);
  for_each_solid(*this, position, height, [&](const Shape& solid, Fixed clearance) {
    is_open = is_open && !may_touch(solid, position, position, clearance);
  });
  return is_open;
}

Fixed Terrain::overlap(Vec2 position, Fixed height) const {
  Fixed deepest = length(position - inside_outer_wall(*this, position, body_radius));
  for_each_solid(*this, position, height, [&](const Shape& solid, Fixed clearance) {
    if (!may_touch(solid, position, position, clearance)) return;
    deepest = std::max(deepest, clearance - gap_to(solid, position).distance);
  });
  return deepest > skin ? deepest : Fixed{};
}

Vec2 Terrain::pushed_out(Vec2 position, Fixed height) const {
  // Leaving one shape can enter another, in a corner.
  constexpr int max_passes = 4;
  for (int pass = 0; pass < max_passes; ++pass) {
    const Vec2 before = position;
    for_each_solid(*this, position, height, [&](const Shape& solid, Fixed clearance) {
      if (!may_touch(solid, position, position, clearance)) return;
      const Gap gap = gap_to(solid, position);
      if (gap.distance < clearance) position = position + gap.outward * (clearance - gap.distance);
    });
    position = inside_outer_wall(*this, position, body_radius);
    if (position == before) break;
  }
  return position;
}

const Shape* Terrain::face_ahead(Vec2 position, Fixed height, Vec2 way) const {
  constexpr std::int64_t within_sixty_degrees = -std::int64_t{Fixed::one} * Fixed::one / 2;
  const Shape* highest = nullptr;
  for (const Shape& ledge : ledges) {
    if (ledge.height <= height || !may_touch(ledge, position, position, ledge_clearance + skin)) continue;
    const Gap gap = gap_to(ledge, position);
    if (gap.distance > ledge_clearance + skin || wide_dot(gap.outward, way) > within_sixty_degrees) continue;
    if (highest == nullptr || ledge.height > highest->height) highest = &ledge;
  }
  return highest;
}

Fixed Terrain::clear_distance(Vec2 from, Vec2 way, Fixed limit, Fixed height, Fixed radius) const {
  const Vec2 end = from + way * limit;
  const Vec2 allowed = inside_outer_wall(*this, end, radius);
  const Fixed whole = limit;
  for (const auto axis : {&Vec2::x, &Vec2::y}) {
    if (allowed.*axis == end.*axis || end.*axis == from.*axis) continue;
    const Fixed cut = whole.scaled((allowed.*axis - from.*axis).raw, (end.*axis - from.*axis).raw);
    limit = std::clamp(cut, Fixed{}, limit);
  }
  const auto shorten = [&](const Shape& solid, Fixed clearance) {
    limit = free_run(solid, from, way, limit, clearance);
  };
  for (const Shape& wall : walls) shorten(wall, radius);
  for_each_ledge_above(*this, height, radius, shorten);
  return limit;
}

bool is_clear_of_walls(const Terrain& terrain, Vec2 from, Vec2 to, Fixed radius) {
  const Fixed distance = length(to - from);
  if (distance == Fixed{} || terrain.walls.empty()) return true;
  const Vec2 way{(to.x - from.x) / distance, (to.y - from.y) / distance};
  const auto blocks = [&](const Shape& wall) {
    return may_touch(wall, from, to, radius) && free_run(wall, from, way, distance, radius) < distance;
  };

  // A short way on the map can meet only the walls of the few cells about it.
  constexpr Fixed short_way = metres(12);
  const bool is_on_map =
      from == inside_outer_wall(terrain, from, {}) && to == inside_outer_wall(terrain, to, {});
  if (distance > short_way || !is_on_map) return std::ranges::none_of(terrain.walls, blocks);
  const Vec2 half = terrain.half_size;
  const auto [first_column, last_column] =
      std::minmax({cell_along(from.x, half.x), cell_along(to.x, half.x)});
  const auto [first_row, last_row] = std::minmax({cell_along(from.y, half.y), cell_along(to.y, half.y)});
  std::optional<std::uint16_t> passed;  // neighbouring cells often name the same wall
  for (int row = first_row; row <= last_row; ++row) {
    for (int column = first_column; column <= last_column; ++column) {
      for (const std::uint16_t wall : terrain.walls_by_cell[row * cells_across(half.x) + column]) {
        if (wall == passed || !may_touch(terrain.walls[wall], from, to, radius)) continue;
        if (blocks(terrain.walls[wall])) return false;
        passed = wall;
      }
    }
  }
  return true;
}

}  // namespace forestep::sim
