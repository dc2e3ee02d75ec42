#include "tools/lab/check/warnings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "shared/content/unit_files.hpp"
#include "shared/core/bad_input.hpp"
#include "shared/sim/progress.hpp"
#include "shared/sim/spawning.hpp"

namespace forestep::lab {
namespace {

using content::Table;

/// The file has been parsed, so its own limits hold.
constexpr std::size_t any_number = 255;

Table top_of(const content::TextFile& file) {
  return {file, std::numeric_limits<int>::max()};
}

/// The table and all under it that can hold skills or effects.
std::vector<Table> with_inner_tables(const Table& top) {
  std::vector<Table> found{top};
  for (std::size_t next = 0; next < found.size(); ++next) {
    const Table table = found[next];
    for (const char* key : {"passive", "use", "self", "other", "target", "missile"}) {
      if (table.has(key)) found.push_back(table.table(key));
    }
    // A hero has a list of skills, and a status has one.
    if (table.has("slot")) found.push_back(table.table("skill"));
    for (const char* key : {"skill", "status", "item", "spell", "trigger", "area"}) {
      if (!table.has("slot") || std::string_view(key) != "skill")
        std::ranges::copy(table.tables(key, any_number), std::back_inserter(found));
    }
  }
  return found;
}

bool is_some(const sim::Amount& amount) {
  return amount.base + amount.per_rank + amount.attack_pct + amount.power_pct + amount.health_pct > 0;
}

bool harms(const sim::Effects& effects) {
  return is_some(effects.damage) || effects.missing_health_pct > 0 || effects.stun > Ticks{0} ||
         effects.slow_pct > 0 || effects.knock_back > Fixed{} || effects.pull > Fixed{};
}

bool aids(const sim::Effects& effects) {
  return is_some(effects.heal) || is_some(effects.shield) || effects.haste_pct > 0 ||
         effects.refund > Ticks{0};
}

}  // namespace

void Warnings::warn(const Table& table, std::string_view key, const std::string& cause) {
  try {
    table.fail(key, cause);
  } catch (const BadInput& with_its_place) {
    if (std::ranges::count(lines_, with_its_place.what()) == 0) lines_.emplace_back(with_its_place.what());
  }
}

void Warnings::about_map(const content::LoadedMap& map) {
  const content::Bundle& bundle = map.bundle;
  sim::Rules shop;
  if (bundle.units) about_units(*bundle.units);
  if (bundle.items) about_items(*bundle.items, shop);
  for (const content::TextFile& hero : bundle.heroes) {
    sim::Rules rules = shop;
    about_hero(hero, rules);
  }
  if (map.rules.team_size == 0) return;
  const Table top = top_of(bundle.map);
  for (const sim::UnitRules& hero : map.rules.heroes) {
    if (hero.stats[sim::Stat::health] == 1 || hero.skills[protocol::attack_slot].name.empty())
      warn(top, "heroes", fmt::format("'{}' has no health or no attack, so it cannot fight", hero.key));
  }
  const sim::Battle& battle = map.rules.battle;
  if (battle.first_wave < std::chrono::milliseconds{500})
    warn(top.table("battle"), "first_wave_ms", "'first_wave_ms' looks like seconds, not milliseconds");
  for (const sim::Lane& lane : battle.lanes) {
    Fixed way;
    for (const Fixed leg : lane.leg_lengths) way = way + leg;
    const Fixed speed = map.rules.creatures[battle.wave.front()].speed;
    const Ticks to_middle{std::int64_t{way.raw} * ticks_per_second / speed.raw / 2};
    if (to_middle / battle.wave_interval * std::ssize(battle.wave) < sim::max_minions_in_a_lane) continue;
    warn(top.table("battle"), "wave",
         fmt::format("lane '{}' reaches its limit of {} minions for a team before they meet, so waves will "
                     "be cut short",
                     lane.name, sim::max_minions_in_a_lane));
  }
}

void Warnings::about_units(const content::TextFile& file) {
  const std::vector<sim::UnitRules> units = content::parse_units(file);
  const std::vector<Table> tables = top_of(file).tables("unit", any_number);
  for (std::size_t index = 0; index < units.size(); ++index) about_unit(tables[index], units[index]);
}

void Warnings::about_items(const content::TextFile& file, sim::Rules& rules) {
  content::parse_items(file, rules);
  const Table top = top_of(file);
  about_definitions(top);
  const std::vector<Table> tables = top.tables("item", any_number);
  for (std::size_t index = 0; index < tables.size(); ++index) {
    const sim::ItemRules& item = rules.items[index];
    sim::Stats of_parts;
    for (const std::uint8_t part : item.parts) of_parts.add(rules.items[part].stats);
    for (std::size_t stat = 0; stat < sim::stat_names.size(); ++stat) {
      if (item.stats.values[stat] < of_parts.values[stat])
        warn(tables[index], "stats",
             fmt::format("'{}' has less '{}' than its parts, which it replaces", item.key,
                         sim::stat_names[stat]));
    }
    if (!item.status && item.stats.values == sim::Stats{}.values)
      warn(tables[index], "stats", fmt::format("'{}' does nothing", item.key));
    if (item.is_used)
      about_skill(tables[index].table("use"), rules.skills[*rules.statuses[*item.status].skill], 1);
  }
  const std::vector<Table> spells = top.tables("spell", any_number);
  for (std::size_t index = 0; index < spells.size(); ++index)
    about_skill(spells[index], rules.skills[*rules.statuses[rules.spells[index]].skill], 1);
}

void Warnings::about_hero(const content::TextFile& file, sim::Rules& rules) {
  const sim::UnitRules hero = content::parse_hero(file, rules);
  const Table top = top_of(file);
  about_unit(top, hero);
  about_definitions(top);
  about_builds(top, rules);
  const std::vector<Table> skills = top.tables("skill", any_number);
  for (int slot = 0; slot < protocol::skill_slots; ++slot)
    about_skill(skills[slot], hero.skills[slot], sim::max_rank(slot));
}

void Warnings::about_unit(const Table& table, const sim::UnitRules& unit) {
  const sim::SkillRules& attack = unit.skills[protocol::attack_slot];
  if (attack.name.empty()) return;
  if (unit.stats[sim::Stat::health] == 1)
    warn(table, "stats", "it has an attack but no 'health', so any blow kills it");
  if (unit.stats[sim::Stat::attack] == 0)
    warn(table, "stats", "its 'stats' have no 'attack', so its attacks do nothing");
  if (attack.range > unit.sight) warn(table, "attack", "its attack reaches further than its 'sight'");
  if (attack.wind_up > attack.cooldown)
    warn(table, "attack", "its attack's 'wind_up_ms' is longer than its 'interval_ms'");
}

void Warnings::about_skill(const Table& table, const sim::SkillRules& skill, int ranks) {
  const auto about_effects = [&](std::string_view key, const sim::Effects& effects, bool is_for_allies) {
    if (!harms(effects) && !aids(effects) && !effects.gives)
      warn(table, key, fmt::format("the '{}' of {} has no effect", key, skill.name));
    if (is_for_allies && key == "area" && harms(effects))
      warn(table, key, fmt::format("{} harms allies", skill.name));
    if (!is_for_allies && aids(effects))
      warn(table, key,
           fmt::format(R"({} helps enemies; use 'self', or an area with affects = "allies")", skill.name));
  };
  if (skill.self) about_effects("self", *skill.self, true);
  if (skill.target) about_effects("target", *skill.target, false);
  if (skill.missile) about_effects("missile", *skill.missile, false);
  for (const sim::AreaRules& area : skill.areas) {
    about_effects("area", area, area.for_allies);
    if (skill.channel && skill.wind_up + area.delay + area.interval * (area.pulses - 1) > skill.lock)
      warn(table, "lock_ms", fmt::format("the channel of {} ends before its last pulse", skill.name));
  }
  const bool releases = skill.self || skill.target || skill.missile || skill.summon || !skill.areas.empty();
  if (!releases && !skill.gives && skill.haste_pct == 0 && skill.lock == Ticks{0})
    warn(table, "name", fmt::format("{} does nothing", skill.name));
  if (!skill.spends && skill.cooldown_per_rank > Ticks{0} &&
      skill.cooldown <= skill.cooldown_per_rank * (ranks - 1))
    warn(table, "cooldown_per_rank_ms", fmt::format("{} has no cooldown at its last rank", skill.name));
}

/// Statuses and summons that nothing brings about.
void Warnings::about_definitions(const Table& top) {
  const std::vector<Table> tables = with_inner_tables(top);
  const auto is_named_by = [&](const char* key, const std::string& name) {
    return std::ranges::any_of(tables.begin() + 1, tables.end(),
                               [&](const Table& table) { return table.has(key) && table.text(key) == name; });
  };
  for (const Table& status : top.tables("status", any_number)) {
    const std::string key = status.text("key");
    const bool is_innate = status.has("innate") && status.boolean("innate");
    if (!is_innate && !is_named_by("gives", key)) warn(status, "key", fmt::format("nothing gives '{}'", key));
  }
  for (const Table& skill : top.tables("skill", any_number)) {
    if (skill.has("spends") && !is_named_by("gives", skill.text("spends")))
      warn(skill, "spends",
           fmt::format("nothing gives '{}' back, so its stacks run out for good", skill.text("spends")));
  }
  for (const Table& summon : top.tables("summon", any_number)) {
    if (!is_named_by("summon", summon.text("key")))
      warn(summon, "key", fmt::format("nothing summons '{}'", summon.text("key")));
  }
  for (const Table& table : tables) about_times(table);
}

void Warnings::about_times(const Table& table) {
  constexpr double shortest_meant_ms = 50;
  for (const char* key : {"cooldown_ms", "stun_ms", "refund_ms"}) {
    const double time_ms = table.has(key) ? table.number(key, 0, HUGE_VAL) : 0;
    if (time_ms > 0 && time_ms < shortest_meant_ms)
      warn(table, key, fmt::format("'{}' looks like seconds, not milliseconds", key));
  }
  if (table.has("shield_ms") && !table.has("shield"))
    warn(table, "shield_ms", "'shield_ms' does nothing without 'shield'");
  if (table.has("damage_type") && !table.has("damage") && !table.has("missing_health_pct"))
    warn(table, "damage_type", "'damage_type' does nothing without 'damage'");
}

void Warnings::about_builds(const Table& hero, const sim::Rules& rules) {
  if (rules.items.empty()) return;
  for (const Table& build : hero.tables("builds", any_number)) {
    for (const std::string& key : build.texts("items", 0, any_number)) {
      if (std::ranges::count(rules.items, key, &sim::ItemRules::key) == 0)
        warn(build, "items",
             fmt::format("the shop has no '{}', so the build '{}' is left out", key, build.text("name")));
    }
  }
}

}  // namespace forestep::lab
