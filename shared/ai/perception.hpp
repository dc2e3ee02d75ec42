#pragma once

// What a bot knows as it thinks. Enemies and monsters reach its behaviours only through here.

#include "shared/ai/ai.hpp"
#include "shared/ai/steering.hpp"

namespace forestep::ai {

/// What sets the three levels apart. None has better stats or sight.
struct Difficulty {
  FrameNumber frames_per_thought = 0;  ///< also its reaction time
  int skill_chance_pct = 0;            ///< in each thought, that it considers its skills
  int lead_pct = 0;                    ///< of the way that a target will have walked
  int aim_error_steps = 0;
  int retreat_health_pct = 0;
  bool times_last_hits = false;
  bool farms_with_skills = false;
  bool weighs_odds = false;  ///< it backs off from a fight that it would lose
  bool dodges = false;       ///< steps out of areas, and away from a blade between shots
  Ticks groups_from{0};
  Ticks hunts_from{0};  ///< the large monster
};

const Difficulty& difficulty_of(BotType type);

inline int health_pct(const Unit& unit) {
  return static_cast<int>(std::int64_t{unit.health} * 100 / unit.stats[Stat::health]);
}

/// With less, a hero is not sent anywhere.
inline constexpr int fit_health_pct = 40;

inline bool is_fit(const Hero& hero) {
  return health_pct(hero) >= fit_health_pct;
}

std::ptrdiff_t count_near(const auto& units, Vec2 place, Fixed distance) {
  return std::ranges::count_if(
      units, [&](const Unit* unit) { return is_within(unit->position(), place, distance); });
}

/// Between two as near, the one with the lower id.
bool is_nearer(const Unit& unit, const Unit& than, Vec2 place);

struct Perception {
  Perception(const World& current, const Rules& played_by, const Census& census, const Hero& hero,
             BotType type, const EnemyGroup& remembered);

  [[nodiscard]] bool has(Change change) const { return has_change(version, change); }

  [[nodiscard]] bool is_near(const Unit& unit, Fixed distance) const {
    return is_within(self.position(), unit.position(), distance);
  }
  [[nodiscard]] Fixed distance_to(const Unit& unit) const {
    return length(unit.position() - self.position());
  }
  [[nodiscard]] Vec2 fountain() const { return rules.battle.fountains[index_of(self.team)]; }
  [[nodiscard]] bool is_at_home() const { return is_within(self.position(), fountain(), metres(10)); }
  [[nodiscard]] const Hero* nearest_enemy(Fixed within) const;

  /// The enemy heroes that are that near: those in view, or the group that was there a moment ago.
  [[nodiscard]] std::ptrdiff_t enemies_near(Vec2 place, Fixed distance) const;

  /// What it should remember from now on.
  [[nodiscard]] EnemyGroup group_now() const;

  /// Where the unit will be after that time, if it goes on as it is going.
  [[nodiscard]] Vec2 ahead(const Unit& unit, Ticks time) const;

  /// The enemy tower or core that could shoot the bot there, give or take a step.
  [[nodiscard]] const Creature* tower_over(Vec2 place) const;

  /// Likewise, unless it is busy with minions that will last a while.
  [[nodiscard]] const Creature* tower_to_fear(Vec2 place) const;

  /// The strength of the allies about that place, as a percentage of the enemies'.
  [[nodiscard]] int odds_pct(Vec2 place) const;

  const World& world;
  const Rules& rules;
  const UnitGrid& grid;  ///< for steering, which minds what is seen
  const Hero& self;
  std::uint32_t version;  ///< of the rules whose bot it is
  const Difficulty& difficulty;
  Ticks now;
  Ticks reaction;  ///< from a thought to its first order
  const EnemyGroup& group;
  Fixed range;  ///< of its attack

  // The living that its team sees, all over the map:
  std::span<const Hero* const> allies;  ///< with itself
  std::span<const Hero* const> enemies;
  std::span<const Creature* const> own_minions;
  std::span<const Creature* const> enemy_minions;
  std::span<const Creature* const> own_structures;
  std::span<const Creature* const> enemy_structures;
  std::span<const Creature* const> monsters;
  std::span<const Creature* const> own_summons;
  std::span<const Creature* const> enemy_summons;
  int dead_enemies = 0;  ///< as the scoreboard shows
};

}  // namespace forestep::ai
