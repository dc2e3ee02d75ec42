#include "shared/sim/deaths.hpp"

#include <algorithm>

#include "shared/sim/casting.hpp"
#include "shared/sim/progress.hpp"
#include "shared/sim/statuses.hpp"
#include "shared/sim/triggers.hpp"

namespace forestep::sim {
namespace {

/// Enemy heroes this near a death share its experience, and have some of a minion's gold without the last
/// hit.
constexpr Fixed reward_range = metres(12);
constexpr int bystander_gold_pct = 40;

/// A hero who hurt the victim this recently has the kill or an assist.
constexpr Ticks assist_time = std::chrono::seconds{10};
constexpr Ticks corpse_time = std::chrono::seconds{2};

void pay(Hero& hero, std::int32_t gold, const Unit& victim, FrameEnd& end) {
  if (gold == 0) return;
  earn(hero, gold);
  end.report.events.push_back({EventKind::gold, hero.id, victim.id, gold, 0, victim.position()});
}

bool shares_reward(const Hero& hero, Team team, const Unit& victim) {
  return hero.team == team && !hero.dead && is_within(hero.position(), victim.position(), reward_range);
}

/// Company costs each less than its even share, so that a lane for two is worth holding.
void share_experience(Team team, const Unit& victim, std::int32_t experience, FrameEnd& end) {
  const auto sharers = static_cast<std::int32_t>(std::ranges::count_if(
      end.world.heroes, [&](const Hero& hero) { return shares_reward(hero, team, victim); }));
  for (Hero& hero : end.world.heroes) {
    if (shares_reward(hero, team, victim))
      gain_experience(hero, experience * 2 / (sharers + 1), end.rules, end.report);
  }
}

UnitId reward_for_hero(Hero& victim, FrameEnd& end) {
  const UnitRules& type = rules_of(victim, end.rules);
  const auto took_part = [&](const Hero& hero) {
    const Ticks at = victim.attacked_by_at[index_of(hero.seat)];
    return at > Ticks{0} && end.world.now() - at <= assist_time;
  };
  // When a tower or a minion finishes it, the kill goes to the hero who hurt the victim last.
  Hero* killer = nullptr;
  for (Hero& hero : end.world.heroes) {
    const auto claim = [&](const Hero& of) {
      return std::pair(victim.attacked_by_at[index_of(of.seat)], of.id == victim.hurt_by);
    };
    if (took_part(hero) && (killer == nullptr || claim(hero) > claim(*killer))) killer = &hero;
  }
  for (Hero& hero : end.world.heroes) {
    if (!took_part(hero)) continue;
    ++(&hero == killer ? hero.score.kills : hero.score.assists);
    note_moment(Moment::kill, hero, victim.id, end);
    pay(hero, &hero == killer ? type.gold : type.gold * bystander_gold_pct / 100, victim, end);
  }
  share_experience(opponent_of(victim.team), victim, type.experience * victim.level, end);
  return killer != nullptr ? killer->id : victim.hurt_by;
}

void reward_for_creature(const Creature& victim, FrameEnd& end) {
  const UnitRules& type = rules_of(victim, end.rules);
  const Unit* slayer = end.world.find(victim.hurt_by);
  if (victim.team == Team::neutral && slayer == nullptr) return;
  const Team team = victim.team == Team::neutral ? slayer->team : opponent_of(victim.team);
  for (Hero& hero : end.world.heroes) {
    if (hero.team != team) continue;
    const bool last_hit = hero.id == victim.hurt_by;
    const bool stood_by = victim.kind == Kind::minion && shares_reward(hero, team, victim);
    pay(hero,
        type.team_gold + (last_hit   ? type.gold
                          : stood_by ? type.gold * bystander_gold_pct / 100
                                     : 0),
        victim, end);
    if (last_hit && !is_structure(victim.kind)) ++hero.score.last_hits;
    if (last_hit) note_moment(Moment::kill, hero, victim.id, end);
    if (type.empowers > Ticks{0}) hero.empowered_until = end.world.now() + type.empowers;
  }
  share_experience(team, victim, type.experience, end);
}

void fall(Unit& unit, Ticks until, FrameEnd& end) {
  unit.dead = true;
  unit.shield = 0;
  Mover& mover = unit.mover;
  // A structure stands inside its own wall, and must not be pushed out of that.
  if (is_structure(unit.kind)) {
    mover.cast = {};
  } else {
    interrupt(mover, end.rules.terrain);
  }
  mover.slow = mover.haste = {};
  mover.stunned_until = mover.rooted_until = {};
  remove_statuses(mover, [&](const Status& status) { return !end.rules.statuses[status.type].is_innate; });
  mover.dead_until = until;
}

void resolve_hero(Hero& hero, FrameEnd& end) {
  const Ticks now = end.world.now();
  if (hero.dead && now >= hero.mover.dead_until) {
    hero.dead = false;
    hero.health = hero.stats[Stat::health];
  } else if (!hero.dead && hero.health == 0) {
    const Battle& battle = end.rules.battle;
    const Ticks wait = battle.respawn + battle.respawn_per_level * (hero.level - 1);
    fall(hero, now + (wait / frame_length + 1) * frame_length, end);
    hero.mover.goes_home_at = hero.mover.dead_until;
    ++hero.score.deaths;
    end.report.add(EventKind::death, hero, reward_for_hero(hero, end));
    hero.attacked_by_at = {};
  }
}

}  // namespace

void resolve_deaths(FrameEnd& end) {
  World& world = end.world;
  for (Hero& hero : world.heroes) resolve_hero(hero, end);
  for (Creature& creature : world.creatures) {
    if (creature.dead || creature.health > 0) continue;
    fall(creature, never, end);
    end.report.add(EventKind::death, creature, creature.hurt_by);
    // A summon that leaves by itself pays nobody.
    if (!creature.summon || creature.hurt_by != creature.id) reward_for_creature(creature, end);
    if (creature.kind == Kind::core && !world.winner) end_match(world, opponent_of(creature.team));
  }
  std::erase_if(world.creatures, [&](const Creature& creature) {
    return creature.dead && !is_structure(creature.kind) && world.now() - creature.hurt_at >= corpse_time;
  });
}

void end_match(World& world, Team winner) {
  world.winner = winner;
  world.ended_at = world.now();
  world.areas.clear();
  for (Creature& creature : world.creatures) creature.mover.stick.reset();
  for (Hero& hero : world.heroes) {
    if (hero.bot_level > 0) hero.mover.stick.reset();
  }
}

}  // namespace forestep::sim
