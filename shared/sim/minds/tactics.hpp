#pragma once

// What a bot does about the units around it.

#include "shared/sim/minds/skill_use.hpp"

namespace forestep::sim {

/// What it wants for the next moment, before that is turned into orders.
struct Wish {
  Stance stance = Stance::farm;
  const Unit* target = nullptr;
  std::optional<Vec2> goal;  ///< none to stand
  bool recalls = false;
};

/// In order: go home when hurt, back off when outmatched, fight when ahead, and else get on with its errand.
Wish choose_wish(const Outlook& outlook, BotMemory& memory);

}  // namespace forestep::sim
