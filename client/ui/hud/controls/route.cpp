#include "client/ui/hud/controls/route.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <utility>

#include "client/input/stick.hpp"
#include "client/ui/hud/controls/aiming.hpp"
#include "client/view/adapters.hpp"

namespace forestep::ui {
namespace {

float berth_of(const sim::Obstacle& body) {
  return view::to_float(body.radius + sim::body_radius) + 0.05F;
}

/// The way to the waypoint, or along the edge of a body that stands before it.
glm::vec2 way_past(std::span<const sim::Obstacle> bodies, glm::vec2 from, glm::vec2 waypoint) {
  const glm::vec2 way = input::direction_of(waypoint - from);
  for (const sim::Obstacle& body : bodies) {
    const glm::vec2 offset = view::to_glm(body.position) - from;
    const float berth = berth_of(body);
    const float ahead = glm::dot(offset, way);
    const float to_the_left = way.x * offset.y - way.y * offset.x;
    if (ahead <= 0 || ahead > glm::distance(from, waypoint) || std::abs(to_the_left) >= berth ||
        glm::distance(from + offset, waypoint) < berth)
      continue;
    const float turn = std::asin(std::min(1.0F, berth / glm::length(offset)));
    const float angle = std::atan2(offset.y, offset.x) + (to_the_left > 0 ? -turn : turn);
    return {std::cos(angle), std::sin(angle)};
  }
  return way;
}

}  // namespace

glm::vec2 standing_room_near(const MatchState& state, glm::vec2 place) {
  constexpr float stride_m = 0.5F;
  const sim::Terrain& terrain = state.rules.terrain;
  const glm::vec2 edge = view::to_glm(terrain.half_size) - view::to_float(sim::body_radius);
  place = glm::clamp(place, -edge, edge);
  const glm::vec2 back = input::direction_of(state.position() - place);
  // The nudge makes the middle of a wall mean its near side.
  if (terrain.overlap(view::to_fixed(place), {}) > Fixed{}) place += back * 0.1F;
  // Where walls lie on each other, the way out of one leads into the next.
  const int strides = static_cast<int>(glm::distance(place, state.position()) / stride_m);
  for (int stride = 0; stride <= strides; ++stride) {
    const Vec2 tried = view::to_fixed(place + back * stride_m * static_cast<float>(stride));
    const Vec2 clear = terrain.pushed_out(tried, terrain.ground_height(tried));
    if (terrain.overlap(clear, terrain.ground_height(clear)) <= millimetres(10)) return view::to_glm(clear);
  }
  return state.position();
}

std::optional<glm::vec2> Route::stick_toward(const MatchState& state, glm::vec2 goal) {
  constexpr float near_m = 1;
  constexpr float same_way = 0.9997F;  // 1.4 degrees: a smaller change is not worth a command
  const sim::Terrain& terrain = state.rules.terrain;
  const std::vector<sim::Obstacle> bodies = standing_bodies(state);
  const sim::Mover mover = mover_as_press_acts(state, bodies);
  const glm::vec2 from = view::to_glm(mover.body.position);
  const float step_m = view::to_float(mover.speed_now()) * presentation::in_seconds(until_press_acts(state));

  // It stops in the picture that is nearest to the goal, and never turns back for what it has passed.
  const float left_m = glm::distance(from, goal);
  const bool has_passed =
      std::exchange(last_goal_, goal) == goal && left_m < near_m && glm::dot(stick_, goal - from) < 0;
  const auto is_in_its_place = [&](const sim::Obstacle& body) {
    const glm::vec2 place = view::to_glm(body.position);
    return glm::distance(place, goal) < berth_of(body) && glm::distance(place, from) < berth_of(body);
  };
  if (left_m < step_m / 2 + 0.02F || has_passed || std::ranges::any_of(bodies, is_in_its_place) ||
      is_stuck(state, from)) {
    *this = {};
    return std::nullopt;
  }

  const Vec2 waypoint =
      state.rules.navigation.next_waypoint(terrain, mover.body.position, view::to_fixed(goal));
  const glm::vec2 way = way_past(bodies, from, view::to_glm(waypoint));
  if (glm::dot(way, stick_) < same_way) stick_ = way;
  return stick_;
}

bool Route::is_stuck(const MatchState& state, glm::vec2 position) {
  constexpr Duration patience = std::chrono::seconds{1};
  constexpr float least_m = 0.15F;
  if (!checked_at_ || state.picture.own.active().shown.locked ||
      glm::distance(position, checked_position_) > least_m) {
    checked_at_ = state.now;
    checked_position_ = position;
  }
  return state.now - *checked_at_ > patience;
}

}  // namespace forestep::ui
