#pragma once

#include <algorithm>
#include <vector>

#include "shared/sim/unit.hpp"

namespace forestep::sim {

struct World;

/// The living units, sorted by the square of the map that they stood in when it was filled. It offers them in
/// the order of the squares, so a rule that picks one of them must settle a tie by id.
class UnitGrid {
 public:
  /// What most questions need, packed close.
  struct Entry {
    Vec2 position;
    Fixed radius;
    Fixed sight;
    Team team = Team::neutral;
    Kind kind = Kind::hero;
    const Unit* unit = nullptr;  ///< good until a creature is added or removed
  };

  void fill(const World& world, const Rules& rules);

  /// Asks about every unit within `reach` of the place, and some beyond it, until the answer is true.
  bool any_near(Vec2 place, Fixed reach, auto&& test) const {
    const int west = column_of(place.x - reach);
    const int east = column_of(place.x + reach);
    const int north = row_of(place.y + reach);
    for (int row = row_of(place.y - reach); row <= north; ++row) {
      const std::uint32_t end = starts_[row * columns_ + east + 1];
      for (std::uint32_t index = starts_[row * columns_ + west]; index < end; ++index) {
        if (test(entries_[index])) return true;
      }
    }
    return false;
  }

  void for_each_near(Vec2 place, Fixed reach, auto&& visit) const {
    any_near(place, reach, [&](const Entry& entry) {
      visit(entry);
      return false;
    });
  }

  // Of all the units in it:
  [[nodiscard]] Fixed widest_radius() const { return widest_radius_; }
  [[nodiscard]] Fixed longest_sight() const { return longest_sight_; }

 private:
  static constexpr int square_bits = 23;  ///< 8 m

  [[nodiscard]] int column_of(Fixed x) const {
    return std::clamp((x + half_size_.x).raw >> square_bits, 0, columns_ - 1);
  }
  [[nodiscard]] int row_of(Fixed y) const {
    return std::clamp((y + half_size_.y).raw >> square_bits, 0, rows_ - 1);
  }
  [[nodiscard]] int square_of(Vec2 place) const { return row_of(place.y) * columns_ + column_of(place.x); }

  Vec2 half_size_;
  int columns_ = 1;
  int rows_ = 1;
  Fixed widest_radius_;
  Fixed longest_sight_;
  std::vector<std::uint32_t> starts_;  ///< of each square's entries, row by row; and then their end
  std::vector<Entry> entries_;
};

}  // namespace forestep::sim
