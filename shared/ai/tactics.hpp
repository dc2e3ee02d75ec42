#pragma once

// What a bot does about the units around it.

#include "shared/ai/strategy.hpp"

namespace forestep::ai {

enum class Stance : std::uint8_t {
  farm,   ///< the target is a creature, or there is none
  trade,  ///< it hurts a hero from where it stands
  fight,  ///< it goes after a hero, with all that it has
  flee,   ///< the target is its nearest pursuer, if any
};

/// For so long it keeps to a choice to fight.
inline constexpr Ticks commitment = lasting_ms(1800);

/// What it wants for the next moment, before that is turned into orders.
struct Decision {
  Stance stance = Stance::farm;
  const Unit* target = nullptr;
  std::optional<Vec2> goal;  ///< none to stand
  bool recalls = false;
  bool holds_fire = false;
  Fixed stops_within;  ///< as a BotIntent's
};

/// What the tactics of one thought share.
struct Thought {
  Thought(const Perception& perception, BotMemory& remembered);

  [[nodiscard]] bool reaches(const Unit& unit) const;
  [[nodiscard]] std::int32_t blow_on(const Unit& unit) const;

  /// Where it would stand to hit the unit.
  [[nodiscard]] Vec2 stand_for(const Unit& unit) const;
  [[nodiscard]] Decision attack(const Unit& target, Stance stance) const;

  [[nodiscard]] bool defends_core() const;

  /// Whether an enemy whom it outranges is closing in on it.
  [[nodiscard]] bool is_pressed_by(const Hero& enemy) const;

  const Perception& seen;
  BotMemory& memory;
  const Hero& self;
  Vec2 soon;                     ///< where it will be when this thought acts
  const Hero* threat;            ///< the nearest enemy, if it is near
  const Hero* quarry = nullptr;  ///< the enemy that would fall soonest, counting the walk to it
  int odds_pct;                  ///< against the threat
  Objective objective;
};

// The tactics that bot.cpp chooses among. Those about heroes are in fighting.cpp:
std::optional<Decision> keep_recalling(Thought& thought);
std::optional<Decision> go_home_when_hurt(Thought& thought);
std::optional<Decision> back_off_when_outmatched(Thought& thought);
std::optional<Decision> fight_when_ahead(Thought& thought);
std::optional<Decision> trade_blows(Thought& thought);
std::optional<Decision> join_fight(Thought& thought);
std::optional<Decision> keep_clear_of_group(Thought& thought);

/// Steps out of an area or the line of a shot, or gives ground to a blade.
void sidestep(const Thought& thought, Decision& decision);

Decision flee(const Thought& thought);
Decision go_home(const Thought& thought);
bool can_recall(const Perception& seen);
bool is_mobbed(const Thought& thought);

/// False if the quarry is too well sheltered, or too fast.
bool can_get_at(const Hero& quarry, bool is_far_ahead, const Thought& thought);
bool can_finish_quarry(int odds_needed_pct, const Thought& thought);

// Those about its objective are in farming.cpp:
std::optional<Decision> finish_structure(Thought& thought);
std::optional<Decision> kill_besieging_minions(Thought& thought);
std::optional<Decision> take_last_hit(Thought& thought);
std::optional<Decision> attack_structure(Thought& thought);
std::optional<Decision> attack_summon(Thought& thought);
std::optional<Decision> attack_monster(Thought& thought);
std::optional<Decision> attack_minions(Thought& thought);
std::optional<Decision> recall_to_post(Thought& thought);
std::optional<Decision> go_to_post(Thought& thought);

}  // namespace forestep::ai
