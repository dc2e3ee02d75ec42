#include "shared/content/map_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

namespace forestep::content {
namespace {

constexpr int map_format_version = 1;
constexpr std::size_t max_shapes_of_a_kind = 64;
constexpr std::size_t max_walkers_of_a_kind = 16;
constexpr std::size_t max_route_points = 32;

/// A missile would pass through a thinner box. It is 0.1 m, less what rounding can take.
constexpr Fixed least_box_side = millimetres(99);

/// Preparing the couriers' paths takes time that grows with the cube of this.
constexpr std::size_t max_shapes_with_couriers = 48;

std::string describe(Vec2 point) {
  return fmt::format("[{:g}, {:g}]", 1.0 * point.x.raw / Fixed::one, 1.0 * point.y.raw / Fixed::one);
}

sim::Shape parse_shape(const Table& table, std::string_view height_key, double most_height) {
  table.allow_only({"box", "line", "disc", "radius", height_key});
  const auto forms =
      std::ranges::count(std::array{table.has("box"), table.has("line"), table.has("disc")}, true);
  if (forms != 1) table.fail("", "give exactly one of 'box', 'line' and 'disc'");
  const std::vector<Vec2> ends = table.has("disc") ? std::vector(2, table.point("disc"))
                                                   : table.points(table.has("box") ? "box" : "line", 2, 2);
  sim::Shape shape{table.has("box"), ends[0], ends[1], {}, table.fixed(height_key, 0.3, most_height)};
  if (!shape.is_box) {
    shape.radius = table.fixed("radius", 0.1, 100);
  } else if (table.has("radius")) {
    table.fail("radius", "a box has no 'radius'");
  } else if (shape.a.x >= shape.b.x || shape.a.y >= shape.b.y) {
    table.fail("box", "a box is its south-west corner, then its north-east corner");
  } else if (std::min(shape.b.x - shape.a.x, shape.b.y - shape.a.y) < least_box_side) {
    table.fail("box", "each side of a box must be at least 0.1");
  }
  return shape;
}

sim::Terrain parse_terrain(const Table& map) {
  const Vec2 size = map.point("size");
  if (std::min(size.x, size.y) < metres(4)) map.fail("size", "'size' must be at least [4, 4]");
  const auto shapes = [&](std::string_view key, std::string_view height_key, double most_height) {
    std::vector<sim::Shape> result;
    for (const Table& table : map.tables(key, max_shapes_of_a_kind)) {
      result.push_back(parse_shape(table, height_key, most_height));
    }
    return result;
  };
  return {size.scaled(1, 2), shapes("wall", "height", 10), shapes("ledge", "height", 10),
          shapes("water", "depth", 1)};
}

sim::PatrolRules parse_patrol(const Table& table, const sim::Terrain& terrain) {
  table.allow_only({"speed", "route"});
  sim::PatrolRules patrol{table.fixed("speed", 0.1, 12), table.points("route", 2, max_route_points)};
  if (patrol.route.back() != patrol.route.front()) patrol.route.push_back(patrol.route.front());
  for (std::size_t leg = 1; leg < patrol.route.size(); ++leg) {
    const Vec2 from = patrol.route[leg - 1];
    const Vec2 to = patrol.route[leg];
    if (from == to) table.fail("route", fmt::format("{} stands twice in a row", describe(to)));
    if (!sim::is_dry_and_clear(terrain, from, to)) {
      table.fail("route",
                 fmt::format("the way from {} to {} is blocked or wet", describe(from), describe(to)));
    }
  }
  return patrol;
}

sim::PathFinder prepare_paths(const Table& map, const sim::Terrain& terrain) {
  if (terrain.walls.size() + terrain.ledges.size() + terrain.water.size() > max_shapes_with_couriers) {
    map.fail("courier", fmt::format("a map with couriers has at most {} walls, ledges and waters in all",
                                    max_shapes_with_couriers));
  }
  return sim::PathFinder(terrain);
}

sim::CourierRules parse_courier(const Table& table, const sim::Rules& rules) {
  table.allow_only({"speed", "stops"});
  sim::CourierRules courier{table.fixed("speed", 0.1, 12), table.points("stops", 2, max_route_points)};
  for (const Vec2 stop : courier.stops) {
    if (!rules.path_finder.find(rules.terrain, courier.stops.front(), stop).empty()) continue;
    table.fail("stops", fmt::format("no dry way leads from {} to {}", describe(courier.stops.front()),
                                    describe(stop)));
  }
  return courier;
}

}  // namespace

sim::Rules parse_map(const TextFile& file) {
  const Table map(file, map_format_version);
  map.allow_only({"name", "size", "hero", "starts", "wall", "ledge", "water", "patrol", "courier"});
  sim::Rules rules{.map_name = map.text("name"), .terrain = parse_terrain(map)};

  rules.hero.name = map.text("hero");
  // It becomes a file name.
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_' || letter == '-';
  };
  if (!std::ranges::all_of(rules.hero.name, is_plain)) {
    map.fail("hero", "'hero' is the name of a hero's file, in letters, digits, '_' and '-'");
  }

  rules.starts = map.points("starts", 1, max_seats);
  for (const Vec2 start : rules.starts) {
    if (rules.terrain.overlap(start, rules.terrain.ground_height(start)) > Fixed{}) {
      map.fail("starts", fmt::format("the start {} is in a wall or outside the map", describe(start)));
    }
  }
  for (const Table& table : map.tables("patrol", max_walkers_of_a_kind)) {
    rules.patrols.push_back(parse_patrol(table, rules.terrain));
  }
  if (map.has("courier")) rules.path_finder = prepare_paths(map, rules.terrain);
  for (const Table& table : map.tables("courier", max_walkers_of_a_kind)) {
    rules.couriers.push_back(parse_courier(table, rules));
  }
  return rules;
}

}  // namespace forestep::content
