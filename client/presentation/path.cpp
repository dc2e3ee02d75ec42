#include "path.hpp"

#include <algorithm>

namespace forestep::presentation {
namespace {

std::optional<PathPoint> point_along(const Polyline& points, Seconds walked_for, float speed, bool in_laps) {
  if (points.empty()) return std::nullopt;
  if (walked_for < Seconds{0}) return PathPoint{points.front()};
  double distance = walked_for.count() * speed;
  if (in_laps) {
    double lap = 0;
    for (std::size_t leg = 1; leg < points.size(); ++leg) lap += glm::distance(points[leg - 1], points[leg]);
    if (lap > 0) distance = std::fmod(distance, lap);
  }
  for (std::size_t leg = 1; leg < points.size(); ++leg) {
    const glm::vec2 span = points[leg] - points[leg - 1];
    const float length = glm::length(span);
    if (distance < length) {
      return PathPoint{points[leg - 1] + span * static_cast<float>(distance / length),
                       span * (speed / length)};
    }
    distance -= length;
  }
  return PathPoint{points.back()};
}

}  // namespace

std::optional<PathPoint> point_on(const Path& path, Seconds time, const std::vector<Polyline>& routes) {
  if (const auto* segment = std::get_if<TimedSegment>(&path)) {
    if (time >= segment->end) return PathPoint{segment->to};
    if (time < segment->start) return PathPoint{segment->from};
    const glm::vec2 velocity = (segment->to - segment->from) / in_seconds(segment->end - segment->start);
    return PathPoint{segment->from + velocity * in_seconds(time - segment->start), velocity};
  }
  if (const auto* laps = std::get_if<RouteLaps>(&path)) {
    if (laps->route >= routes.size()) return std::nullopt;
    return point_along(routes[laps->route], time - laps->start, laps->speed, true);
  }
  const auto& plan = std::get<Waypoints>(path);
  return plan.points ? point_along(*plan.points, time - plan.start, plan.speed, false) : std::nullopt;
}

}  // namespace forestep::presentation
