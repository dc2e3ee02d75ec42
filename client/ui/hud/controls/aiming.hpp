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
  bool spares_monsters = false;
};

/// The unit pointed at; else the weakest hero, minion, structure or monster, in that order; else null.
const view::UnitPicture* find_target(const MatchState& state, const TargetSearch& search);

/// The enemy whose body is drawn over this place on the ground, if any.
const view::UnitPicture* enemy_under(const MatchState& state, glm::vec2 cursor);

/// Null unless it is in the picture, and can fight.
const view::UnitPicture* unit_in(const MatchState& state, sim::UnitId id);

/// The hero after all that has been sent.
const sim::Mover& mover_of(const MatchState& state);
/// What the slot would cast now: a second cast, say, as soon as the first has been sent.
const sim::SkillRules& skill_in(const MatchState& state, int slot);

/// A press acts in the next picture, which will follow about as soon as this one did.
Duration until_press_acts(const MatchState& state);
/// The units nearby that the hero would walk round.
std::vector<sim::Obstacle> standing_bodies(const MatchState& state);
sim::Mover mover_as_press_acts(const MatchState& state, std::span<const sim::Obstacle> bodies);

/// A little short, because the logic's places differ a little from the drawn ones.
float attack_range_of(const MatchState& state);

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
