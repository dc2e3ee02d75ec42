#pragma once

// What a bot does about the units around it.

#include "shared/ai/skill_use.hpp"
#include "shared/ai/strategy.hpp"

namespace forestep::ai {

/// What it wants for the next moment, before that is turned into orders.
struct Decision {
  Stance stance = Stance::farm;
  const Unit* target = nullptr;
  std::optional<Vec2> goal;  ///< none to stand
  bool recalls = false;
};

/// What the tactics of one thought share.
struct Thought {
  Thought(const Perception& perception, BotMemory& remembered);

  [[nodiscard]] bool reaches(const Unit& unit) const;
  [[nodiscard]] std::int32_t blow_on(const Unit& unit) const;

  /// Where it would stand to hit the unit.
  [[nodiscard]] Vec2 stand_for(const Unit& unit) const;
  [[nodiscard]] Decision attack(const Unit& target, Stance stance) const;

  const Perception& seen;
  BotMemory& memory;
  const Hero& self;
  const Hero* threat;            ///< the nearest enemy, if it is near
  const Hero* quarry = nullptr;  ///< the enemy that would fall soonest, counting the walk to it
  int odds_pct;                  ///< against the threat
  Objective objective;
};

// The tactics that bot.cpp chooses among. Those about heroes are in fighting.cpp:
std::optional<Decision> go_home_when_hurt(Thought& thought);
std::optional<Decision> back_off_when_outmatched(Thought& thought);
std::optional<Decision> fight_when_ahead(Thought& thought);
std::optional<Decision> trade_blows(Thought& thought);

/// Steps out of an area, or away from a blade between two shots.
void sidestep(const Thought& thought, Decision& decision);

// Those about its objective are in farming.cpp:
std::optional<Decision> take_last_hit(Thought& thought);
std::optional<Decision> attack_structure(Thought& thought);
std::optional<Decision> attack_monster(Thought& thought);
std::optional<Decision> attack_minions(Thought& thought);
std::optional<Decision> go_to_post(Thought& thought);

}  // namespace forestep::ai
