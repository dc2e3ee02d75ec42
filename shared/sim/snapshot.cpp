// The rules index, divide and add without looking, because they made the world themselves. This file holds a
// stranger's world to all that they take for granted. It does not ask whether the world is fair.

#include "shared/sim/snapshot.hpp"

#include <fmt/format.h>

#include <map>
#include <numeric>
#include <tuple>

#include "shared/core/bad_input.hpp"
#include "shared/protocol/recorder.hpp"
#include "shared/sim/progress.hpp"
#include "shared/sim/release.hpp"
#include "shared/sim/snapshot_fields.hpp"
#include "shared/sim/spawning.hpp"
#include "shared/sim/statuses.hpp"
#include "shared/sim/summons.hpp"

namespace forestep::sim {
namespace {

class WorldCheck {
 public:
  WorldCheck(const World& world, const Rules& rules) : world_(world), rules_(rules) {}

  /// Each step relies on those before it.
  void run(std::size_t seats) {
    check_outline(seats);
    walk_fields(world_, {}, [this](const auto& value, const FieldPath& path) {
      this->check_value(value, path);
      return true;
    });
    check_each("heroes", world_.heroes);
    check_each("walkers", world_.walkers);
    check_each("creatures", world_.creatures);
    check_each("missiles", world_.missiles);
    check_each("areas", world_.areas);
    check_each("bodies", world_.bodies);
  }

 private:
  // All of these are a little more than the files allow.
  static constexpr Ticks longest_wait = std::chrono::minutes{61};
  static constexpr Fixed longest_aim = metres(101);
  static constexpr std::int32_t most_of_a_count = 2'000'000;
  static constexpr std::size_t most_creatures = max_creatures + 300 + 8 * max_summons * max_seats;
  static constexpr std::size_t most_waypoints = 512;

  [[noreturn]] static void fail(const FieldPath& path, std::string_view cause) {
    throw BadInput(fmt::format("the snapshot is unsound: {} {}", path.text(), cause));
  }

  void require(bool holds, const char* field, const char* cause) const {
    if (!holds) fail({at_, field}, cause);
  }

  static void check_number(const FieldPath& path, std::int64_t value, std::int64_t least, std::int64_t most) {
    if (value >= least && value <= most) return;
    fail(path, least > most    ? fmt::format("is {}, and there is no such thing", value)
               : least == most ? fmt::format("is {}, not {}", value, least)
                               : fmt::format("is {}, not from {} to {}", value, least, most));
  }

  void in_range(const char* field, auto value, auto least, auto most) const {
    check_number({at_, field}, static_cast<std::int64_t>(value), static_cast<std::int64_t>(least),
                 static_cast<std::int64_t>(most));
  }
  void equals(const char* field, auto value, auto expected) const {
    in_range(field, value, expected, expected);
  }
  void indexes(const char* field, auto value, const auto& list) const {
    in_range(field, value, 0, std::ssize(list) - 1);
  }

  [[nodiscard]] bool is_near_map(Vec2 place, Fixed margin) const {
    const Vec2 most = rules_.terrain.half_size + Vec2{margin, margin};
    return place.x >= -most.x && place.x <= most.x && place.y >= -most.y && place.y <= most.y;
  }
  void on_map(const char* field, Vec2 place) const {
    require(is_near_map(place, metres(1)), field, "is off the map");
  }
  void is_height(const char* field, Fixed height) const {
    require(height >= metres(-2) && height <= metres(11), field, "is below any water or above any ledge");
  }

  [[nodiscard]] bool has_teams() const { return rules_.team_size > 0; }

  void check_outline(std::size_t seats) const {
    const Battle& battle = rules_.battle;
    in_range("frame", world_.frame, 0, protocol::max_match_frames);
    in_range("bot_level", world_.bot_level, has_teams() ? 1 : 0, has_teams() ? 3 : 0);
    in_range("heroes.count", world_.heroes.size(), std::max(seats, 2 * rules_.team_size),
             rules_.starts.size());
    equals("walkers.count", world_.walkers.size(), rules_.patrols.size() + rules_.couriers.size());
    in_range("creatures.count", world_.creatures.size(), battle.sites.size(),
             has_teams() ? most_creatures : 0);
    in_range("missiles.count", world_.missiles.size(), 0, 2 * most_creatures);
    // The last cast that fits may bring a missile and all its areas.
    if (rules_.has(Change::statuses))
      in_range("areas.count", count_skill_shots(world_), 0, max_skill_shots + 4);
    equals("camps_return_at.count", world_.camps_return_at.size(), battle.camps.size());
    in_range("gold_history.count", world_.gold_history.size(), 0, max_gold_samples);
    for (const TeamGold& sample : world_.gold_history) {
      for (const std::int32_t gold : sample.earned)
        in_range("gold_history", gold, 0, max_seats * most_of_a_count);
    }
    in_range("next_id", world_.next_id, first_free_id(), std::numeric_limits<std::int32_t>::max());
    if (world_.winner) require(has_teams() && *world_.winner < Team::neutral, "winner", "is no team");
  }

  [[nodiscard]] std::size_t first_free_id() const { return max_seats + world_.walkers.size(); }

  // What holds for every value of a type, wherever it is:

  static void check_value(const auto&, const FieldPath&) {}
  static void check_value(Angle angle, const FieldPath& path) {
    check_number(path, angle.steps, 0, Angle::per_turn - 1);
  }
  static void check_value(Team team, const FieldPath& path) {
    if (team > Team::neutral) fail(path, "is no team");
  }
  template <int StepTicks>
  void check_value(const Trail<StepTicks>& trail, const FieldPath& path) const {
    check_number({&path, "count"}, trail.count, 0, std::ssize(trail.steps));
    // In its own units, as its places may not yet be added up.
    const Vec2 half = rules_.terrain.half_size;
    const std::int64_t furthest = (std::max(half.x, half.y) + metres(2)).raw / trail.raw_per_unit;
    for (const std::size_t axis : {0, 1}) {
      std::int64_t place = trail.newest[axis];
      check_number({&path, "newest"}, place, -furthest, furthest);
      for (const auto& step : first_of(trail.steps, trail.count))
        check_number({&path, "steps"}, place -= step[axis], -furthest, furthest);
    }
  }

  void check_value(Vec2 place, const FieldPath& path) const {
    if (!is_near_map(place, longest_aim)) fail(path, "is far off the map");
  }
  void check_value(Ticks time, const FieldPath& path) const {
    const std::string_view name = path.name;
    if (name == "view_delay") return check_number(path, time.count(), 0, protocol::max_view_delay.count());
    if (time == never && name == "until" && path.text().find("statuses") != std::string::npos) return;
    if (time == never && (name == "ready_at" || name == "dead_until" || name == "camps_return_at")) return;
    check_number(path, time.count(), long_ago.count(), (world_.now() + longest_wait).count());
  }

  // What holds for each thing in the world's lists:

  template <class Thing>
  void check_each(const char* name, const std::vector<Thing>& things) {
    const FieldPath list{nullptr, name};
    for (std::size_t index = 0; index < things.size(); ++index) {
      const FieldPath item{&list, name, index};
      at_ = &item;
      if constexpr (requires { things[index].id; }) {
        require(index == 0 || things[index - 1].id < things[index].id, "id", "is not above the one before");
      }
      check(things[index], index);
      at_ = nullptr;
    }
  }

  void check_mover(const Mover& mover) const {
    on_map("mover.body.position", mover.body.position);
    on_map("mover.home", mover.home);
    on_map("mover.push.from", mover.push.from);
    on_map("mover.push.to", mover.push.to);
    is_height("mover.body.height", mover.body.height);
    require(mover.body.rise >= metres(-30) && mover.body.rise <= metres(3), "mover.body.rise", "is too fast");
    in_range("mover.slow.pct", mover.slow.pct, 0, 100);
    in_range("mover.haste.pct", mover.haste.pct, 0, 100);
    on_map("mover.cast.from.position", mover.cast.from.position);
    is_height("mover.cast.from.height", mover.cast.from.height);
    in_range("mover.cast.slot", mover.cast.slot, 0, sizes_in(rules_.version).cast_slots - 1);
    if (mover.cast.skill) indexes("mover.cast.skill", *mover.cast.skill, rules_.skills);
    check_statuses(mover);
  }

  void check_statuses(const Mover& mover) const {
    in_range("mover.statuses.count", mover.statuses.count, 0, max_statuses);
    std::size_t innate = 0;
    for (const Status& status : mover.statuses) {
      indexes("mover.statuses.type", status.type, rules_.statuses);
      const StatusRules& type = rules_.statuses[status.type];
      require(std::ranges::count(mover.statuses, status.type, &Status::type) == 1, "mover.statuses",
              "hold one twice");
      in_range("mover.statuses.stacks", status.stacks, 0, type.max_stacks);
      in_range("mover.statuses.rank", status.rank, 1, max_level);
      indexes("mover.statuses.source", status.source, world_.heroes);
      in_range("mover.statuses.since", status.since.count(), 0, world_.now().count());
      require((status.until == never) == !type.duration, "mover.statuses.until", "does not fit its duration");
      innate += type.is_innate ? 1 : 0;
    }
    require(innate <= max_innate_statuses + 1 + max_items, "mover.statuses", "leave no room for an item's");
  }

  /// `model` is the unit with its stats set afresh.
  void check_unit(const Unit& unit, const Unit& model) const {
    equals("mover.now", unit.mover.now.count(), world_.now().count());
    equals("kind", unit.kind, rules_of(unit, rules_).kind);
    require(unit.stats.values == model.stats.values, "stats", "do not follow from its level and items");
    require(unit.mover.speed == model.mover.speed, "mover.speed", "does not follow from its stats");
    require(unit.mover.cooldowns == model.mover.cooldowns, "mover.cooldowns", "do not follow from its stats");
    in_range("health", unit.health, unit.dead ? 0 : 1, unit.dead ? 0 : unit.stats[Stat::health]);
    in_range("shield", unit.shield, 0, most_of_a_count);
    in_range("brush", unit.brush, 0, rules_.battle.brush.size());
    if (is_hero(unit.hurt_by)) indexes("hurt_by", unit.hurt_by, world_.heroes);
    require(unit.hurt_at <= world_.now(), "hurt_at", "is yet to come");
    require(unit.mover.dead_until != never || (unit.dead && !is_hero(unit.id)), "mover.dead_until",
            "is never, but it is no dead creature");
  }

  void check(const Hero& hero, std::size_t index) {
    equals("id", hero.id, index);
    equals("seat", hero.seat, index);
    equals("kind", hero.kind, Kind::hero);
    indexes("type", hero.type, rules_.heroes);
    require((hero.team != Team::neutral) == has_teams(), "team", "is none of this map's");
    require(!has_teams() || ++members_[index_of(hero.team)] <= rules_.team_size, "team", "is full");
    require(hero.is_seen_by(hero.team), "seen_by", "lacks its own team");
    in_range("presence", hero.presence, Presence::here, Presence::away);
    in_range("bot_level", hero.bot_level, 0, has_teams() ? 3 : 0);
    check_mover(hero.mover);
    check_progress(hero);
    check_score(hero.score);
    check_plan(hero.memory.plan);
    in_range("memory.camps_expected_at.count", hero.memory.camps_expected_at.size(), 0,
             rules_.battle.camps.size());

    Hero model = hero;
    model.health = 0;
    model.stats = {};
    refresh_stats(model, rules_);
    check_unit(hero, model);
    check_cast(hero.mover.cast, hero);
    in_range("grace_used.amount", hero.grace_used.amount.count(), 0, rules_.grace_near_enemies.count());
    in_range("grace_used.at", hero.grace_used.at.count(), 0, world_.now().count());
    if (hero.anchor) check_anchor(*hero.anchor, hero);
  }

  /// A late command makes the anchor the hero's mover, after running it for as long as it is old.
  void check_anchor(const Mover& anchor, const Hero& hero) {
    const FieldPath path{at_, "anchor"};
    at_ = &path;
    const Ticks oldest = std::max(Ticks{0}, world_.now() - rules_.grace - frame_length);
    in_range("now", anchor.now.count(), oldest.count(), world_.now().count());
    check_mover(anchor);
    check_cast(anchor.cast, hero);
    require(anchor.speed == hero.mover.speed && anchor.cooldowns == hero.mover.cooldowns &&
                anchor.ready_at == hero.mover.ready_at && anchor.dead_until == hero.mover.dead_until,
            "mover", "does not lead to the hero's");
    at_ = path.parent;
  }

  void check_cast(const Cast& cast, const Hero& hero) const {
    require(
        cast.releases_at <= world_.now() || cast.slot >= protocol::skill_slots || hero.ranks[cast.slot] > 0,
        "mover.cast", "is of a skill that it has not learnt");
  }

  void check_progress(const Hero& hero) const {
    in_range("level", hero.level, 1, max_level);
    in_range("experience", hero.experience, 0, experience_needed(hero.level) - 1);
    in_range("gold", hero.gold, 0, most_of_a_count);
    for (int slot = 0; slot < protocol::skill_slots; ++slot)
      in_range("ranks", hero.ranks[slot], 0, max_rank(slot));
    require(!has_teams() || std::accumulate(hero.ranks.begin(), hero.ranks.end(), 0) <= hero.level, "ranks",
            "are more than its level");
    check_items("items", hero.items);
    if (hero.build > 0) indexes("build", hero.build, rules_of(hero, rules_).builds);
    if (!hero.last_trade) return;
    in_range("last_trade.paid", hero.last_trade->paid, -most_of_a_count, most_of_a_count);
    in_range("last_trade.count", hero.last_trade->count, 0, max_items);
    check_items("last_trade.items", first_of(hero.last_trade->items, hero.last_trade->count));
  }

  void check_items(const char* field, std::span<const std::uint8_t> items) const {
    require(items.size() <= max_items, field, "are too many");
    for (const std::uint8_t item : items) {
      indexes(field, item, rules_.items);
      require(std::ranges::count(items, item) == 1, field, "hold one twice");
    }
  }

  void check_score(const Score& score) const {
    const FieldPath path{at_, "score"};
    Score::fields(score, [&](const char* name, std::int32_t count) {
      const bool is_damage = std::string_view(name).starts_with("damage");
      check_number({&path, name}, count, 0, is_damage ? 1'000'000'000 : most_of_a_count);
    });
  }

  void check_plan(const BotPlan& plan) const {
    const Battle& battle = rules_.battle;
    in_range("memory.plan.task", plan.task, BotPlan::Task::own_lane, BotPlan::Task::large_camp);
    if (plan.task == BotPlan::Task::push) indexes("memory.plan.place", plan.place, battle.lanes);
    if (plan.task == BotPlan::Task::defend) indexes("memory.plan.place", plan.place, battle.sites);
    if (plan.task == BotPlan::Task::large_camp) indexes("memory.plan.place", plan.place, battle.camps);
  }

  void check(const Walker& walker, std::size_t index) const {
    const bool is_patrol = index < rules_.patrols.size();
    equals("id", walker.id, max_seats + index);
    equals("is_patrol", walker.is_patrol, is_patrol);
    equals("index", walker.index, is_patrol ? index : index - rules_.patrols.size());
    on_map("position", walker.position);
    in_range("waypoints.count", walker.waypoints.size(), 0, is_patrol ? 0 : most_waypoints);
    for (const Vec2 waypoint : walker.waypoints) on_map("waypoints", waypoint);
  }

  /// The most that a unit of this type can have by now.
  [[nodiscard]] std::int64_t most_of(Stat stat, const UnitRules& type) const {
    if (type.kind != Kind::hero) {
      const std::int64_t grown =
          type.stats[stat] + type.growth[stat] * (world_.now() / std::chrono::minutes{1});
      return grown + grown * rules_.battle.breach_pct / 100;
    }
    std::int64_t best_item = 0;
    for (const ItemRules& item : rules_.items)
      best_item = std::max<std::int64_t>(best_item, item.stats[stat]);
    std::int64_t best_status = 0;
    for (const StatusRules& status : rules_.statuses)
      best_status = std::max<std::int64_t>(best_status, std::int64_t{status.stats[stat]} * status.max_stacks);
    return type.stats[stat] + type.growth[stat] * (max_level - 1) + best_item * std::int64_t{max_items} +
           best_status * std::int64_t{max_statuses};
  }

  void check(const Creature& creature, std::size_t index) {
    const Battle& battle = rules_.battle;
    in_range("id", creature.id, first_free_id(), world_.next_id - 1);
    indexes("type", creature.type, rules_.creatures);
    const UnitRules& type = rules_.creatures[creature.type];
    equals("kind", creature.kind, type.kind);
    if (creature.summon) {
      require(creature.kind == Kind::minion && index >= battle.sites.size(), "summon", "is no minion");
      indexes("summon.owner", creature.summon->owner, world_.heroes);
      equals("team", creature.team, world_.heroes[index_of(creature.summon->owner)].team);
      equals("place", creature.place, 0);
    } else if (index < battle.sites.size()) {
      const Site& site = battle.sites[index];
      equals("type", creature.type, site.type);
      equals("team", creature.team, site.team);
      equals("place", creature.place, index);
    } else if (creature.kind == Kind::minion) {
      in_range("team", creature.team, Team::blue, Team::orange);
      indexes("place", creature.place, battle.lanes);
    } else {
      require(creature.kind == Kind::monster, "kind", "is a structure's, but it has no site");
      equals("team", creature.team, Team::neutral);
      indexes("place", creature.place, battle.camps);
      require(creature.dead || ++monsters_[creature.place] <= battle.camps[creature.place].types.size(),
              "place", "is a camp that is full");
    }
    for (std::size_t stat = 0; stat < stat_names.size(); ++stat) {
      in_range("stats", creature.stats.values[stat], type.stats.values[stat],
               most_of(static_cast<Stat>(stat), type));
    }
    check_mover(creature.mover);
    require(!creature.mover.cast.skill, "mover.cast.skill", "is a hero's");
    Creature model{{creature.id, creature.type, creature.kind}};
    set_stats(model, creature.stats, rules_);
    check_unit(creature, model);
  }

  [[nodiscard]] const SkillRules& checked_skill(const Origin& origin) const {
    if (is_hero(origin.caster)) {
      indexes("origin.caster", origin.caster, world_.heroes);
      const Unit& caster = *world_.find(origin.caster);
      equals("origin.type", origin.type, caster.type);
      equals("origin.team", origin.team, caster.team);
    } else {
      in_range("origin.caster", origin.caster, first_free_id(), world_.next_id - 1);
      indexes("origin.type", origin.type, rules_.creatures);
    }
    const UnitRules& type = rules_of(origin.caster, origin.type, rules_);
    if (origin.status_skill) {
      require(is_hero(origin.caster), "origin.status_skill", "is a hero's");
      indexes("origin.status_skill", *origin.status_skill, rules_.skills);
      in_range("origin.slot", origin.slot, 0, trigger_slot);
    } else {
      in_range("origin.slot", origin.slot, 0, sizes_in(rules_.version).cast_slots - 1);
    }
    in_range("origin.rank", origin.rank, 1, origin.slot == trigger_slot ? max_level : max_rank(origin.slot));
    in_range("origin.attack", origin.attack, 0, most_of(Stat::attack, type));
    in_range("origin.power", origin.power, 0, most_of(Stat::power, type));
    require(origin.released_at <= world_.now(), "origin.released_at", "is yet to come");
    return origin.skill(rules_);
  }

  /// A skill's missile or area may strike every unit, so a flood of them would stall a frame. `part` is 0 for
  /// the missile, and counts the areas from 1. Later rules limit them all together.
  void count_cast(const Origin& origin, std::size_t part, Ticks lasts) {
    if (origin.slot >= protocol::skill_slots || rules_.has(Change::statuses)) return;
    const SkillRules& skill = origin.skill(rules_);
    const Ticks at_best_rank = skill.cooldown - skill.cooldown_per_rank * (max_rank(origin.slot) - 1);
    const Ticks cooldown = std::max(frame_length, at_best_rank * (100 - max_cooldown_pct) / 100);
    require(++casts_[{origin.caster, origin.slot, part}] <= (lasts + 2 * frame_length) / cooldown + 2,
            "origin", "has cast more often than its cooldown allows");
  }

  void check(const Missile& missile, std::size_t) {
    in_range("id", missile.id, first_free_id(), world_.next_id - 1);
    require(world_.find(missile.id) == nullptr, "id", "is a creature's too");
    const SkillRules& skill = checked_skill(missile.origin);
    if (missile.area) {
      indexes("area", *missile.area, skill.areas);
      require(skill.areas[*missile.area].sweeps && !missile.target, "area", "does not sweep");
    } else {
      require(skill.missile.has_value(), "origin", "is a skill without a missile");
    }
    is_height("height", missile.height);
    on_map("flight.from", missile.flight.from);
    on_map("flight.to", missile.flight.to);
    in_range("flight.start", missile.flight.start.count(), -rules_.max_compensation.count(),
             std::min(world_.now(), missile.flight.end).count());
    in_range("pierced.count", missile.pierced.size(), 0, missile.pierces(rules_) ? most_creatures : 0);
    if (missile.area) return count_cast(missile.origin, *missile.area + 1, skill.lock);
    // A target may be a little out of range, and wide.
    const Fixed furthest = skill.range + metres(10);
    count_cast(missile.origin, 0, Ticks{furthest.scaled(ticks_per_second, skill.missile->speed.raw).raw});
  }

  void check(const Area& area, std::size_t) {
    const SkillRules& skill = checked_skill(area.origin);
    indexes("index", area.index, skill.areas);
    const AreaRules& rules = skill.areas[area.index];
    in_range("pulses_done", area.pulses_done, 0, rules.pulses - 1);
    count_cast(area.origin, area.index + 1, rules.delay + rules.interval * rules.pulses);
  }

  void check(const Obstacle& body, std::size_t) const {
    const Unit* unit = world_.find(body.id);
    require(unit != nullptr && has_teams(), "id", "is no unit's that blocks");
    require(body.radius == rules_of(*unit, rules_).radius, "radius", "is not its unit's");
    on_map("position", body.position);
  }

  const World& world_;
  const Rules& rules_;
  const FieldPath* at_ = nullptr;                 ///< the thing that is being checked
  std::array<std::size_t, 2> members_{};          ///< by team
  std::map<std::uint8_t, std::size_t> monsters_;  ///< by camp
  std::map<std::tuple<UnitId, std::uint8_t, std::size_t>, int> casts_;
};

}  // namespace

World read_snapshot(ByteView bytes, const Rules& rules, std::size_t seats) {
  if (bytes.size() > protocol::max_snapshot_bytes) {
    throw BadInput(
        fmt::format("the snapshot is larger than the limit of {} bytes", protocol::max_snapshot_bytes));
  }
  std::optional<World> world = from_bytes(bytes, World{.rules_version = rules.version});
  // A number can be written with needless zeros. Without them, the bytes' hash is the world's.
  if (!world || to_bytes(*world).size() != bytes.size())
    throw BadInput("the snapshot is damaged or cut short");
  WorldCheck(*world, rules).run(seats);
  return std::move(*world);
}

}  // namespace forestep::sim
