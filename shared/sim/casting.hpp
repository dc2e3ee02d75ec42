#pragma once

#include "shared/protocol/command.hpp"
#include "shared/sim/movement.hpp"
#include "shared/sim/rules.hpp"

namespace forestep::sim {

/// Gives a hero an order at its present moment. False if it is a cast that must be refused: the skill is
/// cooling down, or the hero is locked or winding up. The stick is always taken, and acts when it may.
bool obey(Mover& mover, const protocol::Order& order, const HeroRules& hero, const Terrain& terrain);

}  // namespace forestep::sim
