#pragma once

#include "shared/sim/unit.hpp"

// What a cast puts into the world. Its caster saw the others a view delay in the past, so a shot runs that
// far ahead, up to the match's cap: the times in it are those at which the victims are tested, and the first
// may lie before its release.

namespace forestep::sim {

/// What flies, or sweeps along a dash.
struct Missile {
  UnitId id{};
  Origin origin;
  Angle direction;
  Fixed height;  ///< of the caster's feet
  Segment flight;
  std::optional<UnitId> target;  ///< that it homes in on
  std::vector<UnitId> pierced;
  std::optional<std::uint8_t> area;  ///< the index of the skill's area, if it is one that sweeps

  [[nodiscard]] Fixed radius(const Rules& rules) const {
    return area ? origin.skill(rules).areas[*area].radius : origin.skill(rules).missile->radius;
  }
  [[nodiscard]] bool pierces(const Rules& rules) const {
    return area || origin.skill(rules).missile->pierces;
  }

  static void fields(auto& self, auto&& visit) {
    visit("id", self.id);
    visit("origin", self.origin);
    visit("direction", self.direction);
    visit("height", self.height);
    visit("flight", self.flight);
    visit("target", self.target);
    visit("pierced", self.pierced);
    visit("area", self.area, Change::compensated_hits);
  }
};

/// Ground that a skill will strike, once or again and again.
struct Area {
  Origin origin;
  std::uint8_t index = 0;  ///< into the skill's areas
  Vec2 position;
  Angle direction;
  Ticks next_pulse{0};
  std::int32_t pulses_done = 0;

  static void fields(auto& self, auto&& visit) {
    visit("origin", self.origin);
    visit("index", self.index);
    visit("position", self.position);
    visit("direction", self.direction);
    visit("next_pulse", self.next_pulse);
    visit("pulses_done", self.pulses_done);
  }
};

Origin origin_of(const Unit& caster, const Cast& cast);

/// Adds the missiles, which have no ids yet, and the areas of a cast that has been released. Prediction asks
/// it too. `target` is where the target of a targeted skill was seen.
void add_shots(const Origin& origin, const Unit& caster, const Cast& cast, std::optional<Vec2> target,
               const Rules& rules, std::vector<Missile>& missiles, std::vector<Area>& areas);

}  // namespace forestep::sim
