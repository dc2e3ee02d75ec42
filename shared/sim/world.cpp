#include "shared/sim/world.hpp"

#include "shared/core/hash.hpp"
#include "shared/sim/casting.hpp"
#include "shared/sim/missiles.hpp"
#include "shared/sim/walkers.hpp"

namespace forestep::sim {

World new_world(const Rules& rules, std::size_t seats, std::uint64_t seed) {
  World world{.random = {seed}};
  for (std::size_t seat = 0; seat < seats; ++seat) {
    const Body body{rules.starts[seat], rules.terrain.ground_height(rules.starts[seat])};
    world.heroes.push_back({static_cast<Seat>(seat), {.body = body, .speed = rules.hero.speed}});
  }
  place_walkers(world, rules);
  return world;
}

void run_frame(World& world, const Rules& rules, const protocol::Frame& frame, FrameReport& report) {
  report.commands.clear();
  report.impacts.clear();
  report.travel = {};
  const auto run_until = [&](Hero& hero, Ticks time) {
    advance(hero.mover, time, rules.terrain, report.travel[index_of(hero.seat)]);
  };

  // Heroes meet only at the end of a frame, so each can be run up to its own next command alone.
  for (const protocol::Command& command : frame.commands) {
    Hero& hero = world.heroes[index_of(command.seat)];
    run_until(hero, world.now() + command.offset);
    const bool obeyed = obey(hero.mover, command.order, rules.hero, rules.terrain);
    hero.has_left = command.order.verb == protocol::Verb::leave;
    report.commands.push_back({command, obeyed, hero.mover});
  }
  ++world.frame;
  for (Hero& hero : world.heroes) run_until(hero, world.now());
  move_walkers(world, rules);
  resolve_missiles(world, rules, report);
  release_missiles(world, rules);
}

std::uint64_t hash_of(const World& world) {
  return hash_bytes(to_bytes(world));
}

}  // namespace forestep::sim
