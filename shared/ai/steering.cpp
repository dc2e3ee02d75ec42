#include "shared/ai/steering.hpp"

#include <algorithm>

namespace forestep::ai {
namespace {

constexpr Fixed look_ahead = millimetres(1800);

Vec2 waypoint_toward(Vec2 from, Vec2 goal, CachedPath& course, Ticks now, const Rules& rules) {
  const bool still_holds = now < course.stale_at && is_within(goal, course.goal, metres(2)) &&
                           !is_within(from, course.waypoint, metres(2));
  if (!still_holds)
    course = {goal, rules.navigation.next_waypoint(rules.terrain, from, goal), now + lasting_ms(1000)};
  return course.waypoint == course.goal ? goal : course.waypoint;
}

/// Bends `way` past the nearest unit that stands on it. Heroes walk through minions.
Vec2 round_standing_units(const Unit& walker, Vec2 way, Fixed distance, Ticks now, const UnitGrid& grid,
                          const Rules& rules) {
  const Vec2 side = across(way, walker.team);
  const Fixed own_radius = rules_of(walker, rules).radius;
  const Unit* blocker = nullptr;
  Fixed nearest = std::min(look_ahead, distance - millimetres(500));
  const auto along = [&](Vec2 axis, const Unit& unit) {
    return Fixed::from_raw(wide_dot(unit.position() - walker.position(), axis) / Fixed::one);
  };
  const auto room_for = [&](const Unit& unit) {
    return own_radius + rules_of(unit, rules).radius + millimetres(100);
  };
  grid.for_each_near(walker.position(), look_ahead, [&](const UnitGrid::Entry& entry) {
    const Unit& unit = *entry.unit;
    if (!is_within(entry.position, walker.position(), look_ahead) || unit.id == walker.id ||
        unit.moved_at == now || is_structure(unit.kind) ||
        (walker.kind == Kind::hero && unit.kind == Kind::minion) || !unit.is_seen_by(walker.team)) {
      return;
    }
    const Fixed ahead = along(way, unit);
    const Fixed aside = along(side, unit);
    const bool is_nearer =
        ahead < nearest || (ahead == nearest && blocker != nullptr && unit.id < blocker->id);
    if (ahead <= Fixed{} || !is_nearer || std::max(aside, -aside) >= room_for(unit)) return;
    nearest = ahead;
    blocker = &unit;
  });
  if (blocker == nullptr) return way;

  // Once it is going round on one side it keeps to it, or two who stand together would send it to and fro.
  const std::optional<Angle> stick = walker.mover.stick;
  const Fixed swerve = Fixed::from_raw(stick ? wide_dot(unit_vector(*stick), side) / Fixed::one : 0);
  const bool is_swerving = std::max(swerve, -swerve) > Fixed::ratio(1, 3);
  const Fixed room = room_for(*blocker);
  const Vec2 passing = side * ((is_swerving ? -swerve : along(side, *blocker)) > Fixed{} ? -room : room);
  const Vec2 offset = blocker->position() - walker.position();
  const auto has_room = [&](Vec2 aside) {
    return rules.terrain.overlap(blocker->position() + aside, {}) == Fixed{};
  };
  if (has_room(passing)) return offset + passing;
  if (has_room(Vec2{} - passing) || !rules.has(Change::walkers_pass_full_gaps)) return offset - passing;
  // It fills a gap, as a turret beside a tower can. So it goes round that too.
  const Vec2 wide = passing.scaled(4, 1);
  return has_room(wide) ? wide : Vec2{} - wide;
}

}  // namespace

LaneView::LaneView(const Lane& lane, Team team)
    : route_(lane.route), leg_lengths_(lane.leg_lengths), is_reversed_(team == Team::orange) {}

LaneView::Spot LaneView::locate(Vec2 position) const {
  std::size_t best_leg = 1;
  Vec2 best = point(0);
  for (std::size_t leg = 1; leg < route_.size(); ++leg) {
    const Vec2 foot = foot_on(leg, position);
    if (wide_dot(position - foot, position - foot) >= wide_dot(position - best, position - best)) continue;
    best = foot;
    best_leg = leg;
  }
  Fixed progress = length(best - point(best_leg - 1));
  for (std::size_t leg = 1; leg < best_leg; ++leg) progress = progress + length_of(leg);
  return {progress, length(position - best)};
}

bool LaneView::passes_within(Fixed distance, Vec2 position) const {
  for (std::size_t leg = 1; leg < route_.size(); ++leg) {
    const Shape line{.is_box = false, .a = point(leg - 1), .b = point(leg)};
    if (may_touch(line, position, position, distance) &&
        length(position - foot_on(leg, position)) <= distance) {
      return true;
    }
  }
  return length(position - point(0)) <= distance;
}

Vec2 LaneView::at(Fixed progress) const {
  progress = std::max(progress, Fixed{});
  for (std::size_t leg = 1; leg < route_.size(); ++leg) {
    const Vec2 span = point(leg) - point(leg - 1);
    const Fixed whole = length_of(leg);
    if (progress < whole) return point(leg - 1) + span.scaled(progress.raw, whole.raw);
    progress = progress - whole;
  }
  return point(route_.size() - 1);
}

Angle heading_for(const Unit& walker, Vec2 goal, CachedPath& course, Ticks now, const UnitGrid& grid,
                  const Rules& rules) {
  const Vec2 leg = waypoint_toward(walker.position(), goal, course, now, rules) - walker.position();
  return angle_of(
      round_standing_units(walker, normalised(leg), length(goal - walker.position()), now, grid, rules));
}

protocol::Order attack_order(const Unit& attacker, const Unit& target) {
  return {protocol::Verb::cast, angle_of(target.position() - attacker.position()), protocol::attack_slot, 0,
          static_cast<std::uint32_t>(target.id)};
}

Fixed attack_range(const Unit& unit, const Rules& rules) {
  return rules_of(unit, rules).skills[protocol::attack_slot].range;
}

}  // namespace forestep::ai
