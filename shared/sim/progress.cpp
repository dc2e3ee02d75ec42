#include "shared/sim/progress.hpp"

#include <algorithm>
#include <numeric>

namespace forestep::sim {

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

bool can_buy(const Hero& hero, std::size_t item, const Rules& rules) {
  return item < rules.items.size() && hero.items.size() < max_items && hero.gold >= rules.items[item].price &&
         std::ranges::count(hero.items, item) == 0;
}

bool buy(Hero& hero, std::size_t item, const Rules& rules) {
  if (!can_buy(hero, item, rules)) return false;
  hero.gold -= rules.items[item].price;
  hero.items.push_back(static_cast<std::uint8_t>(item));
  refresh_stats(hero, rules);
  return true;
}

bool sell(Hero& hero, std::size_t place, const Rules& rules) {
  if (place >= hero.items.size()) return false;
  hero.gold += rules.items[hero.items[place]].price * resale_pct / 100;
  hero.items.erase(hero.items.begin() + static_cast<std::ptrdiff_t>(place));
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
  return order.verb == protocol::Verb::sell ? sell(hero, order.slot, rules) : learn(hero, order.slot, rules);
}

std::optional<std::uint8_t> suggested_item(const Hero& hero, const Rules& rules) {
  for (const std::uint8_t item : rules_of(hero, rules).build) {
    if (hero.items.size() < max_items && std::ranges::count(hero.items, item) == 0) return item;
  }
  return std::nullopt;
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

void refresh_stats(Hero& hero, const Rules& rules) {
  Stats stats = rules_of(hero, rules).stats;
  stats.add(rules_of(hero, rules).growth, hero.level - 1);
  for (const std::uint8_t item : hero.items) stats.add(rules.items[item].stats);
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
  mover.cooldowns[protocol::attack_slot] =
      type.skills[protocol::attack_slot].cooldown * 100 / (100 + stats[Stat::attack_speed_pct]);
}

}  // namespace forestep::sim
