#include "shared/content/skills.hpp"
#include "shared/content/appearance.hpp"
#include "shared/content/statuses.hpp"

#include <algorithm>

namespace forestep::content {
namespace {

constexpr double longest_effect_ms = 10'000;
constexpr std::size_t max_areas = 3;

void allow_effects_and(const Table& table, std::vector<std::string_view> keys) {
  keys.insert(keys.end(), {"damage", "damage_type", "missing_health_pct", "heal", "shield", "shield_ms",
                           "stun_ms", "slow_pct", "slow_ms", "haste_pct", "haste_ms", "knock_back", "pull",
                           "knock_back_ms", "gives", "stacks", "refund_ms"});
  table.allow_only(keys);
}

sim::Amount parse_amount(const Table& effects, std::string_view key) {
  if (!effects.has(key)) return {};
  const Table table = effects.table(key);
  table.allow_only({"base", "per_rank", "attack_pct", "power_pct", "health_pct"});
  const auto part = [&](std::string_view name, std::int32_t most) {
    return table.has(name) ? table.whole(name, 0, most) : 0;
  };
  return {part("base", 10'000), part("per_rank", 10'000), part("attack_pct", 500), part("power_pct", 500),
          part("health_pct", 100)};
}

/// A share and how long it lasts; either asks for the other.
void parse_timed(const Table& table, const std::string& name, std::int32_t most, std::int32_t& pct,
                 Ticks& lasts) {
  if (!table.has(name + "_pct") && !table.has(name + "_ms")) return;
  pct = table.whole(name + "_pct", 1, most);
  lasts = table.milliseconds(name + "_ms", 50, longest_effect_ms);
}

sim::DamageType parse_damage_type(const Table& table) {
  if (!table.has("damage_type")) return sim::DamageType::physical;
  return static_cast<sim::DamageType>(table.choice("damage_type", {"physical", "magic", "pure"}));
}

std::optional<sim::Gift> parse_gift(const Table& table, const Scope& scope) {
  if (!table.has("gives") && !table.has("stacks")) return std::nullopt;
  return sim::Gift{scope.status_at(table, "gives"), table.has("stacks") ? table.whole("stacks", 1, 20) : 1};
}

sim::Effects parse_effects(const Table& table, const Scope& scope) {
  sim::Effects effects{.damage = parse_amount(table, "damage"),
                       .damage_type = parse_damage_type(table),
                       .heal = parse_amount(table, "heal"),
                       .shield = parse_amount(table, "shield")};
  if (table.has("missing_health_pct")) effects.missing_health_pct = table.whole("missing_health_pct", 0, 100);
  if (table.has("shield")) effects.shield_time = table.milliseconds("shield_ms", 100, longest_effect_ms);
  if (table.has("stun_ms")) effects.stun = table.milliseconds("stun_ms", 0, longest_effect_ms);
  parse_timed(table, "slow", 90, effects.slow_pct, effects.slow_time);
  parse_timed(table, "haste", 100, effects.haste_pct, effects.haste_time);
  if (table.has("pull") && table.has("knock_back"))
    table.fail("pull", "give 'pull' or 'knock_back', not both");
  if (table.has("pull") || table.has("knock_back") || table.has("knock_back_ms")) {
    (table.has("pull") ? effects.pull : effects.knock_back) =
        table.fixed(table.has("pull") ? "pull" : "knock_back", 0.1, 20);
    effects.knock_back_time = table.milliseconds("knock_back_ms", 50, longest_effect_ms);
  }
  effects.gives = parse_gift(table, scope);
  if (table.has("refund_ms")) effects.refund = table.milliseconds("refund_ms", 0, 60'000);
  return effects;
}

std::optional<sim::Effects> parse_plain_effects(const Table& skill, std::string_view key,
                                                const Scope& scope) {
  if (!skill.has(key)) return std::nullopt;
  allow_effects_and(skill.table(key), {});
  return parse_effects(skill.table(key), scope);
}

sim::MissileRules parse_missile(const Table& table, const Scope& scope) {
  allow_effects_and(table, {"speed", "radius", "pierces", "burst"});
  sim::MissileRules missile{parse_effects(table, scope), table.fixed("speed", 1, 100),
                            table.fixed("radius", 0, 5), table.has("pierces") && table.boolean("pierces")};
  if (table.has("burst")) missile.burst = table.fixed("burst", 0.1, 20);
  return missile;
}

sim::AreaRules parse_area(const Table& table, const sim::SkillRules& skill, const Scope& scope) {
  allow_effects_and(table,
                    {"radius", "arc_degrees", "delay_ms", "pulses", "interval_ms", "affects", "sweeps"});
  sim::AreaRules area{parse_effects(table, scope), table.fixed("radius", 0.1, 30)};
  if (table.has("arc_degrees")) area.arc_steps = table.whole("arc_degrees", 10, 360) * Angle::per_turn / 360;
  if (table.has("delay_ms")) area.delay = table.milliseconds("delay_ms", 0, longest_effect_ms);
  if (table.has("pulses") || table.has("interval_ms")) {
    area.pulses = table.whole("pulses", 1, 20);
    area.interval = table.milliseconds("interval_ms", 100, 2000);
  }
  area.for_allies = table.has("affects") && table.choice("affects", {"enemies", "allies"}) == 1;
  area.sweeps = table.has("sweeps") && table.boolean("sweeps");
  if (!area.sweeps) return area;
  if (skill.dash == Fixed{} || skill.wind_up >= skill.lock)
    table.fail("sweeps",
               "an area that sweeps needs a 'dash', and a 'wind_up_ms' that is shorter than 'lock_ms'");
  for (const char* key : {"arc_degrees", "delay_ms", "pulses", "affects"}) {
    if (table.has(key))
      table.fail(key,
                 std::string("an area that sweeps strikes each enemy once as it passes, so it takes no '") +
                     key + "'");
  }
  return area;
}

void parse_own_movement(const Table& table, sim::SkillRules& skill) {
  if (table.has("dash") && table.has("blink")) table.fail("blink", "give 'dash' or 'blink', not both");
  if (table.has("dash")) skill.dash = table.fixed("dash", 0.1, 20);
  if (table.has("blink")) skill.blink = table.fixed("blink", 0.1, 20);
  skill.channel = table.has("channel") && table.boolean("channel");
  // A dash and a channel last as long as the lock, and a blink needs a moment to be seen.
  const bool needs_lock = table.has("dash") || table.has("blink") || skill.channel;
  if (needs_lock || table.has("lock_ms"))
    skill.lock = table.milliseconds("lock_ms", needs_lock ? 50 : 0, longest_effect_ms);
  parse_timed(table, "haste", 100, skill.haste_pct, skill.haste_time);
}

void parse_releases(const Table& table, std::string_view target_key, sim::SkillRules& skill,
                    const Scope& scope) {
  if (table.has("look")) skill.look = table.choice("look", look_names);
  skill.self = parse_plain_effects(table, "self", scope);
  skill.target = parse_plain_effects(table, target_key, scope);
  if (table.has("missile")) skill.missile = parse_missile(table.table("missile"), scope);
  for (const Table& area : table.tables("area", max_areas))
    skill.areas.push_back(parse_area(area, skill, scope));
}

}  // namespace

sim::SkillRules parse_reaction(const Table& trigger, const Scope& scope) {
  sim::SkillRules skill{.aim = trigger.has("other") || trigger.has("missile") ? sim::Aim::target
                                                                              : sim::Aim::point};
  parse_releases(trigger, "other", skill, scope);
  return skill;
}

sim::SkillRules parse_skill(const Table& table, const Scope& scope, bool has_cooldown) {
  table.allow_only(with_icon_keys(
      {"name",    "description", "look",    "aim",    "range",     "cooldown_ms", "cooldown_per_rank_ms",
       "lock_ms", "wind_up_ms",  "channel", "dash",   "blink",     "haste_pct",   "haste_ms",
       "gives",   "stacks",      "spends",  "summon", "summon_ms", "self",        "target",
       "missile", "area"}));
  sim::SkillRules skill{.name = table.text("name"), .icon = parse_icon(table)};
  if (has_cooldown) {
    skill.cooldown = table.milliseconds("cooldown_ms", 0, 600'000);
  } else if (table.has("cooldown_ms")) {
    table.fail("cooldown_ms", "the skill of a status has no cooldown: each cast spends a stack");
  }
  if (table.has("description")) skill.description = table.text("description", max_description_bytes);
  if (table.has("aim"))
    skill.aim = static_cast<sim::Aim>(table.choice("aim", {"self", "direction", "point", "target"}));
  if (table.has("cooldown_per_rank_ms"))
    skill.cooldown_per_rank = table.milliseconds("cooldown_per_rank_ms", 0, 60'000);
  if (table.has("wind_up_ms")) skill.wind_up = table.milliseconds("wind_up_ms", 0, longest_effect_ms);
  parse_own_movement(table, skill);

  skill.gives = parse_gift(table, scope);
  if (table.has("spends")) skill.spends = scope.status_at(table, "spends");
  if (table.has("summon") || table.has("summon_ms"))
    skill.summon = {scope.summon_at(table, "summon"), table.milliseconds("summon_ms", 1000, 60'000)};
  parse_releases(table, "target", skill, scope);
  if (skill.target && skill.aim != sim::Aim::target)
    table.fail("target", R"([skill.target] needs aim = "target")");
  if (table.has("range") || skill.missile || skill.aim == sim::Aim::point || skill.aim == sim::Aim::target) {
    skill.range = table.fixed("range", 0.5, 100);
  } else {
    skill.range =
        std::max(skill.dash, skill.blink) + (skill.areas.empty() ? Fixed{} : skill.areas.front().radius);
  }
  return skill;
}

sim::SkillRules parse_attack(const Table& table) {
  table.allow_only({"look", "range", "interval_ms", "wind_up_ms", "damage_type", "missile_speed", "burst"});
  const Ticks wind_up = table.milliseconds("wind_up_ms", 50, 2000);
  sim::SkillRules attack{.name = "Attack",
                         .look = table.choice("look", look_names),
                         .aim = sim::Aim::target,
                         .range = table.fixed("range", 0.5, 30),
                         .cooldown = table.milliseconds("interval_ms", 200, longest_effect_ms),
                         .lock = wind_up,
                         .wind_up = wind_up};
  const sim::Effects blow{.damage = {.attack_pct = 100}, .damage_type = parse_damage_type(table)};
  if (table.has("missile_speed") || table.has("burst")) {
    attack.missile = {blow, table.fixed("missile_speed", 1, 100), millimetres(150)};
    if (table.has("burst")) attack.missile->burst = table.fixed("burst", 0.1, 20);
  } else {
    attack.target = blow;
  }
  return attack;
}

}  // namespace forestep::content
