#pragma once

// How a bot or a creature gets from one place to another, and speaks of places along a lane.

#include "shared/sim/world.hpp"

namespace forestep::ai {

using namespace sim;  // all of this folder is about the world

constexpr Ticks lasting_ms(int count) {
  return Ticks{count * ticks_per_second / 1000};
}

/// Blue's left and orange's right, so that on a mirrored map they settle a tie alike.
constexpr Vec2 across(Vec2 way, Team team) {
  return team == Team::orange ? Vec2{way.y, -way.x} : Vec2{-way.y, way.x};
}

/// A lane as one team walks it. Progress is measured along it from that team's core.
class LaneView {
 public:
  LaneView(const Lane& lane, Team team);

  struct Spot {
    Fixed progress;
    Fixed aside;
  };
  [[nodiscard]] Spot locate(Vec2 position) const;
  /// Whether `locate` would find it no further aside than this.
  [[nodiscard]] bool passes_within(Fixed distance, Vec2 position) const;
  [[nodiscard]] Vec2 at(Fixed progress) const;

 private:
  [[nodiscard]] Vec2 point(std::size_t index) const {
    return route_[is_reversed_ ? route_.size() - 1 - index : index];
  }

  /// Legs count from 1: each ends at the point of its number.
  [[nodiscard]] Fixed length_of(std::size_t leg) const {
    return leg_lengths_[is_reversed_ ? leg_lengths_.size() - leg : leg - 1];
  }
  [[nodiscard]] Vec2 foot_on(std::size_t leg, Vec2 position) const {
    return nearest_on_segment(position, point(leg - 1), point(leg), length_of(leg));
  }

  std::span<const Vec2> route_;
  std::span<const Fixed> leg_lengths_;
  bool is_reversed_;
};

/// The way to walk now: round walls, and round the units that it sees standing before it.
Angle heading_for(const Unit& walker, Vec2 goal, CachedPath& course, Ticks now, const UnitGrid& grid,
                  const Rules& rules);

protocol::Order attack_order(const Unit& attacker, const Unit& target);

Fixed attack_range(const Unit& unit, const Rules& rules);

}  // namespace forestep::ai
