#include "shared/sim/walkers.hpp"

namespace forestep::sim {
namespace {

/// A courier plans this long before it sets out, so its waypoints reach every picture in time.
constexpr Ticks courier_rest = frame_length * 15;

std::int64_t raw_length_of(const std::vector<Vec2>& path) {
  std::int64_t total = 0;
  for (std::size_t leg = 1; leg < path.size(); ++leg) total += length(path[leg] - path[leg - 1]).raw;
  return total;
}

/// False once the walker is past the end of the path.
bool follow_path(Walker& walker, const std::vector<Vec2>& path, std::int64_t raw_distance) {
  for (std::size_t leg = 1; leg < path.size(); ++leg) {
    const Vec2 span = path[leg] - path[leg - 1];
    const std::int64_t raw_span = length(span).raw;
    if (raw_distance < raw_span) {
      walker.position = path[leg - 1] + span.scaled(raw_distance, raw_span);
      walker.facing = turned(walker.facing, angle_of(span), frame_length / 2);
      return true;
    }
    raw_distance -= raw_span;
  }
  if (!path.empty()) walker.position = path.back();
  return false;
}

void plan_next_errand(Walker& courier, World& world, const Rules& rules) {
  const std::vector<Vec2>& stops = rules.couriers[courier.index].stops;
  std::size_t next = world.random.below(stops.size());
  if (stops[next] == courier.position) next = (next + 1) % stops.size();
  courier.waypoints = rules.path_finder.find(rules.terrain, courier.position, stops[next]);
  courier.set_out = world.now() + courier_rest;
}

}  // namespace

void place_walkers(World& world, const Rules& rules) {
  for (std::size_t index = 0; index < rules.patrols.size(); ++index) {
    const std::vector<Vec2>& route = rules.patrols[index].route;
    world.walkers.push_back(
        {world.new_id(), true, static_cast<std::uint8_t>(index), route[0], angle_of(route[1] - route[0])});
  }
  for (std::size_t index = 0; index < rules.couriers.size(); ++index) {
    world.walkers.push_back(
        {world.new_id(), false, static_cast<std::uint8_t>(index), rules.couriers[index].stops[0]});
  }
}

void move_walkers(World& world, const Rules& rules) {
  for (Walker& walker : world.walkers) {
    if (world.now() <= walker.set_out) continue;
    const std::int64_t walked =
        std::int64_t{speed_of(walker, rules).raw} * (world.now() - walker.set_out).count() / ticks_per_second;
    if (walker.is_patrol) {
      const std::vector<Vec2>& route = rules.patrols[walker.index].route;
      follow_path(walker, route, walked % raw_length_of(route));
    } else if (!follow_path(walker, walker.waypoints, walked)) {
      plan_next_errand(walker, world, rules);
    }
  }
}

Fixed speed_of(const Walker& walker, const Rules& rules) {
  return walker.is_patrol ? rules.patrols[walker.index].speed : rules.couriers[walker.index].speed;
}

}  // namespace forestep::sim
