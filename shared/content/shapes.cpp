#include "shared/content/shapes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <tuple>

namespace forestep::content {
namespace {

constexpr std::size_t max_shapes_of_a_kind = 64;

/// A missile would pass through a thinner box. It is 0.1 m, less what rounding can take.
constexpr Fixed least_box_side = millimetres(99);

sim::Shape parse_shape(const Table& table, std::string_view height_key, double most_height) {
  std::vector<std::string_view> keys{"box", "line", "disc", "radius"};
  if (!height_key.empty()) keys.push_back(height_key);
  table.allow_only(keys);
  const auto forms =
      std::ranges::count(std::array{table.has("box"), table.has("line"), table.has("disc")}, true);
  if (forms != 1) table.fail("", "give exactly one of 'box', 'line' and 'disc'");
  const std::vector<Vec2> ends = table.has("disc") ? std::vector(2, table.point("disc"))
                                                   : table.points(table.has("box") ? "box" : "line", 2, 2);
  sim::Shape shape{table.has("box"),
                   ends[0],
                   ends[1],
                   {},
                   height_key.empty() ? Fixed{} : table.fixed(height_key, 0.3, most_height)};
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

/// Nothing if it is its own image.
std::optional<sim::Shape> image_of(sim::Shape shape, Mirror mirror) {
  Vec2 a = mirrored(shape.a, mirror);
  Vec2 b = mirrored(shape.b, mirror);
  if (shape.is_box) {
    std::tie(a, b) =
        std::pair(Vec2{std::min(a.x, b.x), std::min(a.y, b.y)}, Vec2{std::max(a.x, b.x), std::max(a.y, b.y)});
  }
  if ((a == shape.a && b == shape.b) || (a == shape.b && b == shape.a)) return std::nullopt;
  shape.a = a;
  shape.b = b;
  return shape;
}

}  // namespace

Mirror mirror_of(const Table& map) {
  if (!map.has("battle")) return Mirror::none;
  return static_cast<Mirror>(1 + map.choice("mirror", {"diagonal", "middle"}));
}

Vec2 mirrored(Vec2 point, Mirror mirror) {
  if (mirror == Mirror::diagonal) return {-point.y, -point.x};
  return mirror == Mirror::middle ? Vec2{-point.x, point.y} : point;
}

std::vector<sim::Shape> parse_shapes(const Table& map, std::string_view key, std::string_view height_key,
                                     double most_height) {
  std::vector<sim::Shape> shapes;
  for (const Table& table : map.tables(key, max_shapes_of_a_kind)) {
    shapes.push_back(parse_shape(table, height_key, most_height));
    if (const std::optional<sim::Shape> image = image_of(shapes.back(), mirror_of(map)))
      shapes.push_back(*image);
  }
  return shapes;
}

void require_room(const Table& table, std::string_view key, std::string_view what, Vec2 point,
                  const sim::Terrain& terrain) {
  if (terrain.overlap(point, terrain.ground_height(point)) == Fixed{}) return;
  table.fail(key, fmt::format("the {} {} is in a wall or outside the map", what, describe(point)));
}

std::string describe(Vec2 point) {
  return fmt::format("[{:g}, {:g}]", 1.0 * point.x.raw / Fixed::one, 1.0 * point.y.raw / Fixed::one);
}

}  // namespace forestep::content
