#include "shared/sim/movement.hpp"

#include <algorithm>

namespace forestep::sim {
namespace {

constexpr Fixed climb_speed = metres(2);
constexpr Fixed gravity = metres(20);  // a second, each second
constexpr Fixed highest_step_down = millimetres(200);
constexpr int turn_steps_per_tick = 14;  // about 1,200 degrees a second

constexpr auto over(auto per_second, Ticks duration) {
  return per_second.scaled(duration.count(), ticks_per_second);
}

bool is_grounded(const Body& body, Fixed ground) {
  return body.rise == Fixed{} && body.height - ground <= highest_step_down;
}

void follow_ground_or_fall(Body& body, Ticks duration, const Terrain& terrain) {
  const Fixed ground = terrain.ground_height(body.position);
  if (!is_grounded(body, ground)) {
    const Fixed before = std::min(body.rise, Fixed{});
    body.rise = before - over(gravity, duration);
    body.height = body.height + over((before + body.rise).scaled(1, 2), duration);
    if (body.height > ground) return;
  }
  body.height = ground;
  body.rise = {};
}

/// A body never pushes: it only keeps a step from coming closer.
Vec2 round_bodies(Vec2 from, Vec2 to, const Crowd& crowd) {
  for (const Obstacle& body : crowd.bodies) {
    const Fixed reach = body.radius + body_radius;
    if (body.id == crowd.self || !is_within(to, body.position, reach)) continue;
    const Fixed least = std::min(reach, length(from - body.position));
    if (is_within(to, body.position, least)) to = body.position + normalised(to - body.position) * least;
  }
  return to;
}

Vec2 slid_along_walls(const Body& body, Vec2 to, const Terrain& terrain) {
  const Vec2 slid = terrain.pushed_out(to, body.height);
  const Fixed overlap = terrain.overlap(slid, body.height);
  return overlap == Fixed{} || overlap <= terrain.overlap(body.position, body.height) ? slid : body.position;
}

void walk_one_step(Body& body, Vec2 way, Fixed speed, Ticks duration, const Terrain& terrain,
                   const Crowd& crowd) {
  if (const Shape* ledge = terrain.face_ahead(body.position, body.height, way)) {
    body.rise = climb_speed;
    body.height = std::min(ledge->height, body.height + over(climb_speed, duration));
    return;
  }
  if (way != Vec2{}) {
    const Vec2 velocity = way * speed_on(footing_of(body, terrain), speed);
    const Vec2 to = round_bodies(body.position, body.position + over(velocity, duration), crowd);
    body.position = terrain.is_in_the_open(to, body.height) ? to : slid_along_walls(body, to, terrain);
  }
  follow_ground_or_fall(body, duration, terrain);
}

/// A push glides over a drop; the fall begins when it ends.
void follow_push(Mover& mover, Ticks until, const Terrain& terrain) {
  Body& body = mover.body;
  body.position = mover.push.at(until);
  body.rise = {};
  const Fixed ground = terrain.ground_height(body.position);
  // Grazing a ledge's face must not lift the hero onto it.
  if (is_grounded(body, ground) && ground <= std::max(body.height, Fixed{})) body.height = ground;
}

/// Whether only its clock would change. Half the units of a match are like that at any moment.
bool stays_put(const Mover& mover, const Terrain& terrain) {
  return !mover.stick && mover.facing == mover.heading &&
         mover.now >= std::max(mover.push.end, mover.goes_home_at) && mover.body.rise == Fixed{} &&
         mover.body.height == terrain.ground_height(mover.body.position);
}

}  // namespace

Vec2 Segment::at(Ticks time) const {
  if (time >= end) return to;
  return time <= start ? from : from + (to - from).scaled((time - start).count(), (end - start).count());
}

void advance(Mover& mover, Ticks until, const Terrain& terrain, Travel& travel, const Crowd& crowd) {
  if (stays_put(mover, terrain)) mover.now = std::max(mover.now, until);
  const Vec2 way = mover.stick ? unit_vector(*mover.stick) : Vec2{};
  while (mover.now < until) {
    // Steps end on a fixed grid and at deadlines, so the path hardly depends on how the caller splits time.
    Ticks next = std::min(until, (mover.now / crowd.longest_step + 1) * crowd.longest_step);
    for (const Ticks deadline : {mover.push.end, mover.locked_until(), mover.slow.until, mover.haste.until,
                                 mover.goes_home_at, mover.cast.releases_at}) {
      if (deadline > mover.now) next = std::min(next, deadline);
    }
    const Ticks step = next - mover.now;
    const bool locked = mover.now < mover.locked_until();
    if (locked) {
      const Fixed pace = speed_on(footing_of(mover.body, terrain), mover.speed_now());
      travel.blocked = travel.blocked + over(way * pace, step);
    }
    if (mover.now < mover.push.end) {
      const Vec2 before = mover.body.position;
      follow_push(mover, next, terrain);
      travel.pushed = travel.pushed + (mover.body.position - before);
    } else {
      walk_one_step(mover.body, locked ? Vec2{} : way, mover.speed_now(), step, terrain, crowd);
    }
    if (mover.stick && !locked && mover.now >= mover.cast.releases_at) mover.heading = *mover.stick;
    mover.facing = turned(mover.facing, mover.heading, step);
    mover.now = next;
    if (next <= mover.cast.releases_at) mover.cast.from = mover.body;
    if (next == mover.goes_home_at) teleport(mover, mover.home, terrain);
  }
}

void walk(Body& body, Vec2 way, Fixed speed, Ticks duration, const Terrain& terrain, const Crowd& crowd) {
  for (; duration > Ticks{0}; duration -= crowd.longest_step) {
    walk_one_step(body, way, speed, std::min(duration, crowd.longest_step), terrain, crowd);
  }
}

void teleport(Mover& mover, Vec2 to, const Terrain& terrain) {
  mover.body = {to, terrain.ground_height(to)};
  ++mover.teleports;
}

void start_push(Mover& mover, Angle direction, Fixed distance, Ticks duration, const Terrain& terrain) {
  const Body& body = mover.body;
  const Vec2 way = unit_vector(direction);
  Fixed clear = terrain.clear_distance(body.position, way, distance, body.height, body_radius);
  const auto end = [&] { return terrain.pushed_out(body.position + way * clear, body.height); };
  // A push can graze its way into a gap that is too narrow to walk out of, so it must not end there.
  while (clear > Fixed{} && terrain.overlap(end(), body.height) > Fixed{}) {
    clear = std::max(Fixed{}, clear - millimetres(50));
  }
  const Ticks lasts{static_cast<std::int32_t>(std::int64_t{duration.count()} * clear.raw / distance.raw)};
  mover.push = {body.position, end(), mover.now, mover.now + lasts};
}

Footing footing_of(const Body& body, const Terrain& terrain) {
  if (body.rise > Fixed{}) return Footing::climb;
  const Fixed ground = terrain.ground_height(body.position);
  if (!is_grounded(body, ground)) return Footing::fall;
  return ground < Fixed{} ? Footing::swim : Footing::walk;
}

Fixed speed_on(Footing footing, Fixed speed) {
  return footing == Footing::swim ? speed.scaled(3, 5) : speed;
}

Angle turned(Angle facing, Angle toward, Ticks duration) {
  const int most = turn_steps_per_tick * duration.count();
  return Angle::wrapped(facing.steps + std::clamp(shortest_arc(facing, toward), -most, most));
}

}  // namespace forestep::sim
