#include "shared/sim/unit_grid.hpp"

#include <numeric>

#include "shared/sim/world.hpp"

namespace forestep::sim {

void UnitGrid::fill(const World& world, const Rules& rules) {
  half_size_ = rules.terrain.half_size;
  columns_ = (half_size_.x.raw >> (square_bits - 1)) + 1;
  rows_ = (half_size_.y.raw >> (square_bits - 1)) + 1;

  // A counting sort: each square learns where it ends, and is filled from there back to its start.
  starts_.assign(columns_ * rows_ + 1, 0);
  for_each_living(world, [&](const Unit& unit) { ++starts_[square_of(unit.position())]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  entries_.resize(starts_.back());
  Fixed widest;
  Fixed longest;
  for_each_living(world, [&](const Unit& unit) {
    const UnitRules& type = rules_of(unit, rules);
    Entry& entry = entries_[--starts_[square_of(unit.position())]];
    entry.position = unit.position();
    entry.radius = type.radius;
    entry.sight = type.sight;
    entry.team = unit.team;
    entry.kind = unit.kind;
    entry.unit = &unit;
    widest = std::max(widest, type.radius);
    longest = std::max(longest, type.sight);
  });
  widest_radius_ = widest;
  longest_sight_ = longest;
}

}  // namespace forestep::sim
