#pragma once

// Path sync: motion that is known whole is described whole, and needs no samples to be drawn.

#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "pose.hpp"

namespace forestep::presentation {

using Polyline = std::vector<glm::vec2>;

/// A dash, a knock-back or a missile.
struct TimedSegment {
  glm::vec2 from{0};
  glm::vec2 to{0};
  Seconds start{0};
  Seconds end{0};
};

/// A patrol or a lane: laps of a route that every client already has.
struct RouteLaps {
  std::size_t route = 0;
  Seconds start{0};
  float speed = 0;
};

/// What a unit that finds its own way has planned.
struct Waypoints {
  std::shared_ptr<const Polyline> points;
  Seconds start{0};
  float speed = 0;
};

using Path = std::variant<TimedSegment, RouteLaps, Waypoints>;

struct PathPoint {
  glm::vec2 position{0};
  glm::vec2 velocity{0};
};

/// Before its start a path is at its first point, and after its end at its last. Nothing if it has no points.
std::optional<PathPoint> point_on(const Path& path, Seconds time, const std::vector<Polyline>& routes);

}  // namespace forestep::presentation
