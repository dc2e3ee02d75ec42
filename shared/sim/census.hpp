#pragma once

#include "shared/sim/unit_grid.hpp"

namespace forestep::sim {

/// The living that one team sees, all over the map, each list in the order of ids.
struct Sightings {
  std::vector<const Hero*> allies;
  std::vector<const Hero*> enemies;
  std::vector<const Creature*> own_minions;
  std::vector<const Creature*> enemy_minions;
  std::vector<const Creature*> own_structures;
  std::vector<const Creature*> enemy_structures;
  std::vector<const Creature*> monsters;
  std::vector<const Creature*> own_summons;
  std::vector<const Creature*> enemy_summons;  ///< no summon is among the minions
  int dead_enemies = 0;                        ///< as the scoreboard shows
};

/// What many bots and creatures would each have to search the world for, found once a frame. It points into
/// the world.
struct Census {
  UnitGrid grid;
  std::array<Sightings, 2> seen_by;            ///< by team
  std::vector<const Hero*> aggressors;         ///< who have just hurt a hero
  std::vector<const Creature*> hurt_monsters;  ///< within the last second, the slain too

  /// Fills all but the grid, which other rules need sooner.
  void tally(const World& world);
};

/// The hero's attack on that victim was within the last second.
bool has_just_hurt(const Hero& attacker, const Hero& victim, const World& world);

/// For a bot that thinks outside `run_frame`.
Census census_of(const World& world, const Rules& rules);

}  // namespace forestep::sim
