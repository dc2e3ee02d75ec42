#include "shared/content/map_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "shared/content/shapes.hpp"

namespace forestep::content {
namespace {

constexpr int map_format_version = 1;
constexpr std::size_t max_heroes = 32;
constexpr std::size_t max_walkers_of_a_kind = 16;
constexpr std::size_t max_route_points = 32;

/// Preparing the couriers' paths takes time that grows with the cube of this.
constexpr std::size_t max_shapes_with_couriers = 48;

/// A way is sought to each, to check it.
constexpr std::size_t max_stops = 64;

/// It becomes the name of a file.
std::string plain_name(const Table& map, std::string_view key, std::string name) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_' || letter == '-';
  };
  if (std::ranges::all_of(name, is_plain)) return name;
  map.fail(key, fmt::format("'{}' is the name of a file, in letters, digits, '_' and '-'", key));
}

Table open_map(const TextFile& file) {
  Table map(file, map_format_version);
  std::vector<std::string_view> keys{"name", "size",  "hero",  "heroes", "starts",
                                     "wall", "ledge", "water", "battle"};
  if (map.has("battle") || map.has("lane")) {
    keys.insert(keys.end(), {"mirror", "units", "items", "lane", "camp", "brush", "river"});
  } else {
    keys.insert(keys.end(), {"patrol", "courier"});
  }
  map.allow_only(keys);
  if (map.has("lane") && !map.has("battle")) map.fail("lane", "a map with lanes needs a [battle]");
  return map;
}

NamedFiles files_in(const Table& map) {
  NamedFiles files;
  if (map.has("heroes")) {
    if (map.has("hero")) map.fail("hero", "give 'hero' or 'heroes', not both");
    for (const std::string& name : map.texts("heroes", 1, max_heroes))
      files.heroes.push_back(plain_name(map, "heroes", name));
  } else {
    files.heroes.push_back(plain_name(map, "hero", map.text("hero")));
  }
  if (map.has("battle")) {
    files.units = plain_name(map, "units", map.text("units"));
    files.items = plain_name(map, "items", map.text("items"));
  }
  return files;
}

sim::Terrain parse_terrain(const Table& map) {
  const Vec2 size = map.point("size");
  if (std::min(size.x, size.y) < metres(4)) map.fail("size", "'size' must be at least [4, 4]");
  if (mirror_of(map) == Mirror::diagonal && size.x != size.y)
    map.fail("size", "a map mirrored by its diagonal must be square");
  sim::Terrain terrain{size.scaled(1, 2), parse_shapes(map, "wall", "height", 10),
                       parse_shapes(map, "ledge", "height", 10), parse_shapes(map, "water", "depth", 1)};
  terrain.index_walls();
  return terrain;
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
  std::size_t stops = courier.stops.size();
  for (const sim::CourierRules& earlier : rules.couriers) stops += earlier.stops.size();
  if (stops > max_stops)
    table.fail("stops", fmt::format("a map's couriers have at most {} stops in all", max_stops));
  for (const Vec2 stop : courier.stops) {
    if (!rules.path_finder.find(rules.terrain, courier.stops.front(), stop).empty()) continue;
    table.fail("stops", fmt::format("no dry way leads from {} to {}", describe(courier.stops.front()),
                                    describe(stop)));
  }
  return courier;
}

}  // namespace

NamedFiles files_named_by(const TextFile& map) {
  return files_in(open_map(map));
}

sim::Rules parse_map(const TextFile& file, std::vector<sim::UnitRules> creatures) {
  const Table map = open_map(file);
  files_in(map);
  sim::Rules rules{
      .map_name = map.text("name"), .terrain = parse_terrain(map), .creatures = std::move(creatures)};
  rules.starts = map.points("starts", 1, map.has("battle") ? max_seats / 2 : max_seats);
  if (map.has("battle")) parse_battle(map, rules);
  for (const Vec2 start : rules.starts) require_room(map, "starts", "start", start, rules.terrain);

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
