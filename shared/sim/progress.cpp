#include "shared/sim/progress.hpp"
#include "shared/sim/statuses.hpp"

#include <algorithm>
#include <numeric>

namespace forestep::sim {

namespace {

Stats stats_of(const Hero& hero, const Rules& rules) {
  Stats stats = rules_of(hero, rules).stats;
  stats.add(rules_of(hero, rules).growth, hero.level - 1);
  for (const std::uint8_t item : hero.items) stats.add(rules.items[item].stats);
  for (const Status& status : hero.mover.statuses)
    stats.add(rules.statuses[status.type].stats, status.stacks);
  for (std::int32_t& value : stats.values) value = std::max(value, 0);
  stats[Stat::health] = std::max(stats[Stat::health], 1);
  return stats;
}

}  // namespace

bool can_learn(const Hero& hero, int slot) {
  const int rank = hero.ranks[slot];
  const int level_needed = slot == protocol::skill_slots - 1 ? 4 * (rank + 1) : 2 * rank + 1;
  return rank < max_rank(slot) && hero.level >= level_needed &&
         std::accumulate(hero.ranks.begin(), hero.ranks.end(), 0) < hero.level;
}

bool learn(Hero& hero, int slot, const Rules& rules) {
  if (!can_learn(hero, slot)) return false;
  if (hero.ranks[slot]++ == 0) hero.mover.ready_at[slot] = hero.mover.now;
  refresh_stats(hero, rules);
  return true;
}

bool is_upgrade(const protocol::Order& order, const Hero& hero) {
  using enum protocol::Verb;
  return order.verb == learn || order.verb == buy || order.verb == sell ||
         (order.verb == cast && order.slot < protocol::skill_slots && hero.ranks[order.slot] == 0);
}

bool upgrade(Hero& hero, const protocol::Order& order, const Rules& rules) {
  if (order.verb == protocol::Verb::buy) return buy(hero, order.slot, rules);
  if (order.verb != protocol::Verb::sell) return learn(hero, order.slot, rules);
  return order.slot == protocol::undo_slot ? undo(hero, rules) : sell(hero, order.slot, rules);
}

void earn(Hero& hero, std::int32_t gold) {
  constexpr std::int32_t most = 1'000'000;
  hero.gold = std::min(hero.gold + gold, most);
  hero.score.gold_earned = std::min(hero.score.gold_earned + gold, most);
}

void gain_experience(Hero& hero, std::int32_t experience, const Rules& rules, FrameReport& report) {
  hero.experience += experience;
  while (hero.level < max_level && hero.experience >= experience_needed(hero.level)) {
    hero.experience -= experience_needed(hero.level++);
    refresh_stats(hero, rules);
    report.add(EventKind::level_up, hero, hero.id, hero.level);
  }
  if (hero.level == max_level) hero.experience = 0;
}

void give_innate(Hero& hero, std::uint8_t status, const Rules& rules) {
  give_status(hero.mover, {status, rules.statuses[status].max_stacks}, hero.id, 1, rules);
}

void refresh_stats(Hero& hero, const Rules& rules) {
  set_stats(hero, stats_of(hero, rules), rules);
}

void follow_statuses(Hero& hero, const Rules& rules) {
  if (rules.statuses.empty()) return;
  if (const Stats stats = stats_of(hero, rules); stats.values != hero.stats.values)
    set_stats(hero, stats, rules);
}

void set_stats(Unit& unit, const Stats& stats, const Rules& rules) {
  const UnitRules& type = rules_of(unit, rules);
  // Losing health as well keeps selling and buying again from healing.
  // One whose health is gone dies at the end of the frame, whatever it gains before then.
  const bool is_new = unit.stats[Stat::health] == 0;
  if (unit.health > 0 || is_new)
    unit.health =
        std::max(std::min(unit.health, 1), unit.health + stats[Stat::health] - unit.stats[Stat::health]);
  unit.stats = stats;

  Mover& mover = unit.mover;
  constexpr int max_speed_pct = 50;
  mover.speed = type.speed.scaled(100 + std::min(stats[Stat::speed_pct], max_speed_pct), 100);
  for (int slot = 0; slot < protocol::skill_slots && unit.kind == Kind::hero; ++slot) {
    const SkillRules& skill = type.skills[slot];
    const int rank = std::max<int>(1, static_cast<const Hero&>(unit).ranks[slot]);
    const Ticks cooldown = std::max(Ticks{0}, skill.cooldown - skill.cooldown_per_rank * (rank - 1));
    mover.cooldowns[slot] = cooldown * (100 - std::min(stats[Stat::cooldown_pct], max_cooldown_pct)) / 100;
  }
  for (const int slot : {protocol::spell_slot, protocol::item_slot})
    mover.cooldowns[slot] = skill_in(mover, slot, type, rules).cooldown;
  mover.cooldowns[protocol::attack_slot] =
      type.skills[protocol::attack_slot].cooldown * 100 / (100 + stats[Stat::attack_speed_pct]);
}

}  // namespace forestep::sim
