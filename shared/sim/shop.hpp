#pragma once

#include "shared/sim/unit.hpp"

// Buying, selling and undoing. The shop is open everywhere, and to the dead.
namespace forestep::sim {

inline constexpr int resale_pct = 60;
inline constexpr Ticks undo_time = std::chrono::seconds{15};

/// What the hero would pay: the price, less that of the parts which it holds and would give up.
std::int32_t cost_of(const Hero& hero, std::size_t item, const Rules& rules);
/// Gold apart. A hero carries one of each item at most, and one that is used.
bool has_room_for(const Hero& hero, std::size_t item, const Rules& rules);
bool can_buy(const Hero& hero, std::size_t item, const Rules& rules);
bool buy(Hero& hero, std::size_t item, const Rules& rules);
bool sell(Hero& hero, std::size_t place, const Rules& rules);

/// The last purchase or sale can be undone for a short time, unless the hero has since fought another, or
/// used an item.
bool can_undo(const Hero& hero);
bool undo(Hero& hero, const Rules& rules);

/// Whether the hero holds the item, or one that was made of it.
bool has_had(const Hero& hero, std::size_t item, const Rules& rules);
/// The first item of that build which the hero lacks and has room for; or while it cannot pay for that, a
/// part.
std::optional<std::uint8_t> suggested_item(const Hero& hero, const Rules& rules, std::size_t build);
inline std::optional<std::uint8_t> suggested_item(const Hero& hero, const Rules& rules) {
  return suggested_item(hero, rules, hero.build);
}

}  // namespace forestep::sim
