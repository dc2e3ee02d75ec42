#include "client/view/adapters.hpp"

#include <algorithm>
#include <numbers>

#include "shared/sim/walkers.hpp"

namespace forestep::view {
namespace {

presentation::Polyline polyline_of(const std::vector<Vec2>& points) {
  presentation::Polyline line(points.size());
  std::ranges::transform(points, line.begin(), to_glm);
  return line;
}

std::vector<scene::GroundShape> areas_of(const std::vector<sim::Shape>& shapes) {
  std::vector<scene::GroundShape> areas(shapes.size());
  std::ranges::transform(shapes, areas.begin(), [](const sim::Shape& shape) {
    return scene::GroundShape{shape.is_box, to_glm(shape.a), to_glm(shape.b), to_float(shape.radius),
                              to_float(shape.height)};
  });
  return areas;
}

}  // namespace

Fixed to_fixed(float value) {
  // Twice the largest map; a guess about a unit may stray outside one.
  constexpr float most = 500;
  return Fixed::from_raw(std::lround(std::clamp(value, -most, most) * Fixed::one));
}

Vec2 to_fixed(glm::vec2 vector) {
  return {to_fixed(vector.x), to_fixed(vector.y)};
}

float to_float(Fixed value) {
  return static_cast<float>(value.raw) / Fixed::one;
}

glm::vec2 to_glm(Vec2 vector) {
  return {to_float(vector.x), to_float(vector.y)};
}

glm::vec3 position_of(const sim::Body& body) {
  return {to_glm(body.position), to_float(body.height)};
}

presentation::TimedSegment timed(const sim::Segment& segment) {
  return {to_glm(segment.from), to_glm(segment.to), segment.start, segment.end};
}

float to_radians(int angle_steps) {
  return static_cast<float>(angle_steps) * 2 * std::numbers::pi_v<float> / Angle::per_turn;
}

glm::vec2 direction_of(std::optional<Angle> stick) {
  return stick ? to_glm(unit_vector(*stick)) : glm::vec2(0);
}

std::optional<Angle> quantised(glm::vec2 direction) {
  const double turns = std::atan2(direction.y, direction.x) / (2 * std::numbers::pi);
  if (presentation::is_zero(direction) || std::isnan(turns)) return std::nullopt;
  return Angle::wrapped(std::lround(turns * Angle::per_turn));
}

scene::Landscape landscape_of(const sim::Rules& rules) {
  const sim::Terrain& terrain = rules.terrain;
  scene::Landscape landscape{to_glm(terrain.half_size), areas_of(terrain.walls), areas_of(terrain.ledges),
                             areas_of(terrain.water),   routes_of(rules),        polyline_of(rules.starts)};
  for (presentation::Polyline& route : landscape.patrol_routes) route.pop_back();
  if (rules.team_size == 0) return landscape;

  const sim::Battle& battle = rules.battle;
  landscape.walls.resize(landscape.walls.size() - battle.sites.size());  // those are figures
  landscape.river = areas_of(battle.river);
  landscape.brush = areas_of(battle.brush);
  for (const sim::Lane& lane : battle.lanes) landscape.lanes.push_back(polyline_of(lane.route));
  for (const sim::Camp& camp : battle.camps) landscape.camps.push_back(to_glm(camp.position));
  for (const sim::Site& site : battle.sites) {
    if (site.lane) continue;
    const std::size_t team = index_of(site.team);
    landscape.bases.push_back({to_glm(site.position), to_glm(battle.fountains[team]),
                               to_float(battle.fountain_radius), scene::team_colours[team]});
  }
  return landscape;
}

std::vector<presentation::Polyline> routes_of(const sim::Rules& rules) {
  std::vector<presentation::Polyline> routes(rules.patrols.size());
  std::ranges::transform(rules.patrols, routes.begin(), polyline_of, &sim::PatrolRules::route);
  return routes;
}

presentation::Sample sample_of(const sim::Walker& walker, Ticks now, const sim::Rules& rules,
                               const std::vector<presentation::Polyline>& routes) {
  presentation::Sample sample{.time = now, .speed = to_float(sim::speed_of(walker, rules))};
  if (walker.is_patrol) {
    sample.path = presentation::RouteLaps{walker.index, walker.set_out, sample.speed};
  } else {
    const auto points = std::make_shared<const presentation::Polyline>(polyline_of(walker.waypoints));
    sample.path = presentation::Waypoints{points, walker.set_out, sample.speed};
  }
  const glm::vec2 velocity =
      presentation::point_on(*sample.path, now, routes).value_or(presentation::PathPoint{}).velocity;
  sample.stick = velocity / sample.speed;
  sample.pose = {.position = {to_glm(walker.position), 0},
                 .velocity = {velocity, 0},
                 .rotation = presentation::facing(direction_of(walker.facing)),
                 .running = !presentation::is_zero(velocity)};
  return sample;
}

}  // namespace forestep::view
