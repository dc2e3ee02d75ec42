#pragma once

// A bot knows no hero, spell or item by name: it judges each skill by its aim, its reach and its effects.

#include "shared/ai/steering.hpp"

namespace forestep::ai {

/// What a skill is good for.
struct SkillTraits {
  SkillTraits(const SkillRules& skill, const Rules& rules);

  // To enemies:
  bool harms = false;
  bool hinders = false;   ///< it slows, moves, stuns, roots or silences
  bool finishes = false;  ///< it does more to the wounded
  bool sweeps = false;    ///< it harms all along its dash
  Fixed harm_radius;
  Ticks delay{0};

  // To its caster, and to allies within `aid_radius`:
  bool heals = false;
  bool shields = false;
  bool hastens = false;
  bool protects = false;     ///< it hides, or makes unstoppable
  bool strengthens = false;  ///< by stats, triggers, a refund or a second cast
  Fixed aid_radius;

  Fixed leap;
  Fixed helper_reach;  ///< of a second cast that it prepares, or of its summon from where that appears

 private:
  void add_harm(const Effects& effects, const Rules& rules);
  void add_aid(const Effects& effects, const Rules& rules);
  void add_gift(const Gift& gift, const Rules& rules);
};

/// What the skill would take off the target's health, if half of an area's pulses hit.
std::int32_t expected_damage(const SkillRules& skill, int slot, const Hero& caster, const Unit& target);

}  // namespace forestep::ai
