#include "shared/sim/unit_grid.hpp"

#include <numeric>

#include "shared/sim/world.hpp"

namespace forestep::sim {

void UnitGrid::fill(const World& world, const Rules& rules) {
  half_size_ = rules.terrain.half_size;
  columns_ = (half_size_.x.raw >> (square_bits - 1)) + 1;
  rows_ = (half_size_.y.raw >> (square_bits - 1)) + 1;
  widest_radius_ = longest_sight_ = {};

  // A counting sort: each square learns where it ends, and is filled from there back to its start.
  starts_.assign(columns_ * rows_ + 1, 0);
  for_each_living(world, [&](const Unit& unit) { ++starts_[square_of(unit.position())]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  entries_.resize(starts_.back());
  for_each_living(world, [&](const Unit& unit) {
    const UnitRules& type = rules_of(unit, rules);
    entries_[--starts_[square_of(unit.position())]] = {unit.position(), type.radius, type.sight,
                                                       unit.team,       unit.kind,   &unit};
    widest_radius_ = std::max(widest_radius_, type.radius);
    longest_sight_ = std::max(longest_sight_, type.sight);
  });
}

}  // namespace forestep::sim
