#include "shared/sim/shop.hpp"

#include <algorithm>
#include <bitset>

#include "shared/sim/progress.hpp"
#include "shared/sim/statuses.hpp"

namespace forestep::sim {
namespace {

/// By place among the hero's items.
using Places = std::bitset<max_items>;

/// A part that the hero lacks is bought along with the item, and so are its own parts that it lacks. Content
/// limits the depth.
// NOLINTNEXTLINE(misc-no-recursion)
void find_parts(const Hero& hero, std::size_t item, const Rules& rules, Places& used) {
  for (const std::uint8_t part : rules.items[item].parts) {
    const auto place = static_cast<std::size_t>(std::ranges::find(hero.items, part) - hero.items.begin());
    if (place < hero.items.size() && !used[place]) {
      used.set(place);
    } else {
      find_parts(hero, part, rules, used);
    }
  }
}

Places parts_held(const Hero& hero, std::size_t item, const Rules& rules) {
  Places used;
  find_parts(hero, item, rules, used);
  return used;
}

// NOLINTNEXTLINE(misc-no-recursion)
bool is_made_of(std::size_t whole, std::size_t item, const Rules& rules) {
  bool is_part = whole == item;
  for (const std::uint8_t part : rules.items[whole].parts) is_part = is_part || is_made_of(part, item, rules);
  return is_part;
}

bool holds(const Hero& hero, std::size_t item) {
  return std::ranges::count(hero.items, item) > 0;
}

void note_trade(Hero& hero, std::int32_t paid, const Rules& rules) {
  if (!rules.has(Change::undo)) return;
  hero.last_trade = {
      .at = hero.mover.now, .paid = paid, .count = static_cast<std::uint8_t>(hero.items.size())};
  std::ranges::copy(hero.items, hero.last_trade->items.begin());
}

/// So that selling and undoing is no way round the cooldown of a passive.
void start_cooldown(Status& status, const Rules& rules) {
  for (const Trigger& trigger : rules.statuses[status.type].triggers)
    status.ready_at = std::max(status.ready_at, status.since + trigger.cooldown);
}

void wear_items(Hero& hero, const Rules& rules) {
  for (std::size_t item = 0; item < rules.items.size(); ++item) {
    const std::optional<std::uint8_t> type = rules.items[item].status;
    if (!type) continue;
    const auto is_items = [&](const Status& status) { return status.type == type; };
    if (!holds(hero, item)) {
      remove_statuses(hero.mover, is_items);
    } else if (std::ranges::none_of(hero.mover.statuses, is_items)) {
      // What lasts only a while makes way.
      if (hero.mover.statuses.count == max_statuses)
        remove_statuses(hero.mover,
                        [&](const Status& status) { return !rules.statuses[status.type].is_innate; });
      give_innate(hero, *type, rules);
      start_cooldown(*(hero.mover.statuses.end() - 1), rules);
    }
  }
  refresh_stats(hero, rules);
}

}  // namespace

std::int32_t cost_of(const Hero& hero, std::size_t item, const Rules& rules) {
  const Places used = parts_held(hero, item, rules);
  std::int32_t cost = rules.items[item].price;
  for (std::size_t place = 0; place < hero.items.size(); ++place)
    cost -= used[place] ? rules.items[hero.items[place]].price : 0;
  return cost;
}

bool has_room_for(const Hero& hero, std::size_t item, const Rules& rules) {
  const Places used = parts_held(hero, item, rules);
  for (std::size_t place = 0; place < hero.items.size(); ++place) {
    if (!used[place] && rules.items[item].is_used && rules.items[hero.items[place]].is_used) return false;
  }
  return hero.items.size() - used.count() < max_items && !holds(hero, item);
}

bool can_buy(const Hero& hero, std::size_t item, const Rules& rules) {
  return item < rules.items.size() && hero.gold >= cost_of(hero, item, rules) &&
         has_room_for(hero, item, rules);
}

bool buy(Hero& hero, std::size_t item, const Rules& rules) {
  if (!can_buy(hero, item, rules)) return false;
  const std::int32_t cost = cost_of(hero, item, rules);
  const Places used = parts_held(hero, item, rules);
  note_trade(hero, cost, rules);
  hero.gold -= cost;
  for (std::size_t place = hero.items.size(); place-- > 0;) {
    if (used[place]) hero.items.erase(hero.items.begin() + static_cast<std::ptrdiff_t>(place));
  }
  hero.items.push_back(static_cast<std::uint8_t>(item));
  wear_items(hero, rules);
  return true;
}

bool sell(Hero& hero, std::size_t place, const Rules& rules) {
  if (place >= hero.items.size()) return false;
  const std::int32_t proceeds = rules.items[hero.items[place]].price * resale_pct / 100;
  note_trade(hero, -proceeds, rules);
  hero.gold += proceeds;
  hero.items.erase(hero.items.begin() + static_cast<std::ptrdiff_t>(place));
  wear_items(hero, rules);
  return true;
}

bool can_undo(const Hero& hero) {
  if (!hero.last_trade) return false;
  const Trade& trade = *hero.last_trade;
  const Ticks fought_at = std::max(hero.hurt_hero_at, std::ranges::max(hero.attacked_by_at));
  const Ticks used_item_at =
      hero.mover.ready_at[protocol::item_slot] - hero.mover.cooldowns[protocol::item_slot];
  const bool has_used_item = hero.mover.cooldowns[protocol::item_slot] > Ticks{0} &&
                             hero.mover.ready_at[protocol::item_slot] > trade.at && used_item_at >= trade.at;
  return hero.mover.now - trade.at < undo_time && fought_at <= trade.at && !has_used_item &&
         hero.gold + trade.paid >= 0;
}

bool undo(Hero& hero, const Rules& rules) {
  if (!can_undo(hero)) return false;
  const Trade trade = *std::exchange(hero.last_trade, std::nullopt);
  hero.gold += trade.paid;
  hero.items.assign(trade.items.begin(), trade.items.begin() + trade.count);
  wear_items(hero, rules);
  return true;
}

bool has_had(const Hero& hero, std::size_t item, const Rules& rules) {
  return std::ranges::any_of(hero.items, [&](std::uint8_t held) { return is_made_of(held, item, rules); });
}

std::optional<std::uint8_t> suggested_item(const Hero& hero, const Rules& rules, std::size_t build) {
  const std::vector<Build>& builds = rules_of(hero, rules).builds;
  if (build >= builds.size()) return std::nullopt;
  for (std::uint8_t item : builds[build].items) {
    if (has_had(hero, item, rules) || !has_room_for(hero, item, rules)) continue;
    while (!can_buy(hero, item, rules)) {
      const std::vector<std::uint8_t>& parts = rules.items[item].parts;
      const auto lacking =
          std::ranges::find_if(parts, [&](std::uint8_t part) { return has_room_for(hero, part, rules); });
      if (lacking == parts.end()) break;
      item = *lacking;
    }
    return item;
  }
  return std::nullopt;
}

}  // namespace forestep::sim
