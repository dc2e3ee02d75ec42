#pragma once

// Levels, skill ranks, and the stats that follow from them, from items and from statuses.

#include "shared/sim/shop.hpp"
#include "shared/sim/world.hpp"

namespace forestep::sim {

inline constexpr int max_level = 15;
inline constexpr int max_cooldown_pct = 40;

/// To go from this level to the next.
constexpr std::int32_t experience_needed(int level) {
  return 100 + 70 * level;
}

constexpr int max_rank(int slot) {
  return slot == protocol::skill_slots - 1 ? 3 : 6;
}

/// Each level brings one point. A skill takes a rank every second level, the ultimate at 4, 8 and 12.
bool can_learn(const Hero& hero, int slot);
bool learn(Hero& hero, int slot, const Rules& rules);

/// Whether the order learns, buys or sells. Casting a skill that has no rank yet spends a point on it.
bool is_upgrade(const protocol::Order& order, const Hero& hero);

/// Carries out such an order, for the world and for prediction. False if it is refused.
bool upgrade(Hero& hero, const protocol::Order& order, const Rules& rules);

void earn(Hero& hero, std::int32_t gold);
void gain_experience(Hero& hero, std::int32_t experience, const Rules& rules, FrameReport& report);

/// With all its stacks.
void give_innate(Hero& hero, std::uint8_t status, const Rules& rules);

/// From its level, its items and its statuses.
void refresh_stats(Hero& hero, const Rules& rules);
/// The same, at little cost where nothing has changed.
void follow_statuses(Hero& hero, const Rules& rules);

/// Sets the stats and all that follows from them. Health that is gained comes filled.
void set_stats(Unit& unit, const Stats& stats, const Rules& rules);

}  // namespace forestep::sim
