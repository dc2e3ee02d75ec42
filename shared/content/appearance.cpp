#include "shared/content/appearance.hpp"

#include <fmt/format.h>

#include <charconv>

namespace forestep::content {
namespace {

sim::Rgb parse_rgb(const Table& table, std::string_view key, const std::string& text) {
  constexpr std::size_t length = 7;
  sim::Rgb rgb = 0;
  const char* const end = text.data() + text.size();
  if (text.size() != length || text[0] != '#' || std::from_chars(text.data() + 1, end, rgb, 16).ptr != end)
    table.fail(key, fmt::format(R"('{}' is no colour; write six hex digits, like "#ff8800")", text));
  return rgb;
}

}  // namespace

std::vector<std::string_view> with_icon_keys(std::vector<std::string_view> keys) {
  keys.insert(keys.end(), {"icon", "icon_colour", "icon_shapes"});
  return keys;
}

sim::Icon parse_icon(const Table& table) {
  constexpr std::size_t max_shapes = 8;
  constexpr std::size_t max_points = 12;
  constexpr Fixed half_size = metres(10);
  sim::Icon icon;
  if (table.has("icon")) icon.named = table.choice("icon", icon_names);
  if (table.has("icon_colour")) icon.colour = parse_rgb(table, "icon_colour", table.text("icon_colour"));
  for (const Table& shape : table.tables("icon_shapes", max_shapes)) {
    shape.allow_only({"points"});
    for (const Vec2 point : icon.shapes.emplace_back(shape.points("points", 2, max_points))) {
      if (std::max({point.x, -point.x, point.y, -point.y}) > half_size)
        shape.fail("points", "an icon's points must be from -10 to 10");
    }
  }
  return icon;
}

std::vector<sim::Rgb> parse_colours(const Table& table) {
  std::vector<sim::Rgb> colours;
  if (!table.has("colours")) return colours;
  for (const std::string& text : table.texts("colours", 1, 2))
    colours.push_back(parse_rgb(table, "colours", text));
  return colours;
}

}  // namespace forestep::content
