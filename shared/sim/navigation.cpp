#include "shared/sim/navigation.hpp"

#include <algorithm>
#include <array>
#include <memory_resource>

namespace forestep::sim {
namespace {

constexpr Fixed corner_clearance = millimetres(750);

/// Less than a body, which slides along a wall that it only brushes.
constexpr Fixed walking_clearance = millimetres(300);

/// Corners further apart are joined only through others, which keeps the tests of view few.
constexpr Fixed longest_link = metres(24);
constexpr std::size_t max_exits = 4;
constexpr std::int32_t no_way_mm = 10'000'000;

std::int32_t millimetres_between(Vec2 a, Vec2 b) {
  return length(a - b).scaled(1000, Fixed::one).raw;
}

std::array<Vec2, 4> corners_round(const Shape& wall) {
  const Fixed margin = wall.radius + corner_clearance;
  if (wall.is_box || wall.a == wall.b) {
    const Vec2 low = wall.a - Vec2{margin, margin};
    const Vec2 high = wall.b + Vec2{margin, margin};
    return {low, high, {low.x, high.y}, {high.x, low.y}};
  }
  const Vec2 along = normalised(wall.b - wall.a) * margin;
  const Vec2 across{-along.y, along.x};
  return {wall.a - along - across, wall.a - along + across, wall.b + along - across, wall.b + along + across};
}

}  // namespace

Navigation::Navigation(const Terrain& terrain) {
  for (const Shape& wall : terrain.walls) {
    for (const Vec2 corner : corners_round(wall)) {
      if (terrain.overlap(corner, {}) == Fixed{}) corners_.push_back(corner);
    }
  }
  const std::size_t count = corners_.size();
  ways_mm_.assign(count * count, no_way_mm);
  for (std::size_t from = 0; from < count; ++from) {
    for (std::size_t to = from; to < count; ++to) {
      if (!is_within(corners_[from], corners_[to], longest_link)) continue;
      const Vec2 span = corners_[to] - corners_[from];
      const auto blocks = [&, way = normalised(span), distance = length(span)](const Shape& wall) {
        return runs_into(wall, corners_[from], way, distance, body_radius);
      };
      if (std::ranges::any_of(terrain.walls, blocks)) continue;
      ways_mm_[from * count + to] = ways_mm_[to * count + from] =
          millimetres_between(corners_[from], corners_[to]);
    }
  }
  // Floyd and Warshall's method.
  for (std::size_t via = 0; via < count; ++via) {
    const std::int32_t* onward = &ways_mm_[via * count];
    for (std::size_t from = 0; from < count; ++from) {
      std::int32_t* row = &ways_mm_[from * count];
      const std::int32_t first = row[via];
      if (first == no_way_mm) continue;
      for (std::size_t to = 0; to < count; ++to) row[to] = std::min(row[to], first + onward[to]);
    }
  }
}

Vec2 Navigation::next_waypoint(const Terrain& terrain, Vec2 from, Vec2 goal) const {
  // The step makes the middle of a tower mean its near side.
  if (terrain.overlap(goal, {}) > Fixed{}) {
    goal = terrain.pushed_out(goal + normalised(from - goal) * millimetres(100), {});
  }
  const auto is_in_view = [&](Vec2 a, Vec2 b) { return is_clear_of_walls(terrain, a, b, walking_clearance); };
  if (is_in_view(from, goal)) return goal;

  using Candidate = std::pair<std::int32_t, std::size_t>;  // a length, and a corner
  using Candidates = std::pmr::vector<Candidate>;
  // The lists take from the heap only if there are hundreds of corners about.
  std::array<std::byte, 1 << 15> stack;
  std::pmr::monotonic_buffer_resource memory(stack.data(), stack.size());
  const auto corners_near = [&](Vec2 place, Fixed reach) {
    Candidates near(&memory);
    for (std::size_t corner = 0; corner < corners_.size(); ++corner) {
      if (is_within(place, corners_[corner], reach))
        near.emplace_back(millimetres_between(place, corners_[corner]), corner);
    }
    return near;
  };
  Candidates near_goal = corners_near(goal, longest_link);
  std::ranges::sort(near_goal);
  Candidates exits(&memory);
  for (const Candidate& candidate : near_goal) {
    if (exits.size() < max_exits && is_in_view(corners_[candidate.second], goal)) exits.push_back(candidate);
  }

  Candidates entries = corners_near(from, longest_link + metres(2));
  for (auto& [way_mm, corner] : entries) {
    std::int32_t rest_mm = no_way_mm;
    for (const auto& [last_mm, exit] : exits)
      rest_mm = std::min(rest_mm, ways_mm_[corner * corners_.size() + exit] + last_mm);
    // The discount prefers the further of two corners in a line.
    way_mm = way_mm * 63 / 64 + rest_mm;
  }
  std::ranges::sort(entries);
  for (const auto& [way_mm, corner] : entries) {
    if (way_mm >= no_way_mm) break;
    if (!is_within(from, corners_[corner], millimetres(250)) && is_in_view(from, corners_[corner]))
      return corners_[corner];
  }
  return goal;
}

}  // namespace forestep::sim
