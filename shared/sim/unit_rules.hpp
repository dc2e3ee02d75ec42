#pragma once

// What heroes, other units and items are made of. docs/host/content.md describes each field as it is written
// in TOML.

#include <algorithm>
#include <array>
#include <bitset>
#include <optional>
#include <string>
#include <vector>

#include "shared/core/match_types.hpp"
#include "shared/protocol/command.hpp"
#include "shared/sim/changes.hpp"

namespace forestep::sim {

enum class Stat : std::uint8_t {
  health,
  regen,  ///< health a second
  attack,
  power,
  armor,   ///< physical damage is multiplied by 100 / (100 + armor)...
  resist,  ///< ...and magic damage likewise
  speed_pct,
  attack_speed_pct,
  cooldown_pct,
  lifesteal_pct,
};

inline constexpr std::array<std::string_view, 10> stat_names{
    "health", "regen",     "attack",           "power",        "armor",
    "resist", "speed_pct", "attack_speed_pct", "cooldown_pct", "lifesteal_pct"};

static_assert(sizes_in(current_rules_version).stats == stat_names.size() &&
                  sizes_in(current_rules_version).skill_slots == protocol::skill_slots &&
                  sizes_in(current_rules_version).cast_slots == protocol::cast_slots &&
                  sizes_in(current_rules_version).seats == max_seats,
              "changes.hpp must say from which rules version an array is longer");

struct Stats {
  std::array<std::int32_t, stat_names.size()> values{};

  std::int32_t& operator[](Stat stat) { return values[static_cast<std::size_t>(stat)]; }
  std::int32_t operator[](Stat stat) const { return values[static_cast<std::size_t>(stat)]; }
  void add(const Stats& other, int times = 1) {
    for (std::size_t stat = 0; stat < values.size(); ++stat) values[stat] += other.values[stat] * times;
  }

  static void fields(auto& self, auto&& visit) {
    visit("values", first_of(self.values, sizes_in(visit.version).stats));
  }
};

/// base + per_rank × (rank − 1) + shares of the caster's attack and power
struct Amount {
  std::int32_t base = 0;
  std::int32_t per_rank = 0;
  std::int32_t attack_pct = 0;
  std::int32_t power_pct = 0;
  std::int32_t health_pct = 0;  ///< of the full health of whoever gets it; `of` leaves this out

  [[nodiscard]] std::int32_t of(int rank, std::int32_t attack, std::int32_t power) const {
    return base + per_rank * (rank - 1) + (attack * attack_pct + power * power_pct) / 100;
  }
};

enum class DamageType : std::uint8_t { physical, magic, pure };

/// Stacks of one of the rules' statuses.
struct Gift {
  std::uint8_t status = 0;
  std::int32_t stacks = 1;
};

struct SummonRules {
  std::uint8_t type = 0;  ///< an index into the rules' creatures
  Ticks lasts{0};
};

/// 0xRRGGBB
using Rgb = std::uint32_t;

/// Without a name or shapes, one is chosen by what the thing does.
struct Icon {
  std::optional<std::uint8_t> named;      ///< an index into `content::icon_names`
  std::vector<std::vector<Vec2>> shapes;  ///< lines of two points and convex polygons, from -10 to 10, y up
  std::optional<Rgb> colour;

  [[nodiscard]] bool is_empty() const { return !named && shapes.empty() && !colour; }
};

/// What happens to each unit that a skill reaches.
struct Effects {
  Amount damage;
  DamageType damage_type = DamageType::physical;
  std::int32_t missing_health_pct = 0;  ///< of the victim, as more damage
  Amount heal;
  Amount shield;
  Ticks shield_time{0};
  Ticks stun{0};
  std::int32_t slow_pct = 0;
  Ticks slow_time{0};
  std::int32_t haste_pct = 0;
  Ticks haste_time{0};
  Fixed knock_back;
  Fixed pull;  ///< toward the caster, at most this far
  Ticks knock_back_time{0};
  std::optional<Gift> gives;
  Ticks refund{0};  ///< off the cooldowns of its skills, but for the ultimate
};

struct MissileRules : Effects {
  Fixed speed;  ///< metres a second, as are all speeds
  Fixed radius;
  bool pierces = false;
  Fixed burst;  ///< it strikes all within this distance of its victim
};

struct AreaRules : Effects {
  Fixed radius;
  int arc_steps = Angle::per_turn;  ///< a sector about the aim, if less than a turn
  Ticks delay{0};
  int pulses = 1;
  Ticks interval{0};
  bool for_allies = false;
  bool sweeps = false;  ///< it goes along the dash, and strikes each enemy once as it passes
};

enum class Aim : std::uint8_t {
  self,       ///< areas are around the caster, and go with it
  direction,  ///< likewise, turned to the aim
  point,      ///< areas are at a place within range
  target,     ///< an enemy within range; missiles home in on it
};

struct SkillRules {
  std::string name;  ///< empty if the unit has none in this slot
  std::string description;
  Icon icon;
  std::uint8_t look = 0;
  Aim aim = Aim::direction;
  Fixed range;
  Ticks cooldown{0};
  Ticks cooldown_per_rank{0};  ///< this much shorter
  Ticks lock{0};               ///< for this long the stick does not move the caster
  Ticks wind_up{0};            ///< it is released when this ends
  bool channel = false;        ///< its areas end when its lock is broken

  // These act on the caster at once, so prediction can show them:
  Fixed dash;   ///< along the aim, during the lock
  Fixed blink;  ///< along the aim, through walls
  std::int32_t haste_pct = 0;
  Ticks haste_time{0};
  std::optional<Gift> gives;
  std::optional<std::uint8_t> spends;  ///< a stack of this status, without which it cannot be cast

  // These act after the wind-up:
  std::optional<Effects> self;
  std::optional<Effects> target;
  std::optional<MissileRules> missile;
  std::vector<AreaRules> areas;
  std::optional<SummonRules> summon;  ///< at the place that it is aimed at

  [[nodiscard]] bool areas_follow() const { return aim == Aim::self || aim == Aim::direction; }
  [[nodiscard]] bool travels() const { return dash > Fixed{} || blink > Fixed{}; }
  [[nodiscard]] bool sweeps() const { return std::ranges::any_of(areas, &AreaRules::sweeps); }
};

enum class Condition : std::uint8_t {
  stunned,
  airborne,     ///< stunned, and drawn in the air
  rooted,       ///< it can cast, but nothing that moves it
  silenced,     ///< it cannot cast its three skills
  hidden,       ///< as if in brush
  unstoppable,  ///< nothing new slows, moves or hinders it
};

inline constexpr std::array<std::string_view, 6> condition_names{"stunned",  "airborne", "rooted",
                                                                 "silenced", "hidden",   "unstoppable"};

/// What a trigger waits for. It happens to the bearer of the status.
enum class Moment : std::uint8_t {
  // With another unit:
  attack,     ///< its basic attack lands
  skill_hit,  ///< one of its skills reaches an enemy
  hurt,       ///< by an attack or a skill
  kill,       ///< it has a last hit, a kill or an assist
  // Alone:
  cast,  ///< of one of its skills
  time,  ///< an interval has passed
  full,  ///< the status has all its stacks
  end,   ///< the status runs out
};

inline constexpr std::array<std::string_view, 8> moment_names{"attack", "skill_hit", "hurt", "kill",
                                                              "cast",   "time",      "full", "end"};

constexpr bool has_other(Moment moment) {
  return moment <= Moment::kill;
}

struct Trigger {
  Moment on{};
  Ticks interval{0};
  Ticks cooldown{0};         ///< the triggers of one status that have one share it
  std::int32_t spends = 0;   ///< stacks, without which it does not fire
  bool only_heroes = false;  ///< as the other unit
  std::int32_t below_health_pct = 100;
  bool per_stack = false;  ///< its effects on the two units come once for each stack
  std::uint8_t skill = 0;  ///< an index into the rules' skills; `self` is the bearer, and `target` the other
};

/// See statuses.hpp.
struct StatusRules {
  std::string name;
  std::string description;
  Icon icon;
  bool is_innate = false;  ///< a hero has it from the start or with an item, and keeps it even with no stack
  std::optional<Ticks> duration;  ///< without one, it lasts until it is spent or its bearer dies
  std::int32_t max_stacks = 1;
  Stats stats;  ///< for each stack, on a hero
  std::bitset<condition_names.size()> conditions;
  std::vector<Trigger> triggers;
  /// An index into the rules' skills. Unless the status is innate, it costs a stack and has no cooldown.
  std::optional<std::uint8_t> skill;
  std::uint8_t slot = 0;  ///< of that skill

  [[nodiscard]] bool has(Condition condition) const {
    return conditions[static_cast<std::size_t>(condition)];
  }
  [[nodiscard]] bool stops() const { return has(Condition::stunned) || has(Condition::airborne); }
  [[nodiscard]] bool hinders() const { return stops() || has(Condition::rooted) || has(Condition::silenced); }
};

/// Items for a hero, in buying order.
struct Build {
  std::string name;
  std::vector<std::uint8_t> items;
};

enum class Kind : std::uint8_t { hero, minion, monster, tower, core };

constexpr bool is_structure(Kind kind) {
  return kind == Kind::tower || kind == Kind::core;
}

struct UnitRules {
  std::string key;  ///< by which files and flags name it
  std::string name;
  std::string role;
  std::string description;
  Kind kind = Kind::hero;
  std::uint8_t model = 0;
  std::vector<Rgb> colours;  ///< in place of the model's own, beside its team's
  Icon icon;
  Fixed radius;
  Fixed sight;
  Fixed speed;
  Stats stats;
  Stats growth;  ///< for each level of a hero; for any other unit, each minute of the match before it appears
  std::array<SkillRules, protocol::cast_slots> skills;

  // For slaying it:
  std::int32_t gold = 0;
  std::int32_t team_gold = 0;
  std::int32_t experience = 0;
  Ticks empowers{0};  ///< the slayer's whole team, for this long

  // Of a hero:
  std::vector<Build> builds;
  std::vector<std::uint8_t> innate;     ///< its statuses
  std::optional<std::uint8_t> passive;  ///< one of those
};

struct ItemRules {
  std::string key;
  std::string name;
  std::int32_t price = 0;  ///< with that of its parts
  Stats stats;
  Icon icon;
  std::vector<std::uint8_t> parts;     ///< earlier items
  std::optional<std::uint8_t> status;  ///< innate; it has the item's passive and its use
  bool is_used = false;
};

}  // namespace forestep::sim
