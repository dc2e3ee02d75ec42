#pragma once

// The data that a match is played by. shared/content makes it from text, and has checked every range.

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "shared/core/match_types.hpp"
#include "shared/protocol/command.hpp"
#include "shared/sim/path_finding.hpp"
#include "shared/sim/terrain.hpp"

namespace forestep::sim {

struct MissileRules {
  Ticks wind_up{0};
  Fixed speed;  ///< metres a second, as are all speeds
  Fixed range;
  Fixed radius;
  Ticks stun{0};
  Fixed knock_back;
  Ticks knock_back_time{0};
};

struct SkillRules {
  std::string name;
  Ticks cooldown{0};
  Ticks lock{0};  ///< for this long the stick does not move the caster
  Fixed dash;     ///< metres along the aim, during the lock
  std::optional<MissileRules> missile;
};

struct HeroRules {
  std::string name;
  Fixed speed;
  std::array<SkillRules, protocol::skill_slots> skills;
};

struct PatrolRules {
  Fixed speed;
  std::vector<Vec2> route;  ///< a loop: the last point is the first again
};

struct CourierRules {
  Fixed speed;
  std::vector<Vec2> stops;
};

struct Rules {
  std::string map_name;
  Terrain terrain;
  std::vector<Vec2> starts;  ///< one for each seat
  std::vector<PatrolRules> patrols;
  std::vector<CourierRules> couriers;
  PathFinder path_finder;
  HeroRules hero;
};

}  // namespace forestep::sim
