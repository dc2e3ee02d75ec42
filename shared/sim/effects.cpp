#include "shared/sim/effects.hpp"

#include <algorithm>

#include "shared/sim/casting.hpp"
#include "shared/sim/statuses.hpp"
#include "shared/sim/triggers.hpp"

namespace forestep::sim {
namespace {

/// More, from the heroes of a team that has slain the large monster.
constexpr int empowered_damage_pct = 25;

/// A structure takes this much of a hero's damage while none of that hero's minions is near it.
constexpr int backdoor_damage_pct = 30;
constexpr Fixed escort_range = metres(10);
/// There may be hundreds of them, and a snapshot has a limit.
constexpr std::size_t max_statuses_of_a_creature = 4;

bool has_escort(Team team, const Unit& structure, const FrameEnd& end) {
  return std::ranges::any_of(end.world.creatures, [&](const Creature& minion) {
    return minion.kind == Kind::minion && minion.team == team && !minion.dead &&
           is_within(minion.position(), structure.position(), escort_range);
  });
}

std::int32_t amount_for(const Unit& unit, const Amount& amount, const Origin& origin) {
  // Or a share of health would fell the large monster as fast as a hero.
  constexpr std::int32_t most_counted_of_a_creature = 1500;
  const std::int32_t health = unit.stats[Stat::health];
  return amount.of(origin.rank, origin.attack, origin.power) +
         (unit.kind == Kind::hero ? health : std::min(health, most_counted_of_a_creature)) *
             amount.health_pct / 100;
}

/// What a summon does counts as its hero's.
UnitId credited_for(UnitId caster, const World& world) {
  const auto* creature = is_hero(caster) ? nullptr : static_cast<const Creature*>(world.find(caster));
  return creature != nullptr && creature->summon ? hero_id(creature->summon->owner) : caster;
}

void deal_damage(const Effects& effects, const Origin& origin, Unit& unit, FrameEnd& end) {
  std::int64_t damage =
      amount_for(unit, effects.damage, origin) +
      std::int64_t{unit.stats[Stat::health] - unit.health} * effects.missing_health_pct / 100;
  if (damage <= 0 || end.rules.team_size == 0) return;
  Hero* caster =
      is_hero(origin.caster) ? &end.world.heroes[static_cast<std::size_t>(origin.caster)] : nullptr;
  if (caster != nullptr && end.world.now() < caster->empowered_until)
    damage += damage * empowered_damage_pct / 100;
  if (caster != nullptr && is_structure(unit.kind) && !has_escort(origin.team, unit, end)) {
    damage = damage * backdoor_damage_pct / 100;
  }
  const std::int32_t dealt =
      damage_after_defence(static_cast<std::int32_t>(damage), effects.damage_type, unit);
  if (unit.health > 0) {
    hurt(unit, dealt, effects.damage_type, credited_for(origin.caster, end.world), end);
    end.report.events.back().cause = origin;
  }
  if (origin.slot != trigger_slot) note_moment(Moment::hurt, unit, origin.caster, end);
  if (caster != nullptr && origin.slot == protocol::attack_slot && !is_structure(unit.kind)) {
    heal(*caster, dealt * std::min(caster->stats[Stat::lifesteal_pct], 100) / 100);
  }
}

void give_aid(const Effects& effects, const Origin& origin, Unit& unit, FrameEnd& end) {
  const Ticks now = end.world.now();
  if (const std::int32_t healed = heal(unit, amount_for(unit, effects.heal, origin)); healed > 0) {
    end.report.add(EventKind::heal, unit, origin.caster, healed);
  }
  // Shields do not add up: the larger stays.
  if (const std::int32_t shield = amount_for(unit, effects.shield, origin); shield > 0) {
    unit.shield = std::max(unit.shield, shield);
    unit.shield_until = now + effects.shield_time;
    end.report.add(EventKind::shield, unit, origin.caster, shield);
  }
  unit.mover.haste.merge(effects.haste_pct, now, effects.haste_time);
  for (Ticks& ready_at : first_of(unit.mover.ready_at, protocol::skill_slots - 1)) {
    if (ready_at != never && ready_at > now) ready_at = std::max(now, ready_at - effects.refund);
  }
}

/// The large monster is too heavy to stun or to move.
bool is_heavy(const Unit& unit, const Rules& rules) {
  return rules_of(unit, rules).empowers > Ticks{0};
}

void give(const Gift& gift, const Origin& origin, Unit& unit, FrameEnd& end) {
  const StatusRules& type = end.rules.statuses[gift.status];
  Mover& mover = unit.mover;
  if (type.hinders() &&
      (is_heavy(unit, end.rules) || is_in_condition(mover, Condition::unstoppable, end.rules)))
    return;
  if (unit.kind != Kind::hero && mover.statuses.count >= max_statuses_of_a_creature &&
      find_status(mover, gift.status) == nullptr)
    return;
  const bool is_casting = mover.now < std::max(mover.cast.locks_until, mover.cast.releases_at);
  const bool is_cut_short =
      (type.has(Condition::silenced) && is_casting && mover.cast.slot < protocol::skill_slots) ||
      (type.has(Condition::rooted) && mover.now < mover.push.end);
  if (type.stops() || is_cut_short) interrupt(mover, end.rules.terrain);
  give_status(mover, gift, origin.caster, origin.rank, end.rules);
  if (const Status* status = find_status(mover, gift.status))
    end.report.add(EventKind::status, unit, origin.caster, status->stacks, gift.status);
}

void note_hit(const Origin& origin, const Unit& unit, FrameEnd& end) {
  const bool is_attack = origin.slot == protocol::attack_slot;
  if (!is_hero(origin.caster) || unit.id == origin.caster ||
      (unit.team == origin.team && unit.team != Team::neutral) ||
      (!is_attack && origin.slot >= protocol::skill_slots))
    return;
  note_moment(is_attack ? Moment::attack : Moment::skill_hit, *end.world.find(origin.caster), unit.id, end);
}

void hinder(const Effects& effects, const Origin& origin, Unit& unit, Angle away, FrameEnd& end) {
  Mover& mover = unit.mover;
  const Terrain& terrain = end.rules.terrain;
  if (is_in_condition(mover, Condition::unstoppable, end.rules)) return;
  mover.slow.merge(effects.slow_pct, mover.now, effects.slow_time);
  Fixed distance = effects.knock_back;
  if (const Unit* caster = end.world.find(origin.caster); caster != nullptr && effects.pull > Fixed{}) {
    const Vec2 toward = caster->position() - unit.position();
    away = angle_of(toward);
    distance = std::min(effects.pull, length(toward) - metres(1));
  }
  if (is_heavy(unit, end.rules)) return;
  if (effects.stun > Ticks{0} || distance > Fixed{}) interrupt(mover, terrain);
  if (effects.stun > Ticks{0}) mover.stunned_until = std::max(mover.stunned_until, mover.now + effects.stun);
  if (distance > Fixed{}) start_push(mover, away, distance, effects.knock_back_time, terrain);
}

}  // namespace

std::int32_t damage_after_defence(std::int32_t damage, DamageType type, const Unit& unit) {
  if (type == DamageType::pure) return damage;
  const std::int32_t defence = unit.stats[type == DamageType::physical ? Stat::armor : Stat::resist];
  return static_cast<std::int32_t>(std::max<std::int64_t>(1, std::int64_t{damage} * 100 / (100 + defence)));
}

void apply_effects(const Effects& effects, const Origin& origin, Unit& unit, Angle away, FrameEnd& end) {
  deal_damage(effects, origin, unit, end);
  note_hit(origin, unit, end);
  if (is_structure(unit.kind)) return;
  give_aid(effects, origin, unit, end);
  // Before a push, which a status that stuns would end.
  if (effects.gives) give(*effects.gives, origin, unit, end);
  hinder(effects, origin, unit, away, end);
}

void hurt(Unit& unit, std::int32_t damage, DamageType type, UnitId by, FrameEnd& end) {
  if (unit.health == 0) return;
  World& world = end.world;
  const std::int32_t absorbed = std::min(unit.shield, damage);
  const std::int32_t lost = std::min(unit.health, damage - absorbed);
  unit.shield -= absorbed;
  unit.health -= lost;
  unit.hurt_by = by;
  unit.hurt_at = world.now();
  if (is_recalling(unit.mover)) interrupt(unit.mover, end.rules.terrain);
  end.report.add(EventKind::damage, unit, by, absorbed + lost, static_cast<std::uint8_t>(type));

  // Scores saturate, since a file can make numbers as large as it likes.
  const auto count = [&](std::int32_t& total) { total = std::min(total + absorbed + lost, 1'000'000'000); };
  Unit* attacker = by == unit.id ? nullptr : world.find(by);
  Hero* hero = attacker != nullptr && is_hero(by) ? static_cast<Hero*>(attacker) : nullptr;
  if (hero != nullptr && is_structure(unit.kind)) count(hero->score.damage_to_structures);
  if (unit.kind != Kind::hero) return;
  auto& victim = static_cast<Hero&>(unit);
  count(victim.score.damage_taken);
  if (attacker != nullptr) attacker->hurt_hero_at = world.now();
  if (hero == nullptr) return;
  count(hero->score.damage_to_heroes);
  victim.attacked_by_at[index_of(hero->seat)] = world.now();
}

std::int32_t heal(Unit& unit, std::int32_t amount) {
  if (unit.health == 0) return 0;
  const std::int32_t taken = std::min(amount, unit.stats[Stat::health] - unit.health);
  unit.health += taken;
  return taken;
}

}  // namespace forestep::sim
