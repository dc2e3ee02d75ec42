#include "shared/content/unit_files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "shared/content/skills.hpp"
#include "shared/sim/progress.hpp"

namespace forestep::content {
namespace {

constexpr int unit_format_version = 1;
constexpr std::size_t max_entries = 64;

/// With these limits no sum or product of stats overflows, even in the last minute of the longest match.
sim::Stats parse_stats(const Table& owner, std::string_view key, int divisor = 1) {
  sim::Stats stats;
  if (!owner.has(key)) return stats;
  const Table table = owner.table(key);
  table.allow_only({sim::stat_names.begin(), sim::stat_names.end()});
  for (std::size_t stat = 0; stat < sim::stat_names.size(); ++stat) {
    const std::string_view name = sim::stat_names[stat];
    const std::int32_t most = name == "health" ? 50'000 : name.ends_with("_pct") ? 200 : 2000;
    if (table.has(name)) stats.values[stat] = table.whole(name, 0, most / divisor);
  }
  return stats;
}

/// What heroes and other units have alike. `keys` are those that only this sort has.
sim::UnitRules parse_unit(const Table& table, std::vector<std::string_view> keys) {
  keys.insert(keys.end(),
              {"name", "model", "speed", "sight", "stats", "growth", "attack", "gold", "experience"});
  table.allow_only(keys);
  constexpr int growth_divisor = 10;
  sim::UnitRules unit{.name = table.text("name"),
                      .model = table.has("model") ? table.choice("model", model_names) : std::uint8_t{0},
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
std::vector<Entry> parse_entries(const TextFile& file, std::string_view key, Entry (*parse)(const Table&)) {
  const Table top(file, unit_format_version);
  top.allow_only({key});
  std::vector<Entry> entries;
  for (const Table& table : top.tables(key, max_entries)) {
    Entry entry = parse(table);
    entry.key = table.text("key");
    if (std::ranges::count(entries, entry.key, &Entry::key) > 0)
      table.fail("key", fmt::format("'{}' stands twice", entry.key));
    entries.push_back(std::move(entry));
  }
  return entries;
}

sim::UnitRules parse_creature(const Table& table) {
  sim::UnitRules unit = parse_unit(table, {"key", "kind", "radius", "team_gold", "empowers_ms"});
  unit.kind = static_cast<sim::Kind>(1 + table.choice("kind", {"minion", "monster", "tower", "core"}));
  // A creature takes one step a frame, which must be too short to cross a wall.
  if (!sim::is_structure(unit.kind)) unit.speed = table.fixed("speed", 0.5, 5);
  unit.radius = table.fixed("radius", 0.2, 3);
  if (table.has("team_gold")) unit.team_gold = table.whole("team_gold", 0, 10'000);
  if (table.has("empowers_ms")) unit.empowers = table.milliseconds("empowers_ms", 0, 600'000);
  return unit;
}

sim::ItemRules parse_item(const Table& table) {
  table.allow_only({"key", "name", "price", "stats"});
  if (!table.has("stats")) table.fail("stats", "'stats' is missing");
  return {.name = table.text("name"),
          .price = table.whole("price", 1, 100'000),
          .stats = parse_stats(table, "stats")};
}

}  // namespace

sim::UnitRules parse_hero(const TextFile& file, const std::vector<sim::ItemRules>& items) {
  const Table table(file, unit_format_version);
  sim::UnitRules hero = parse_unit(table, {"role", "description", "build", "skill"});
  hero.speed = table.fixed("speed", 0.5, 12);
  if (table.has("role")) hero.role = table.text("role");
  if (table.has("description")) hero.description = table.text("description", max_description_bytes);
  if (table.has("build") && !items.empty())
    hero.build = table.choices("build", keys_of(items), 0, sim::max_items);

  const std::vector<Table> skills = table.tables("skill", protocol::skill_slots);
  if (skills.size() != protocol::skill_slots) {
    table.fail("skill",
               fmt::format("a hero needs {} of [[skill]], not {}", protocol::skill_slots, skills.size()));
  }
  std::ranges::transform(skills, hero.skills.begin(), parse_skill);
  return hero;
}

std::vector<sim::UnitRules> parse_units(const TextFile& file) {
  return parse_entries(file, "unit", parse_creature);
}

std::vector<sim::ItemRules> parse_items(const TextFile& file) {
  return parse_entries(file, "item", parse_item);
}

}  // namespace forestep::content
