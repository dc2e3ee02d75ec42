#include "shared/sim/spawning.hpp"

#include <bitset>

#include "shared/sim/progress.hpp"

namespace forestep::sim {
namespace {

constexpr int frames_between_minions = 9;

/// Wide enough that a hero in the middle of three can walk out.
constexpr Fixed camp_radius = millimetres(1400);

bool is_breached(std::size_t lane, Team defender, const World& world, const Battle& battle) {
  for (std::size_t site = 0; site < battle.sites.size(); ++site) {
    if (battle.sites[site].lane == lane && battle.sites[site].team == defender && !world.creatures[site].dead)
      return false;
  }
  return true;
}

bool is_full(std::size_t lane, Team team, const World& world) {
  return std::ranges::count_if(world.creatures, [&](const Creature& creature) {
           return creature.kind == Kind::minion && !creature.summon && creature.team == team &&
                  creature.place == lane;
         }) >= max_minions_in_a_lane;
}

void send_minion(World& world, const Rules& rules, std::uint8_t type, bool blue_first) {
  const Battle& battle = rules.battle;
  for (std::size_t lane = 0; lane < battle.lanes.size(); ++lane) {
    const std::vector<Vec2>& route = battle.lanes[lane].route;
    for (const Team team : {blue_first ? Team::blue : Team::orange, blue_first ? Team::orange : Team::blue}) {
      if (rules.has(Change::bounded_worlds) && is_full(lane, team, world)) continue;
      const Vec2 core = team == Team::blue ? route.front() : route.back();
      const Vec2 onward = team == Team::blue ? route[1] : route[route.size() - 2];
      const Vec2 gate = rules.terrain.pushed_out(core + normalised(onward - core) * metres(3), {});
      spawn(world, rules, type, team, gate, lane,
            is_breached(lane, opponent_of(team), world, battle) ? battle.breach_pct : 0);
    }
  }
}

void send_wave(World& world, const Rules& rules) {
  const Battle& battle = rules.battle;
  if (world.now() < battle.first_wave) return;
  const auto since_first = (world.now() - battle.first_wave) / frame_length;
  const auto interval = battle.wave_interval / frame_length;
  if (since_first % interval % frames_between_minions != 0) return;
  const auto wave = since_first / interval;
  const auto in_line = static_cast<std::size_t>(since_first % interval / frames_between_minions);
  const bool has_siege = (wave + 1) % battle.siege_every == 0;
  // Ties go to the lower id, so the teams take turns at having it.
  if (in_line < battle.wave.size()) send_minion(world, rules, battle.wave[in_line], wave % 2 == 0);
  if (in_line == battle.wave.size() && has_siege) send_minion(world, rules, battle.siege, wave / 2 % 2 == 0);
}

void refill_camp(World& world, const Rules& rules, std::size_t index, bool is_inhabited) {
  const Camp& camp = rules.battle.camps[index];
  Ticks& returns_at = world.camps_return_at[index];
  if (returns_at == never && !is_inhabited) returns_at = world.now() + camp.respawn;
  if (world.now() < returns_at) return;
  returns_at = never;
  const auto count = static_cast<int>(camp.types.size());
  const Angle to_middle = angle_of(Vec2{} - camp.position);
  for (int member = 0; member < count; ++member) {
    const Vec2 aside = unit_vector(Angle::wrapped(to_middle.steps + member * Angle::per_turn / count));
    const Vec2 position =
        rules.terrain.pushed_out(camp.position + aside * (count > 1 ? camp_radius : Fixed{}), {});
    spawn(world, rules, camp.types[member], Team::neutral, position, index);
  }
}

}  // namespace

Creature& spawn(World& world, const Rules& rules, std::uint8_t type, Team team, Vec2 position,
                std::size_t place, int bonus_pct) {
  const UnitRules& kind = rules.creatures[type];
  const Angle facing = angle_of(Vec2{} - position);
  Creature& creature = world.creatures.emplace_back(Creature{{world.new_id(), type, kind.kind, team}});
  creature.place = static_cast<std::uint8_t>(place);
  creature.mover = {.now = world.now(),
                    .body = {position, rules.terrain.ground_height(position)},
                    .facing = facing,
                    .heading = facing,
                    .ready_at = {never, never, never, world.now(), never, never, never},
                    .home = position};
  Stats stats = kind.stats;
  stats.add(kind.growth, world.now() / Ticks{60 * ticks_per_second});
  for (const Stat stat : {Stat::health, Stat::attack}) stats[stat] += stats[stat] * bonus_pct / 100;
  set_stats(creature, stats, rules);
  return creature;
}

void raise_structures(World& world, const Rules& rules) {
  const Battle& battle = rules.battle;
  for (std::size_t site = 0; site < battle.sites.size(); ++site) {
    spawn(world, rules, battle.sites[site].type, battle.sites[site].team, battle.sites[site].position, site);
  }
  for (const Camp& camp : battle.camps) world.camps_return_at.push_back(camp.first);
}

void spawn_waves_and_camps(FrameEnd& end) {
  World& world = end.world;
  const Rules& rules = end.rules;
  if (world.creatures.size() >= max_creatures) return;
  send_wave(world, rules);
  if (world.frame % frames_per_second != 0) return;
  std::bitset<256> inhabited;  // by place
  for (const Creature& creature : world.creatures) {
    if (creature.kind == Kind::monster && !creature.dead) inhabited.set(creature.place);
  }
  for (std::size_t camp = 0; camp < rules.battle.camps.size(); ++camp)
    refill_camp(world, rules, camp, inhabited[camp]);
}

}  // namespace forestep::sim
