#pragma once

// The simulation's numbers and shapes in presentation's terms.

#include "client/presentation/track.hpp"
#include "client/scene/scene.hpp"
#include "shared/core/time.hpp"
#include "shared/sim/world.hpp"

namespace forestep::view {

/// For asking the terrain about a place that is drawn.
Fixed to_fixed(float value);
Vec2 to_fixed(glm::vec2 vector);

float to_float(Fixed value);
glm::vec2 to_glm(Vec2 vector);
glm::vec3 position_of(const sim::Body& body);
presentation::TimedSegment timed(const sim::Segment& segment);
float to_radians(int angle_steps);
glm::vec2 direction_of(std::optional<Angle> stick);

/// The nearest direction that a command can carry; none for the zero vector.
std::optional<Angle> quantised(glm::vec2 direction);

scene::Landscape landscape_of(const sim::Rules& rules);

/// The patrols' routes, by the index that their samples name.
std::vector<presentation::Polyline> routes_of(const sim::Rules& rules);

presentation::Sample sample_of(const sim::Walker& walker, Ticks now, const sim::Rules& rules,
                               const std::vector<presentation::Polyline>& routes);

}  // namespace forestep::view
