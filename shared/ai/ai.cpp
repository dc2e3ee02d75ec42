#include "shared/ai/ai.hpp"

#include "shared/sim/casting.hpp"
#include "shared/sim/orders.hpp"

namespace forestep::ai {

void run_ai(FrameEnd& end) {
  run_ai_of_versions(end, {end.rules.version, end.rules.version});
}

void run_ai_of_versions(FrameEnd& end, std::array<std::uint32_t, 2> versions) {
  World& world = end.world;
  const Rules& rules = end.rules;
  Census& census = end.report.scratch.census;
  std::vector<protocol::Order>& orders = end.report.scratch.orders;
  std::vector<Unit*>& deciders = end.report.scratch.deciders;
  census.tally(world);
  orders.clear();
  deciders.clear();
  const auto note = [&](Unit& unit) {
    while (deciders.size() < orders.size()) deciders.push_back(&unit);
  };
  for (Hero& hero : world.heroes) {
    if (hero.bot_level == 0) continue;
    think_as_hero(world, rules, census, hero, {hero.bot_level, versions[index_of(hero.team)]},
                  world.frame - 1, hero.memory, orders);
    note(hero);
  }
  for (Creature& creature : world.creatures) {
    if (creature.dead) continue;
    think_as_creature(world, rules, census, creature, creature.memory, orders);
    note(creature);
  }
  for (std::size_t index = 0; index < orders.size(); ++index) {
    Unit& unit = *deciders[index];
    if (unit.kind == Kind::hero) {
      give_order(static_cast<Hero&>(unit), orders[index], end);
    } else {
      obey(unit.mover, orders[index], rules_of(unit, rules), rules, rules.terrain);
    }
  }
}

void think_as_hero(const World& world, const Rules& rules, const Hero& hero, BotType type,
                   FrameNumber last_asked, BotMemory& memory, std::vector<protocol::Order>& orders) {
  think_as_hero(world, rules, census_of(world, rules), hero, type, last_asked, memory, orders);
}

}  // namespace forestep::ai
