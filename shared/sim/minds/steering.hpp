#pragma once

// How any mind gets from one place to another, and speaks of places along a lane.

#include "shared/sim/world.hpp"

namespace forestep::sim {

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
  [[nodiscard]] Vec2 at(Fixed progress) const;

 private:
  [[nodiscard]] Vec2 point(std::size_t index) const {
    return route_[is_reversed_ ? route_.size() - 1 - index : index];
  }

  const std::vector<Vec2>& route_;
  bool is_reversed_;
};

/// The way to walk now: round walls, and round the units that it sees standing before it.
Angle heading_for(const Unit& walker, Vec2 goal, Course& course, const World& world, const Rules& rules);

protocol::Order attack_order(const Unit& attacker, const Unit& target);

Fixed attack_range(const Unit& unit, const Rules& rules);

/// The hero's attack on that victim was within the last second.
bool has_just_hurt(const Hero& attacker, const Hero& victim, const World& world);

}  // namespace forestep::sim
