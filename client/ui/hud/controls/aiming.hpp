#pragma once

// Whom a player means to hit, and where a skill should go. Of the others it knows only what is drawn.

#include "client/ui/hud/match_state.hpp"

namespace forestep::ui {

/// Where the player points, with the mouse or with the right stick.
struct Pointing {
  std::optional<glm::vec2> cursor;  ///< on the ground
  glm::vec2 tilt{0};                ///< full length 1
};

struct TargetSearch {
  int slot = protocol::attack_slot;
  float range_m = 0;  ///< to a unit's edge
  float slack_m = 0;  ///< a unit this much further counts too, if it is pointed at or none is in range
  bool minions_first = false;
  Pointing pointing;
};

/// The unit pointed at; else the weakest hero, minion, structure or monster, in that order; else null.
const view::UnitPicture* find_target(const MatchState& state, const TargetSearch& search);

/// From the hero's middle to the unit's edge.
float gap_to(const MatchState& state, const view::UnitPicture& unit);

/// How far from its caster a skill can do anything.
float reach_of(const sim::SkillRules& skill);

struct Shot {
  glm::vec2 from{0};       ///< where the skill will leave the hero
  glm::vec2 offset{1, 0};  ///< from there to the place aimed at; never zero
  const view::UnitPicture* target = nullptr;
};

/// For a tap: at where the best enemy will be. A dash or a blink follows the stick.
Shot aim_unaided(const MatchState& state, int slot, glm::vec2 stick, const Pointing& pointing);

/// For a hold: where the player points.
Shot aim_by_hand(const MatchState& state, int slot, glm::vec2 stick, const Pointing& pointing);

protocol::Order cast_order(int slot, const Shot& shot);

/// The skill's range, and the ground that this shot would cover.
void add_aim_shapes(const MatchState& state, int slot, const Shot& shot, glm::vec4 colour,
                    scene::Scene& scene);

}  // namespace forestep::ui
