// How minions, monsters, towers and cores choose a target, and go for it.

#include <algorithm>
#include <cstdlib>

#include "shared/ai/ai.hpp"
#include "shared/ai/steering.hpp"
#include "shared/sim/casting.hpp"
#include "shared/sim/targeting.hpp"

namespace forestep::ai {
namespace {

constexpr FrameNumber creature_frames_per_thought = 3;
constexpr Fixed minion_notice_range = metres(7);
constexpr Fixed minion_leash = metres(7);  // of its target, from the middle of its lane
constexpr Ticks grudge_time = lasting_ms(2500);
constexpr Fixed monster_leash = metres(8);  // from its home
constexpr Fixed summon_leash = metres(11);  // from its hero
constexpr Fixed heel_distance = millimetres(2200);

/// Of the units that it has been given; between two as near, the one with the lower id.
struct Nearest {
  const Unit* unit = nullptr;
  std::int64_t distance_squared = 0;
};

struct NearestEnemies {
  Nearest hero;
  Nearest minion;
  Nearest structure;
};

class CreatureAi {
 public:
  CreatureAi(const World& world, const Rules& rules, const Census& census, const Creature& self,
             CreatureMemory& memory, std::vector<protocol::Order>& orders)
      : world_(world),
        rules_(rules),
        census_(census),
        self_(self),
        memory_(memory),
        orders_(orders),
        range_(attack_range(self, rules)) {}

  void think() {
    const Unit* target = self_.summon                  ? summons_target()
                         : self_.kind == Kind::minion  ? minions_target()
                         : self_.kind == Kind::monster ? monsters_target()
                                                       : towers_target();
    memory_.target = target != nullptr ? std::optional(target->id) : std::nullopt;
    if (target != nullptr && is_in_range(self_, *target, range_, rules_)) {
      stop();
      if (can_cast(self_.mover, protocol::attack_slot, rules_of(self_, rules_), rules_))
        orders_.push_back(attack_order(self_, *target));
    } else if (target != nullptr) {
      walk_to(target->position());
    } else if (self_.summon) {
      is_within(self_.position(), owner().position(), heel_distance) ? stop() : walk_to(owner().position());
    } else if (self_.kind == Kind::minion) {
      walk_to(lane().at(lane().locate(self_.position()).progress + metres(5)));
    } else if (memory_.is_going_home) {
      walk_to(self_.mover.home);
    } else {
      stop();
    }
  }

 private:
  [[nodiscard]] LaneView lane() const { return {rules_.battle.lanes[self_.place], self_.team}; }

  [[nodiscard]] const Hero& owner() const { return world_.heroes[index_of(self_.summon->owner)]; }

  [[nodiscard]] bool may_attack(const Unit& unit, Fixed range) const {
    return unit.team != self_.team && unit.team != Team::neutral && is_in_range(self_, unit, range, rules_) &&
           can_target(self_, protocol::attack_slot, unit, world_, rules_) &&
           (self_.kind != Kind::minion || self_.summon || is_structure(unit.kind) ||
            lane().passes_within(minion_leash, unit.position()));
  }

  [[nodiscard]] const Unit* kept_target(Fixed range) const {
    const Unit* kept = memory_.target ? world_.find(*memory_.target) : nullptr;
    return kept != nullptr && may_attack(*kept, range) ? kept : nullptr;
  }

  void consider(const Unit& unit, Fixed range, Nearest& nearest) const {
    const Vec2 offset = unit.position() - self_.position();
    const std::int64_t distance_squared = wide_dot(offset, offset);
    const bool is_nearer =
        nearest.unit == nullptr ||
        std::pair(distance_squared, unit.id) < std::pair(nearest.distance_squared, nearest.unit->id);
    if (is_nearer && may_attack(unit, range)) nearest = {&unit, distance_squared};
  }

  [[nodiscard]] NearestEnemies nearest_enemies(Fixed range) const {
    NearestEnemies found;
    const UnitGrid& grid = census_.grid;
    grid.for_each_near(self_.position(), range + grid.widest_radius(), [&](const UnitGrid::Entry& entry) {
      if (entry.team == self_.team || entry.kind == Kind::monster ||
          !is_within(entry.position, self_.position(), range + entry.radius)) {
        return;
      }
      consider(*entry.unit, range,
               entry.kind == Kind::hero     ? found.hero
               : entry.kind == Kind::minion ? found.minion
                                            : found.structure);
    });
    return found;
  }

  /// An enemy hero in range who has just hurt an allied hero nearby.
  [[nodiscard]] const Unit* aggressor(Fixed range) const {
    Nearest nearest;
    for (const Hero* enemy : census_.aggressors) {
      const auto is_victim = [&](const Hero& ally) {
        return has_just_hurt(*enemy, ally, world_) && is_in_range(self_, ally, range + metres(1), rules_);
      };
      if (is_in_range(self_, *enemy, range, rules_) && std::ranges::any_of(world_.heroes, is_victim))
        consider(*enemy, range, nearest);
    }
    return nearest.unit;
  }

  [[nodiscard]] const Unit* towers_target() const {
    const Unit* kept = kept_target(range_);
    if (kept != nullptr && kept->kind == Kind::hero && world_.now() - kept->hurt_hero_at < grudge_time)
      return kept;
    if (const Unit* hero = aggressor(range_)) return hero;
    if (kept != nullptr) return kept;
    const NearestEnemies nearest = nearest_enemies(range_);
    return nearest.minion.unit != nullptr ? nearest.minion.unit : nearest.hero.unit;
  }

  [[nodiscard]] const Unit* minions_target() const {
    if (const Unit* hero = aggressor(minion_notice_range)) return hero;
    const Unit* kept = kept_target(rules_of(self_, rules_).sight);
    if (kept != nullptr && (kept->kind != Kind::hero || world_.now() - kept->hurt_hero_at < grudge_time)) {
      // It does not push through the enemy's front to reach one at the back.
      const bool is_out_of_reach = kept->kind == Kind::minion && !is_in_range(self_, *kept, range_, rules_);
      if (!is_out_of_reach) return kept;
    }
    const NearestEnemies nearest = nearest_enemies(minion_notice_range);
    for (const Unit* unit : {nearest.minion.unit, nearest.structure.unit, kept}) {
      if (unit != nullptr) return unit;
    }
    return nearest.hero.unit;
  }

  /// What its hero attacks, or else the nearest hero, minion or structure. One that walks keeps near its
  /// hero.
  [[nodiscard]] const Unit* summons_target() const {
    const Unit* const target = summons_choice();
    const bool is_on_leash =
        target != nullptr && is_within(target->position(), owner().position(), summon_leash);
    return is_on_leash || self_.mover.speed == Fixed{} ? target : nullptr;
  }

  [[nodiscard]] const Unit* summons_choice() const {
    const bool walks = self_.mover.speed > Fixed{};
    const Fixed reach = walks ? minion_notice_range : range_;
    const Cast& blow = owner().mover.cast;
    const Unit* marked =
        blow.target && world_.now() - blow.started < grudge_time ? world_.find(*blow.target) : nullptr;
    // Having got at nothing for a while, it strikes the minion that stands in its way.
    const NearestEnemies at_hand = nearest_enemies(range_);
    const bool is_held_up = at_hand.minion.unit != nullptr && at_hand.hero.unit == nullptr &&
                            world_.now() - self_.mover.cast.started > grudge_time;
    if (is_held_up) return at_hand.minion.unit;
    if (marked != nullptr && is_in_range(self_, *marked, reach, rules_) &&
        can_target(self_, protocol::attack_slot, *marked, world_, rules_))
      return marked;
    const NearestEnemies nearest = nearest_enemies(reach);
    for (const Unit* unit : {nearest.hero.unit, kept_target(reach), nearest.minion.unit}) {
      if (unit != nullptr) return unit;
    }
    return nearest.structure.unit;
  }

  /// Whoever has just hurt one of its camp, until it is led too far. Then it goes home, whatever happens.
  const Unit* monsters_target() {
    const Vec2 home = self_.mover.home;
    const bool is_home = is_within(self_.position(), home, millimetres(600));
    if (!is_within(self_.position(), home, monster_leash)) memory_.is_going_home = true;
    if (is_home) memory_.is_going_home = false;
    if (memory_.is_going_home) return nullptr;

    const auto prey = [&](UnitId id) {
      const Unit* unit = world_.find(id);
      const bool is_near =
          unit != nullptr && !unit->dead && is_within(unit->position(), home, monster_leash + metres(4));
      return is_near ? unit : nullptr;
    };
    if (const Unit* kept = memory_.target ? prey(*memory_.target) : nullptr) return kept;
    for (const Creature* mate : census_.hurt_monsters) {
      if (const Unit* attacker = mate->place == self_.place ? prey(mate->hurt_by) : nullptr) return attacker;
    }
    memory_.is_going_home = !is_home;
    return nullptr;
  }

  void stop() {
    if (self_.mover.stick) orders_.emplace_back();
  }

  void walk_to(Vec2 goal) {
    if (self_.mover.speed == Fixed{}) return;
    constexpr int least_turn = Angle::per_turn / 120;
    const Angle way = heading_for(self_, goal, memory_.course, world_.now(), census_.grid, rules_);
    if (self_.mover.stick && std::abs(shortest_arc(*self_.mover.stick, way)) < least_turn) return;
    orders_.push_back({protocol::Verb::move, way});
  }

  const World& world_;
  const Rules& rules_;
  const Census& census_;
  const Creature& self_;
  CreatureMemory& memory_;
  std::vector<protocol::Order>& orders_;
  Fixed range_;
};

}  // namespace

void think_as_creature(const World& world, const Rules& rules, const Census& census, const Creature& creature,
                       CreatureMemory& memory, std::vector<protocol::Order>& orders) {
  // They take turns by place, so both teams' think in the same frame; a blow that is ready does not wait.
  const FrameNumber turn = is_structure(creature.kind) ? creature.place / 2 : creature.place;
  const bool blow_is_due = memory.target && !creature.mover.stick &&
                           can_cast(creature.mover, protocol::attack_slot, rules_of(creature, rules), rules);
  if (blow_is_due || (world.frame + turn) % creature_frames_per_thought == 0) {
    CreatureAi(world, rules, census, creature, memory, orders).think();
  }
}

}  // namespace forestep::ai
