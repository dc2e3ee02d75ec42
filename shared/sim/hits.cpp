#include "shared/sim/hits.hpp"

#include <algorithm>
#include <cstdlib>

#include "shared/sim/targeting.hpp"

namespace forestep::sim {
namespace {

/// The part of a missile's flight that one frame tests.
class Stretch {
 public:
  Stretch(const Missile& missile, Ticks now, const Rules& rules)
      : missile_(missile),
        rules_(rules),
        now_(now),
        // In the frame of its release it also catches up with the logic, through the past.
        start_(missile.origin.released_at > now - frame_length ? missile.flight.start : now - frame_length),
        end_(std::min(now, missile.flight.end)),
        line_{.is_box = false, .a = missile.flight.at(start_), .b = missile.flight.at(end_)} {}

  [[nodiscard]] bool passes_within(Fixed reach, Vec2 place) const {
    return may_touch(line_, place, place, reach) &&
           is_within(place, nearest_on_segment(place, line_.a, line_.b), reach);
  }

  /// `body_at` gives a body's position at a time. `escaped_at` is as in `passes_at`.
  [[nodiscard]] std::optional<Touch> touch(UnitId id, Fixed radius, Ticks escaped_at,
                                           const auto& body_at) const {
    const Fixed reach = missile_.radius(rules_) + radius;
    const auto touch_at = [&](Ticks time) {
      return Touch{id, time, body_at(time), length(body_at(time) - line_.a)};
    };
    if (!rules_.has(Change::compensated_hits))
      return passes_within(reach, body_at(now_)) ? std::optional(touch_at(now_)) : std::nullopt;

    constexpr Fixed widest_detour = metres(3);
    if (!may_touch(line_, body_at(start_), body_at(end_), reach + widest_detour)) return std::nullopt;
    const Ticks first = passes_within(reach, body_at(now_)) ? start_ : std::max(start_, escaped_at);
    for (Ticks time = first; time <= end_; ++time) {
      const Vec2 place = missile_.flight.at(time);
      const Vec2 body = body_at(time);
      if (is_within(place, body, reach) && has_clear_line(missile_, place, body, rules_))
        return touch_at(time);
    }
    return std::nullopt;
  }

 private:
  const Missile& missile_;
  const Rules& rules_;
  Ticks now_;
  Ticks start_;
  Ticks end_;
  Shape line_;
};

}  // namespace

Vec2 position_at(const Unit& unit, Ticks time) {
  const auto on = [&](const auto& trail) {
    return time >= unit.mover.now || trail.count == 0 ? unit.position() : trail.at(unit.mover.now - time);
  };
  return unit.kind == Kind::hero ? on(static_cast<const Hero&>(unit).trail)
                                 : on(static_cast<const Creature&>(unit).trail);
}

bool is_covered(Vec2 position, Fixed radius, const Blast& blast, const Rules& rules) {
  if (!is_within(position, blast.position, blast.radius + radius)) return false;
  if (is_within(position, blast.position, radius)) return true;
  const int off_aim = shortest_arc(blast.direction, angle_of(position - blast.position));
  if (2 * std::abs(off_aim) <= blast.arc_steps) return true;
  const Angle side =
      Angle::wrapped(blast.direction.steps + (off_aim < 0 ? -blast.arc_steps : blast.arc_steps) / 2);
  const Vec2 tip = blast.position + unit_vector(side) * blast.radius;
  return rules.has(Change::cones_touch_bodies) &&
         is_within(position, nearest_on_segment(position, blast.position, tip), radius);
}

bool has_clear_line(const Missile& missile, Vec2 place, Vec2 body, const Rules& rules) {
  if (!rules.has(Change::missiles_need_a_clear_line)) return true;
  if (wide_dot(body - missile.flight.from, unit_vector(missile.direction)) < 0) return false;
  // From a little way back, since a missile that has met a wall may be just inside it.
  const Fixed flown = length(place - missile.flight.from);
  place = place - unit_vector(missile.direction) * std::min(flown, millimetres(20));
  const Fixed gap = length(body - place);
  return rules.terrain.clear_distance(place, normalised(body - place), gap, missile.height + flying_height,
                                      {}) >= gap;
}

std::optional<Touch> first_touch(const Missile& missile, const World& world, const Rules& rules) {
  const Ticks now = world.now();
  const Stretch stretch(missile, now, rules);
  std::optional<Touch> first;
  const auto consider = [&](UnitId id, Fixed radius, Ticks escaped_at, const auto& body_at) {
    const std::optional<Touch> touch = stretch.touch(id, radius, escaped_at, body_at);
    if (!touch || std::ranges::count(missile.pierced, id) > 0) return;
    if (!first || std::pair(touch->time, touch->distance) < std::pair(first->time, first->distance))
      first = touch;
  };
  for_each_living(world, [&](const Unit& unit) {
    if (!can_hurt(missile.origin, unit, world, rules)) return;
    consider(unit.id, rules_of(unit, rules).radius, escape_of(unit),
             [&](Ticks time) { return position_at(unit, time); });
  });
  // Couriers are small enough to pass under a missile. Patrols stop it with their armour.
  for (const Walker& walker : world.walkers) {
    if (!walker.is_patrol) continue;
    consider(walker.id, body_radius, long_ago,
             [&](Ticks time) { return time < now ? walker.trail.at(now - time) : walker.position; });
  }
  return first;
}

}  // namespace forestep::sim
