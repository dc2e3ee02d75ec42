#pragma once

#include "shared/content/toml_table.hpp"
#include "shared/sim/terrain.hpp"

namespace forestep::content {

/// A map with teams lists blue's half, and orange's is its mirror image: neither has the better ground.
enum class Mirror { none, diagonal, middle };

Mirror mirror_of(const Table& map);

/// `diagonal` swaps the south-west for the north-east, and `middle` the west for the east.
Vec2 mirrored(Vec2 point, Mirror mirror);

/// The shapes under `[[key]]`, with their mirror images. They have no height if `height_key` is empty.
std::vector<sim::Shape> parse_shapes(const Table& map, std::string_view key, std::string_view height_key = {},
                                     double most_height = 0);

/// Fails at the key if a body cannot stand there.
void require_room(const Table& table, std::string_view key, std::string_view what, Vec2 point,
                  const sim::Terrain& terrain);

std::string describe(Vec2 point);

}  // namespace forestep::content
