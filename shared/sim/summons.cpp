#include "shared/sim/summons.hpp"

#include "shared/sim/spawning.hpp"

namespace forestep::sim {

void spawn_summons(FrameEnd& end) {
  World& world = end.world;
  for (const Summoning& called : end.report.scratch.summonings) {
    const Hero& owner = world.heroes[index_of(called.owner)];
    const auto is_owned = [&](const Creature& creature) {
      return creature.summon && creature.summon->owner == called.owner;
    };
    const auto is_kept = [&](const Creature& creature) {
      return is_owned(creature) && !creature.dead && world.now() < creature.summon->until;
    };
    // The dead still lie in the world for a while.
    if (std::ranges::count_if(world.creatures, is_owned) >= 2 * max_summons) continue;
    if (std::ranges::count_if(world.creatures, is_kept) >= max_summons)
      std::ranges::find_if(world.creatures, is_kept)->summon->until = world.now();
    const Vec2 place = end.rules.terrain.pushed_out(called.place, {});
    // A place aimed deep into a wall has no way out.
    const bool is_free = end.rules.terrain.overlap(place, {}) == Fixed{};
    spawn(world, end.rules, called.type, owner.team, is_free ? place : owner.position(), 0).summon =
        Summon{called.owner, world.now() + called.lasts};
  }
  end.report.scratch.summonings.clear();
}

void dismiss_summons(World& world) {
  for (Creature& creature : world.creatures) {
    if (!creature.summon || creature.health == 0) continue;
    if (world.now() < creature.summon->until && !world.heroes[index_of(creature.summon->owner)].dead)
      continue;
    creature.summon->until = std::min(creature.summon->until, world.now());
    creature.health = 0;
    creature.hurt_by = creature.id;
    creature.hurt_at = world.now();
  }
}

}  // namespace forestep::sim
