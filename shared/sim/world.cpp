#include "shared/sim/world.hpp"

#include <algorithm>

#include "shared/core/hash.hpp"
#include "shared/sim/areas.hpp"
#include "shared/sim/bodies.hpp"
#include "shared/sim/casting.hpp"
#include "shared/sim/deaths.hpp"
#include "shared/sim/minds/minds.hpp"
#include "shared/sim/missiles.hpp"
#include "shared/sim/orders.hpp"
#include "shared/sim/release.hpp"
#include "shared/sim/spawning.hpp"
#include "shared/sim/upkeep.hpp"
#include "shared/sim/vision.hpp"
#include "shared/sim/walkers.hpp"

namespace forestep::sim {
namespace {

void run_until(Unit& unit, Ticks time, Ticks frame_end, const Rules& rules, Travel& travel,
               const Crowd& crowd) {
  const Vec2 before = unit.position();
  advance(unit.mover, time, rules.terrain, travel, crowd);
  if (unit.position() != before) unit.moved_at = frame_end;
}

/// Units meet only at the end of a frame, so each can be run up to its own next command alone.
void move_units(const protocol::Frame& frame, FrameEnd& end) {
  World& world = end.world;
  const Ticks start = world.now();
  const auto run_hero = [&](Hero& hero, Ticks time) {
    run_until(hero, time, start + frame_length, end.rules, end.report.travel[index_of(hero.seat)],
              {world.bodies, hero.id});
  };
  for (const protocol::Command& command : frame.commands) {
    Hero& hero = world.heroes[index_of(command.seat)];
    run_hero(hero, start + command.offset);
    const bool obeyed = give_order(hero, command.order, end);
    end.report.commands.push_back({command, obeyed, hero.mover});
  }
  ++world.frame;
  for (Hero& hero : world.heroes) run_hero(hero, world.now());
  // Nobody predicts a creature, and none is fast: one step a frame will do.
  Travel unused;
  for (Creature& creature : world.creatures) {
    run_until(creature, world.now(), world.now(), end.rules, unused = {}, {.longest_step = frame_length});
  }
  move_walkers(world, end.rules);
}

/// All decide on the same world before any acts, so that no seat thinks later than another.
void let_minds_decide(FrameEnd& end) {
  World& world = end.world;
  std::vector<protocol::Order> orders;
  std::vector<std::pair<Unit*, protocol::Order>> decided;
  const auto note = [&](Unit& unit) {
    for (const protocol::Order& order : orders) decided.emplace_back(&unit, order);
    orders.clear();
  };
  for (Hero& hero : world.heroes) {
    if (hero.bot_level == 0) continue;
    think_as_hero(world, end.rules, hero, hero.bot_level, hero.memory, orders);
    note(hero);
  }
  for (Creature& creature : world.creatures) {
    if (creature.dead) continue;
    think_as_creature(world, end.rules, creature, creature.memory, orders);
    note(creature);
  }
  for (const auto& [unit, order] : decided) {
    if (unit->kind == Kind::hero) {
      give_order(static_cast<Hero&>(*unit), order, end);
    } else {
      obey(unit->mover, order, rules_of(*unit, end.rules), end.rules.terrain);
    }
  }
}

}  // namespace

const Unit* World::find(UnitId id) const {
  const auto index = static_cast<std::size_t>(id);
  if (is_hero(id)) return index < heroes.size() ? &heroes[index] : nullptr;
  const auto found = std::ranges::lower_bound(creatures, id, {}, &Unit::id);
  return found != creatures.end() && found->id == id ? &*found : nullptr;
}

void run_frame(World& world, const Rules& rules, const protocol::Frame& frame, FrameReport& report) {
  report.commands.clear();
  report.impacts.clear();
  report.blasts.clear();
  report.events.clear();
  report.travel = {};
  FrameEnd end{world, rules, report};

  move_units(frame, end);
  resolve_missiles(end);
  if (!world.winner) release_casts(end);
  pulse_areas(end);
  if (!world.winner) run_upkeep(end);
  if (rules.team_size == 0) return;

  resolve_deaths(end);
  resolve_bodies(world, rules);
  if (!world.winner) spawn_waves_and_camps(world, rules);
  update_vision(world, rules);
  if (!world.winner) let_minds_decide(end);
}

std::uint64_t hash_of(const World& world) {
  Bytes snapshot;
  return hash_of(world, snapshot);
}

std::uint64_t hash_of(const World& world, Bytes& snapshot) {
  snapshot.clear();
  ByteWriter(snapshot).write(world);
  return hash_bytes(snapshot);
}

}  // namespace forestep::sim
