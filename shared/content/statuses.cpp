#include "shared/content/statuses.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "shared/content/appearance.hpp"
#include "shared/content/skills.hpp"
#include "shared/content/unit_files.hpp"

namespace forestep::content {
namespace {

constexpr std::size_t max_statuses_in_a_file = 32;
constexpr std::size_t max_summons_in_a_file = 4;
constexpr std::size_t max_triggers = 4;
constexpr std::int32_t most_stacks = 20;
constexpr double longest_status_ms = 600'000;

/// The world names each by one byte.
template <class Entry>
std::uint8_t append(std::vector<Entry>& list, Entry entry, const Table& table, const char* what) {
  constexpr std::size_t most = 255;
  if (list.size() >= most)
    table.fail("name", fmt::format("the map's files have more than {} {} together", most, what));
  list.push_back(std::move(entry));
  return static_cast<std::uint8_t>(list.size() - 1);
}

void add_key(std::vector<std::string>& keys, const Table& table) {
  std::string key = table.text("key");
  if (std::ranges::count(keys, key) > 0) table.fail("key", fmt::format("'{}' stands twice", key));
  keys.push_back(std::move(key));
}

std::uint8_t index_among(const std::vector<std::string>& keys, const Table& table, std::string_view key,
                         const char* header) {
  if (keys.empty()) table.fail(key, fmt::format("'{}' names a [[{}]], and this file has none", key, header));
  return table.choice(key, {keys.begin(), keys.end()});
}

void parse_conditions(const Table& table, sim::StatusRules& status) {
  if (!table.has("conditions")) return;
  const std::vector<std::string_view> names{sim::condition_names.begin(), sim::condition_names.end()};
  for (const std::uint8_t condition : table.choices("conditions", names, 0, names.size()))
    status.conditions.set(condition);
  if (status.hinders() && status.duration.value_or(Ticks::max()) > std::chrono::seconds{10})
    table.fail("conditions",
               "a status that stuns, lifts, roots or silences needs a 'duration_ms' of at most 10,000");
}

}  // namespace

Scope::Scope(const Table& top, sim::Rules& rules)
    : rules_(rules), first_status_(rules.statuses.size()), first_summon_(rules.creatures.size()) {
  for (const Table& table : top.tables("summon", max_summons_in_a_file)) {
    append(rules.creatures, parse_summon(table), table, "kinds of unit");
    add_key(summon_keys_, table);
  }
  // All keys first, so that statuses can name each other in any order.
  const std::vector<Table> tables = top.tables("status", max_statuses_in_a_file);
  for (const Table& table : tables) {
    append(rules.statuses, {}, table, "statuses");
    add_key(status_keys_, table);
  }
  for (std::size_t index = 0; index < tables.size(); ++index) {
    const Table& table = tables[index];
    sim::StatusRules& status = rules.statuses[first_status_ + index];
    status.is_innate = table.has("innate") && table.boolean("innate");
    if (table.has("duration_ms")) status.duration = table.milliseconds("duration_ms", 50, longest_status_ms);
    if (status.is_innate && status.duration)
      table.fail("duration_ms", "an innate status has no 'duration_ms'");
    fill(table, status, {"key", "innate", "duration_ms", "slot", "skill"});
    if (!table.has("slot") && !table.has("skill")) continue;
    if (status.is_innate) table.fail("skill", "an innate status has no skill; write it as the hero's own");
    status.slot = static_cast<std::uint8_t>(table.whole("slot", 1, protocol::skill_slots) - 1);
    status.skill = add_skill(table, parse_skill(table.table("skill"), *this, false));
  }
}

std::uint8_t Scope::status_at(const Table& table, std::string_view key) const {
  return static_cast<std::uint8_t>(first_status_ + index_among(status_keys_, table, key, "status"));
}

std::uint8_t Scope::summon_at(const Table& table, std::string_view key) const {
  return static_cast<std::uint8_t>(first_summon_ + index_among(summon_keys_, table, key, "summon"));
}

std::vector<std::uint8_t> Scope::innate() const {
  std::vector<std::uint8_t> found;
  for (std::size_t index = first_status_; index < first_status_ + status_keys_.size(); ++index) {
    if (rules_.statuses[index].is_innate) found.push_back(static_cast<std::uint8_t>(index));
  }
  return found;
}

std::uint8_t Scope::add_innate(const std::optional<Table>& passive, const std::optional<Table>& skill,
                               int slot, const sim::StatusRules& like) {
  sim::StatusRules status = like;
  status.is_innate = true;
  if (passive) fill(*passive, status, {});
  if (skill) {
    sim::SkillRules parsed = parse_skill(*skill, *this);
    if (parsed.icon.is_empty()) parsed.icon = like.icon;
    if (status.name.empty()) {
      status.name = parsed.name;
      status.description = parsed.description;
      status.icon = parsed.icon;
    }
    status.slot = static_cast<std::uint8_t>(slot);
    status.skill = add_skill(*skill, std::move(parsed));
  }
  return append(rules_.statuses, std::move(status), passive ? *passive : *skill, "statuses");
}

void Scope::fill(const Table& table, sim::StatusRules& status, std::vector<std::string_view> more_keys) {
  more_keys.insert(more_keys.end(), {"name", "description", "max_stacks", "stats", "conditions", "trigger"});
  table.allow_only(with_icon_keys(std::move(more_keys)));
  if (status.name.empty() || table.has("name")) status.name = table.text("name");
  if (table.has("description")) status.description = table.text("description", max_description_bytes);
  if (sim::Icon icon = parse_icon(table); !icon.is_empty()) status.icon = std::move(icon);
  if (table.has("max_stacks")) status.max_stacks = table.whole("max_stacks", 1, most_stacks);
  status.stats = parse_stats(table, "stats", status.max_stacks, true);
  if (status.stats[sim::Stat::speed_pct] != 0 && !status.is_innate)
    table.fail("stats",
               "a status cannot change 'speed_pct'; use 'haste_pct' or 'slow_pct', which are predicted");
  parse_conditions(table, status);
  for (const Table& trigger : table.tables("trigger", max_triggers))
    status.triggers.push_back(parse_trigger(trigger, status));
}

sim::Trigger Scope::parse_trigger(const Table& table, const sim::StatusRules& status) {
  table.allow_only({"on", "interval_ms", "cooldown_ms", "spends", "only_heroes", "below_health_pct",
                    "per_stack", "look", "self", "other", "missile", "area"});
  sim::Trigger trigger{.on = static_cast<sim::Moment>(
                           table.choice("on", {sim::moment_names.begin(), sim::moment_names.end()}))};
  if (trigger.on == sim::Moment::time) {
    trigger.interval = table.milliseconds("interval_ms", 250, longest_status_ms);
  } else if (table.has("interval_ms")) {
    table.fail("interval_ms", R"('interval_ms' needs on = "time")");
  }
  if (table.has("cooldown_ms")) trigger.cooldown = table.milliseconds("cooldown_ms", 0, longest_status_ms);
  if (trigger.on == sim::Moment::full) trigger.spends = status.max_stacks;
  if (table.has("spends")) trigger.spends = table.whole("spends", 1, status.max_stacks);
  trigger.only_heroes = table.has("only_heroes") && table.boolean("only_heroes");
  if (table.has("below_health_pct")) trigger.below_health_pct = table.whole("below_health_pct", 1, 100);
  trigger.per_stack = table.has("per_stack") && table.boolean("per_stack");
  for (const char* key : {"other", "missile", "only_heroes"}) {
    if (table.has(key) && !sim::has_other(trigger.on))
      table.fail(
          key, fmt::format(R"('{}' needs another unit: on = "attack", "skill_hit", "hurt" or "kill")", key));
  }
  sim::SkillRules skill = parse_reaction(table, *this);
  skill.name = status.name;
  skill.icon = status.icon;
  trigger.skill = add_skill(table, std::move(skill));
  return trigger;
}

std::uint8_t Scope::add_skill(const Table& table, sim::SkillRules skill) {
  return append(rules_.skills, std::move(skill), table, "triggers and skills of statuses");
}

}  // namespace forestep::content
