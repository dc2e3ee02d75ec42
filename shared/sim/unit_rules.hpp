#pragma once

// What heroes, other units and items are made of. docs/host/content.md describes each field as it is written
// in TOML.

#include <array>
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

  [[nodiscard]] std::int32_t of(int rank, std::int32_t attack, std::int32_t power) const {
    return base + per_rank * (rank - 1) + (attack * attack_pct + power * power_pct) / 100;
  }
};

enum class DamageType : std::uint8_t { physical, magic, pure };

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

  // These act after the wind-up:
  std::optional<Effects> self;
  std::optional<Effects> target;
  std::optional<MissileRules> missile;
  std::vector<AreaRules> areas;

  [[nodiscard]] bool areas_follow() const { return aim == Aim::self || aim == Aim::direction; }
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

  std::vector<std::uint8_t> build;  ///< a hero's suggested items, in order
};

struct ItemRules {
  std::string key;
  std::string name;
  std::int32_t price = 0;
  Stats stats;
};

}  // namespace forestep::sim
