#pragma once

#include "shared/sim/world.hpp"

// Whether a shot touches a unit, where that unit was at the shot's time. Its effects land now.

namespace forestep::sim {

/// Over its caster's feet, so a missile clears ledges that are lower.
inline constexpr Fixed flying_height = metres(1);

/// As far back as its trail reaches.
Vec2 position_at(const Unit& unit, Ticks time);

inline Ticks escape_of(const Unit& unit) {
  return unit.kind == Kind::hero ? static_cast<const Hero&>(unit).escaped_at : long_ago;
}

/// Whether the unit passes the test where it was at that time. An escape beats history: a hero who has dashed
/// or blinked since must also pass it where it is now.
bool passes_at(const Unit& unit, Ticks time, auto&& test) {
  return test(position_at(unit, time)) && (escape_of(unit) <= time || test(unit.position()));
}

/// Whether a body is in the disc or the sector.
bool is_covered(Vec2 position, Fixed radius, const Blast& blast, const Rules& rules);

/// Whether a missile at `place` can hurt a body that it overlaps: not one behind its caster, nor one behind a
/// wall.
bool has_clear_line(const Missile& missile, Vec2 place, Vec2 body, const Rules& rules);

struct Touch {
  UnitId victim{};
  Ticks time{0};
  Vec2 position;   ///< of the victim
  Fixed distance;  ///< of that, from where the missile was as the test began
};

/// Whom the missile meets first along both paths, in the stretch of its flight that this frame tests. It
/// passes those that it has pierced.
std::optional<Touch> first_touch(const Missile& missile, const World& world, const Rules& rules);

}  // namespace forestep::sim
