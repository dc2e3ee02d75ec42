#include "shared/sim/minds/minds.hpp"

namespace forestep::sim {

void think_as_hero(const World&, const Rules&, const Hero&, int, BotMemory&, std::vector<protocol::Order>&) {}

void think_as_creature(const World&, const Rules&, const Creature&, CreatureMemory&, std::vector<protocol::Order>&) {}

}  // namespace forestep::sim
