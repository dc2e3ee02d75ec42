#pragma once

#include "client/presentation/netcode/late_moves.hpp"
#include "shared/sim/ai_memory.hpp"
#include "shared/sim/movement.hpp"
#include "shared/sim/rules.hpp"
#include "shared/sim/trail.hpp"

namespace forestep::sim {

constexpr UnitId hero_id(Seat seat) {
  return static_cast<UnitId>(seat);
}

constexpr bool is_hero(UnitId id) {
  return id < UnitId{max_seats};
}

/// Long enough ago that nothing remembers it.
inline constexpr Ticks long_ago{-3600 * ticks_per_second};

/// Whatever can fight.
struct Unit {
  UnitId id{};
  std::uint8_t type = 0;  ///< an index into the rules' heroes or creatures
  Kind kind = Kind::hero;
  Team team = Team::neutral;
  Mover mover;
  Stats stats;
  std::int32_t health = 0;
  std::int32_t shield = 0;
  Ticks shield_until{0};
  bool dead = false;
  UnitId hurt_by{};  ///< the last blow; the killing one, once health is gone
  Ticks hurt_at = long_ago;
  Ticks hurt_hero_at = long_ago;  ///< when it last hurt a hero, which draws the fire of towers and minions
  Ticks moved_at = long_ago;
  std::uint8_t brush = 0;         ///< 1 + the index of the brush that it stands in, or 0
  std::array<bool, 2> seen_by{};  ///< by team

  [[nodiscard]] Vec2 position() const { return mover.body.position; }
  [[nodiscard]] bool is_seen_by(Team viewer) const {
    return viewer == Team::neutral || seen_by[index_of(viewer)];
  }

  static void fields(auto& self, auto&& visit) {
    visit("id", self.id);
    visit("type", self.type);
    visit("kind", self.kind);
    visit("team", self.team);
    visit("mover", self.mover);
    visit("stats", self.stats);
    visit("health", self.health);
    visit("shield", self.shield);
    visit("shield_until", self.shield_until);
    visit("dead", self.dead);
    visit("hurt_by", self.hurt_by);
    visit("hurt_at", self.hurt_at);
    visit("hurt_hero_at", self.hurt_hero_at);
    visit("moved_at", self.moved_at);
    visit("brush", self.brush);
    visit("seen_by", self.seen_by);
  }
};

struct Score {
  std::int32_t kills = 0;
  std::int32_t deaths = 0;
  std::int32_t assists = 0;
  std::int32_t last_hits = 0;
  std::int32_t gold_earned = 0;
  std::int32_t damage_to_heroes = 0;
  std::int32_t damage_to_structures = 0;
  std::int32_t damage_taken = 0;

  static void fields(auto& self, auto&& visit) {
    visit("kills", self.kills);
    visit("deaths", self.deaths);
    visit("assists", self.assists);
    visit("last_hits", self.last_hits);
    visit("gold_earned", self.gold_earned);
    visit("damage_to_heroes", self.damage_to_heroes);
    visit("damage_to_structures", self.damage_to_structures);
    visit("damage_taken", self.damage_taken);
  }
};

/// Of the person whose hero it is. A hero that was always a bot's is `here`.
enum class Presence : std::uint8_t { here, left, away };

struct GraceUsed : presentation::GraceUsed<Ticks> {
  static void fields(auto& self, auto&& visit) {
    visit("amount", self.amount);
    visit("at", self.at);
  }
};

inline constexpr std::size_t max_items = 6;

/// What it takes to undo a purchase or a sale.
struct Trade {
  Ticks at{0};
  std::int32_t paid = 0;
  std::uint8_t count = 0;
  std::array<std::uint8_t, max_items> items{};  ///< before it

  static void fields(auto& self, auto&& visit) {
    visit("at", self.at);
    visit("paid", self.paid);
    visit("count", self.count);
    visit("items", self.items);
  }
};

/// Why a place was marked. A bot says what it intends with one.
struct Ping {
  std::uint8_t reason = 0;
  Vec2 place;

  static void fields(auto& self, auto&& visit) {
    visit("reason", self.reason);
    visit("place", self.place);
  }
};

struct Hero : Unit {
  Seat seat{};
  Presence presence = Presence::here;
  std::uint8_t bot_level = 0;  ///< 1 to 3; 0 while a person plays it
  BotMemory memory;
  std::int32_t level = 1;
  std::int32_t experience = 0;  ///< toward the next level
  std::int32_t gold = 0;
  std::array<std::uint8_t, protocol::skill_slots> ranks{};
  std::vector<std::uint8_t> items;
  std::uint8_t build = 0;  ///< which of its builds it follows, unless its player chooses another
  std::optional<Trade> last_trade;
  Score score;
  std::array<Ticks, max_seats> attacked_by_at{};  ///< by seat, for assists; 0 for never
  Ticks empowered_until{0};
  Ticks surrenders_until{0};
  Ticks pinged_at = long_ago;
  Ping ping;

  HeroTrail trail;
  Ticks escaped_at = long_ago;  ///< by a dash, a blink or a homecoming
  std::optional<Mover> anchor;  ///< for back-dating; only while a person plays it
  GraceUsed grace_used;

  static void fields(auto& self, auto&& visit) {
    Unit::fields(self, visit);
    visit("seat", self.seat);
    visit("presence", self.presence);
    visit("bot_level", self.bot_level);
    visit("memory", self.memory);
    visit("level", self.level);
    visit("experience", self.experience);
    visit("gold", self.gold);
    visit("ranks", first_of(self.ranks, sizes_in(visit.version).skill_slots));
    visit("items", self.items);
    visit("score", self.score);
    visit("attacked_by_at", first_of(self.attacked_by_at, sizes_in(visit.version).seats));
    visit("empowered_until", self.empowered_until);
    visit("surrenders_until", self.surrenders_until);
    visit("pinged_at", self.pinged_at);
    visit("trail", self.trail, Change::compensated_hits);
    visit("escaped_at", self.escaped_at, Change::compensated_hits);
    visit("build", self.build, Change::mixed_teams);
    visit("last_trade", self.last_trade, Change::undo);
    visit("ping", self.ping, Change::bots_play_as_a_team);
    visit("anchor", self.anchor, Change::backdating);
    visit("grace_used", self.grace_used, Change::backdating);
  }
};

struct Summon {
  Seat owner{};
  Ticks until{0};

  static void fields(auto& self, auto&& visit) {
    visit("owner", self.owner);
    visit("until", self.until);
  }
};

/// A minion, a monster, a tower or a core. `mover.home` is where it appeared.
struct Creature : Unit {
  std::uint8_t place = 0;  ///< the index of its lane, camp or site
  CreatureMemory memory;
  CreatureTrail trail;           ///< a structure's stays empty
  std::optional<Summon> summon;  ///< then it is a minion with no lane

  static void fields(auto& self, auto&& visit) {
    Unit::fields(self, visit);
    visit("place", self.place);
    visit("memory", self.memory);
    visit("trail", self.trail, Change::compensated_hits);
    visit("summon", self.summon, Change::statuses);
  }
};

inline const UnitRules& rules_of(UnitId id, std::uint8_t type, const Rules& rules) {
  return is_hero(id) ? rules.heroes[type] : rules.creatures[type];
}

inline const UnitRules& rules_of(const Unit& unit, const Rules& rules) {
  return rules_of(unit.id, unit.type, rules);
}

/// The slot of what a trigger casts.
inline constexpr std::uint8_t trigger_slot = protocol::cast_slots;

/// A cast that has left its caster. It carries what it needs, because the caster may be gone before it lands.
struct Origin {
  UnitId caster{};
  std::uint8_t type = 0;
  Team team = Team::neutral;
  std::uint8_t slot = 0;
  std::uint8_t rank = 1;
  std::int32_t attack = 0;
  std::int32_t power = 0;
  Ticks released_at{0};
  Ticks view_delay{0};
  std::optional<std::uint8_t> status_skill;  ///< as a Cast's `skill`

  /// How far ahead of the logic it runs, and so how far in the past it begins.
  [[nodiscard]] Ticks compensation(const Rules& rules) const {
    return std::min(view_delay, rules.max_compensation);
  }

  [[nodiscard]] const SkillRules& skill(const Rules& rules) const {
    return status_skill ? rules.skills[*status_skill] : rules_of(caster, type, rules).skills[slot];
  }

  static void fields(auto& self, auto&& visit) {
    visit("caster", self.caster);
    visit("type", self.type);
    visit("team", self.team);
    visit("slot", self.slot);
    visit("rank", self.rank);
    visit("attack", self.attack);
    visit("power", self.power);
    visit("released_at", self.released_at, Change::compensated_hits);
    visit("view_delay", self.view_delay, Change::compensated_hits);
    visit("status_skill", self.status_skill, Change::statuses);
  }
};

}  // namespace forestep::sim
