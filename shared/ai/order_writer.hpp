#pragma once

#include "shared/ai/tactics.hpp"

namespace forestep::ai {

/// A bot's hands. They give as few orders as a person would, and wait for each to act.
class OrderWriter {
 public:
  OrderWriter(const Perception& seen, BotMemory& memory, std::vector<protocol::Order>& orders)
      : seen_(seen), self_(seen.self), memory_(memory), orders_(orders) {}

  /// The ultimate first, and else the skill with the fewest ranks.
  void learn_and_buy();

  /// Carries out the intent in its memory, in each frame. This decides nothing: it is a person holding the
  /// stick and the attack button.
  void follow_intent(bool is_new);

  /// None stops it.
  void steer(std::optional<Angle> way);
  void steer_toward(std::optional<Vec2> goal);

  /// Caught between bodies, it backs out at a slant and tries again.
  bool takes_a_detour();
  bool ends_dithering();

  [[nodiscard]] bool is_awaited(int slot) const { return seen_.now < memory_.awaits_cast_until[slot]; }
  [[nodiscard]] bool is_ready(int slot) const;
  void cast(const protocol::Order& order);

 private:
  void walk(const Unit* target, bool is_new);
  bool cast_intended();
  void ping();

  const Perception& seen_;
  const Hero& self_;
  BotMemory& memory_;
  std::vector<protocol::Order>& orders_;
};

/// `offset` leads from the caster to the place that it aims at.
protocol::Order cast_toward(Vec2 offset, int slot, const SkillRules& skill);

}  // namespace forestep::ai
