#pragma once

// A bot knows no hero by name: it judges each skill by its aim, its reach and its effects.

#include "shared/ai/perception.hpp"

namespace forestep::ai {

enum class Stance : std::uint8_t {
  farm,   ///< the target is a minion or a monster, or there is none
  trade,  ///< it hurts a hero from where it stands
  fight,  ///< it goes after a hero, with all that it has
  flee,   ///< the target is its nearest pursuer, if any
};

struct SkillContext {
  Stance stance = Stance::farm;
  const Unit* target = nullptr;
  std::optional<Angle> way;  ///< that it is walking
};

/// The cast of that skill, if now is a good moment for it.
std::optional<protocol::Order> consider_skill(int slot, const SkillContext& context, const Perception& seen,
                                              Random& random);

}  // namespace forestep::ai
