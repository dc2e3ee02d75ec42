#include "shared/content/unit_files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "shared/content/appearance.hpp"
#include "shared/content/skills.hpp"
#include "shared/content/statuses.hpp"
#include "shared/sim/progress.hpp"

namespace forestep::content {
namespace {

constexpr int unit_format_version = 1;
constexpr std::size_t max_entries = 64;
/// A creature takes one step a frame, which must be too short to cross a wall.
constexpr double fastest_creature = 5;

/// What heroes and other units have alike. `keys` are those that only this sort has.
sim::UnitRules parse_unit(const Table& table, std::vector<std::string_view> keys) {
  keys.insert(keys.end(), {"name", "model", "colours", "speed", "sight", "stats", "growth", "attack", "gold",
                           "experience"});
  table.allow_only(with_icon_keys(std::move(keys)));
  constexpr int growth_divisor = 10;
  sim::UnitRules unit{.name = table.text("name"),
                      .model = table.has("model") ? table.choice("model", model_names) : std::uint8_t{0},
                      .colours = parse_colours(table),
                      .icon = parse_icon(table),
                      .radius = sim::body_radius,
                      .sight = table.has("sight") ? table.fixed("sight", 1, 50) : metres(11),
                      .stats = parse_stats(table, "stats"),
                      .growth = parse_stats(table, "growth", growth_divisor),
                      .gold = table.has("gold") ? table.whole("gold", 0, 10'000) : 0,
                      .experience = table.has("experience") ? table.whole("experience", 0, 10'000) : 0};
  unit.stats[sim::Stat::health] = std::max(unit.stats[sim::Stat::health], 1);
  if (table.has("attack")) unit.skills[protocol::attack_slot] = parse_attack(table.table("attack"));
  return unit;
}

template <class Entry>
void add_entry(std::vector<Entry>& entries, Entry entry, const Table& table) {
  entry.key = table.text("key");
  if (std::ranges::count(entries, entry.key, &Entry::key) > 0)
    table.fail("key", fmt::format("'{}' stands twice", entry.key));
  entries.push_back(std::move(entry));
}

std::optional<Table> table_if_any(const Table& owner, std::string_view key) {
  return owner.has(key) ? std::optional(owner.table(key)) : std::nullopt;
}

sim::UnitRules parse_creature(const Table& table) {
  sim::UnitRules unit = parse_unit(table, {"key", "kind", "radius", "team_gold", "empowers_ms"});
  unit.kind = static_cast<sim::Kind>(1 + table.choice("kind", {"minion", "monster", "tower", "core"}));
  if (!sim::is_structure(unit.kind)) unit.speed = table.fixed("speed", 0.5, fastest_creature);
  unit.radius = table.fixed("radius", 0.2, 3);
  if (table.has("team_gold")) unit.team_gold = table.whole("team_gold", 0, 10'000);
  if (table.has("empowers_ms")) unit.empowers = table.milliseconds("empowers_ms", 0, 600'000);
  return unit;
}

std::vector<std::uint8_t> parse_parts(const Table& table, std::int32_t price,
                                      const std::vector<sim::ItemRules>& earlier) {
  constexpr std::size_t max_parts = 3;
  if (!table.has("parts")) return {};
  if (earlier.empty()) table.fail("parts", "an item's parts must stand before it in the file");
  std::vector<std::uint8_t> parts = table.choices("parts", keys_of(earlier), 1, max_parts);
  std::int32_t sum = 0;
  for (const std::uint8_t part : parts) {
    sum += earlier[part].price;
    if (std::ranges::count(parts, part) > 1)
      table.fail("parts", "a hero carries one of each item, so parts must differ");
    if (std::ranges::any_of(earlier[part].parts,
                            [&](std::uint8_t inner) { return !earlier[inner].parts.empty(); }))
      table.fail("parts",
                 fmt::format("'{}' is made in two steps already, which is the limit", earlier[part].key));
  }
  if (sum > price)
    table.fail("price", fmt::format("'price' includes the parts, so it must be at least {}", sum));
  return parts;
}

sim::ItemRules parse_item(const Table& table, Scope& scope, const std::vector<sim::ItemRules>& earlier) {
  table.allow_only(with_icon_keys({"key", "name", "price", "stats", "parts", "passive", "use"}));
  const bool has_status = table.has("passive") || table.has("use");
  if (!table.has("stats") && !has_status) table.fail("stats", "'stats' is missing");
  sim::ItemRules item{.name = table.text("name"),
                      .price = table.whole("price", 1, 100'000),
                      .stats = parse_stats(table, "stats"),
                      .icon = parse_icon(table),
                      .is_used = table.has("use")};
  item.parts = parse_parts(table, item.price, earlier);
  if (has_status) {
    item.status = scope.add_innate(table_if_any(table, "passive"), table_if_any(table, "use"),
                                   protocol::item_slot, {.name = item.name, .icon = item.icon});
  }
  return item;
}

/// A named build is left out where the map lacks one of its items, so that the hero can play with any shop.
std::vector<sim::Build> parse_builds(const Table& hero, const std::vector<sim::ItemRules>& items) {
  constexpr std::size_t max_builds = 4;
  constexpr std::size_t max_steps = 12;
  std::vector<sim::Build> builds;
  const std::vector<std::string_view> keys = keys_of(items);
  for (const Table& table : hero.tables("builds", max_builds)) {
    table.allow_only({"name", "items"});
    sim::Build build{table.text("name")};
    for (const std::string& key : table.texts("items", 1, max_steps))
      build.items.push_back(static_cast<std::uint8_t>(std::ranges::find(keys, key) - keys.begin()));
    if (std::ranges::count(build.items, keys.size()) == 0) builds.push_back(std::move(build));
  }
  if (hero.has("build") && !items.empty() && builds.empty())
    builds.push_back({"Suggested", hero.choices("build", keys, 0, sim::max_items)});
  return builds;
}

}  // namespace

/// With these limits no sum or product of stats overflows, even in the last minute of the longest match.
sim::Stats parse_stats(const Table& owner, std::string_view key, int divisor, bool may_be_negative) {
  sim::Stats stats;
  if (!owner.has(key)) return stats;
  const Table table = owner.table(key);
  table.allow_only({sim::stat_names.begin(), sim::stat_names.end()});
  for (std::size_t stat = 0; stat < sim::stat_names.size(); ++stat) {
    const std::string_view name = sim::stat_names[stat];
    const std::int32_t most = name == "health" ? 50'000 : name.ends_with("_pct") ? 200 : 2000;
    if (table.has(name))
      stats.values[stat] = table.whole(name, may_be_negative ? -most / divisor : 0, most / divisor);
  }
  return stats;
}

sim::UnitRules parse_summon(const Table& table) {
  sim::UnitRules unit = parse_unit(table, {"key", "radius"});
  unit.key = table.text("key");
  unit.kind = sim::Kind::minion;
  unit.speed = table.has("speed") ? table.fixed("speed", 0.5, fastest_creature) : Fixed{};
  if (table.has("radius")) unit.radius = table.fixed("radius", 0.2, 1);
  return unit;
}

sim::UnitRules parse_hero(const TextFile& file, sim::Rules& rules) {
  const Table table(file, unit_format_version);
  sim::UnitRules hero =
      parse_unit(table, {"role", "description", "build", "builds", "skill", "passive", "status", "summon"});
  hero.speed = table.fixed("speed", 0.5, 12);
  if (table.has("role")) hero.role = table.text("role");
  if (table.has("description")) hero.description = table.text("description", max_description_bytes);
  hero.builds = parse_builds(table, rules.items);
  Scope scope(table, rules);
  if (table.has("passive"))
    hero.innate.push_back(*(hero.passive = scope.add_innate(table.table("passive"), std::nullopt, 0)));
  std::ranges::copy(scope.innate(), std::back_inserter(hero.innate));
  if (hero.innate.size() > sim::max_innate_statuses)
    table.fail("status", fmt::format("a hero has at most {} innate statuses, with its passive",
                                     sim::max_innate_statuses));
  const std::vector<Table> skills = table.tables("skill", protocol::skill_slots);
  if (skills.size() != protocol::skill_slots) {
    table.fail("skill",
               fmt::format("a hero needs {} of [[skill]], not {}", protocol::skill_slots, skills.size()));
  }
  std::ranges::transform(skills, hero.skills.begin(),
                         [&](const Table& skill) { return parse_skill(skill, scope); });
  return hero;
}

std::vector<sim::UnitRules> parse_units(const TextFile& file) {
  const Table top(file, unit_format_version);
  top.allow_only({"unit"});
  std::vector<sim::UnitRules> units;
  for (const Table& table : top.tables("unit", max_entries)) add_entry(units, parse_creature(table), table);
  return units;
}

void parse_items(const TextFile& file, sim::Rules& rules) {
  constexpr std::size_t max_spells = 6;
  const Table top(file, unit_format_version);
  top.allow_only({"item", "spell", "status", "summon"});
  Scope scope(top, rules);
  if (!scope.innate().empty())
    top.fail("status", "only a hero's statuses are innate; give the item a 'passive'");
  for (const Table& table : top.tables("item", max_entries))
    add_entry(rules.items, parse_item(table, scope, rules.items), table);
  for (const Table& table : top.tables("spell", max_spells))
    rules.spells.push_back(scope.add_innate(std::nullopt, table, protocol::spell_slot));
}

}  // namespace forestep::content
