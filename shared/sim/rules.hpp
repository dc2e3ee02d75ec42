#pragma once

// The data that a match is played by. shared/content makes it from text, and has checked every range.

#include "shared/sim/navigation.hpp"
#include "shared/sim/path_finding.hpp"
#include "shared/sim/terrain.hpp"
#include "shared/sim/unit_rules.hpp"

namespace forestep::sim {

/// Blue starts in the south-west and orange in the north-east. Monsters are neutral, and so is everybody on a
/// map without teams.
enum class Team : std::uint8_t { blue, orange, neutral };

constexpr std::size_t index_of(Team team) {
  return static_cast<std::size_t>(team);
}

constexpr Team opponent_of(Team team) {
  return team == Team::blue ? Team::orange : Team::blue;
}

using forestep::index_of;

struct PatrolRules {
  Fixed speed;
  std::vector<Vec2> route;  ///< a loop: the last point is the first again
};

struct CourierRules {
  Fixed speed;
  std::vector<Vec2> stops;
};

struct Lane {
  Lane(std::string called, std::vector<Vec2> points) : name(std::move(called)), route(std::move(points)) {
    for (std::size_t leg = 1; leg < route.size(); ++leg)
      leg_lengths.push_back(length(route[leg] - route[leg - 1]));
  }

  std::string name;
  std::vector<Vec2> route;  ///< from blue's core to orange's
  std::vector<Fixed> leg_lengths;
};

/// Where a tower or a core stands.
struct Site {
  std::uint8_t type = 0;  ///< an index into the rules' creatures
  Team team = Team::blue;
  Vec2 position;
  std::optional<std::uint8_t> lane;  ///< of a tower
  std::vector<std::uint8_t> guards;  ///< it cannot be hurt until one of these sites has fallen
};

struct Camp {
  Vec2 position;
  std::vector<std::uint8_t> types;
  Ticks first{0};
  Ticks respawn{0};
};

/// What a map with teams has.
struct Battle {
  std::array<Vec2, 2> fountains;
  Fixed fountain_radius;
  std::vector<Lane> lanes;
  std::vector<Site> sites;  ///< the world's first creatures are these, in this order, standing or fallen
  std::vector<Camp> camps;
  std::vector<Shape> brush;
  std::vector<Shape> river;

  std::vector<std::uint8_t> wave;  ///< its minions, in marching order
  std::uint8_t siege = 0;          ///< one more minion...
  int siege_every = 1;             ///< ...in every so many waves
  Ticks first_wave{0};
  Ticks wave_interval{0};
  std::int32_t breach_pct =
      0;  ///< minions are this much stronger in a lane where the enemy has no tower left

  std::int32_t start_gold = 0;
  std::int32_t start_level = 1;
  std::int32_t gold_per_second = 0;
  std::int32_t experience_per_second = 0;
  Ticks respawn{0};
  Ticks respawn_per_level{0};
  Ticks recall{0};
  Ticks surrender_from{0};
};

// Of the view delay that a host lets the logic make up for:
inline constexpr std::chrono::milliseconds usual_compensation_cap{200};
inline constexpr std::chrono::milliseconds highest_compensation_cap{400};

// Of the grace, which is how far a host lets a late command be back-dated:
inline constexpr std::chrono::milliseconds usual_grace{1500};
inline constexpr std::chrono::milliseconds usual_grace_near_enemies{200};
inline constexpr std::chrono::milliseconds longest_grace{3000};

struct FrameEnd;

struct Rules {
  std::uint32_t version = current_rules_version;
  Ticks max_compensation{0};    ///< the most view delay that a cast is compensated for
  Ticks grace{0};               ///< 0 turns back-dating off
  Ticks grace_near_enemies{0};  ///< no longer than `grace`
  std::string map_name;
  Terrain terrain;           ///< its last walls are the bodies of the sites, whose rubble still blocks
  std::vector<Vec2> starts;  ///< one for each seat; with teams, blue's and then orange's
  std::vector<PatrolRules> patrols;
  std::vector<CourierRules> couriers;
  PathFinder path_finder;

  std::size_t team_size = 0;  ///< 0 on a map without teams, where nobody is hurt
  Battle battle;
  Navigation navigation;

  std::vector<UnitRules> heroes;
  std::vector<UnitRules> creatures;
  std::vector<ItemRules> items;
  std::vector<StatusRules> statuses;
  std::vector<SkillRules> skills;    ///< of statuses and their triggers
  std::vector<std::uint8_t> spells;  ///< statuses, of which each hero has one

  /// Lets bots and creatures give their orders, on a map with teams. It is shared/ai's, which builds on this
  /// folder.
  void (*run_ai)(FrameEnd& end) = nullptr;

  [[nodiscard]] bool has(Change change) const { return has_change(version, change); }
};

}  // namespace forestep::sim
