#include "shared/ai/perception.hpp"

#include <algorithm>

namespace forestep::ai {
namespace {

constexpr Fixed fight_radius = metres(11);

constexpr std::array<Difficulty, 3> difficulties{{
    {8, 25, 0, 130, 15, false, false, false, false, lasting_ms(600'000)},
    {4, 45, 60, 60, 25, true, false, true, false, lasting_ms(420'000)},
    {3, 100, 90, 15, 28, true, true, true, true, lasting_ms(360'000)},
}};

/// By Lanchester's law, a side is as strong as its health times its damage.
struct Force {
  std::int64_t health = 0;
  std::int64_t damage_per_second = 0;

  void add_blows(const Unit& unit) {
    const Ticks interval = std::max(unit.mover.cooldowns[protocol::attack_slot], frame_length);
    damage_per_second += std::int64_t{unit.stats[Stat::attack]} * ticks_per_second / interval.count();
  }
  void add(const Hero& hero) {
    add_blows(hero);
    damage_per_second += 15 + 7 * hero.level + hero.stats[Stat::power] / 3;  // a guess at its skills
    health += std::int64_t{hero.health + hero.shield} * (100 + hero.stats[Stat::armor]) / 100;
  }
  [[nodiscard]] std::int64_t strength() const {
    constexpr std::int64_t most = 100'000'000;
    return std::min(health, most) * std::min(damage_per_second, most);
  }
};

}  // namespace

const Difficulty& difficulty_of(int level) {
  return difficulties[std::clamp(level, 1, 3) - 1];
}

Perception::Perception(const World& current, const Rules& played_by, const Census& census, const Hero& hero,
                       BotType type)
    : world(current),
      rules(played_by),
      grid(census.grid),
      self(hero),
      version(type.version),
      difficulty(difficulty_of(type.level)),
      now(current.now()),
      range(attack_range(hero, played_by)) {
  const Sightings& sightings = census.seen_by[index_of(hero.team)];
  allies = sightings.allies;
  enemies = sightings.enemies;
  own_minions = sightings.own_minions;
  enemy_minions = sightings.enemy_minions;
  own_structures = sightings.own_structures;
  enemy_structures = sightings.enemy_structures;
  monsters = sightings.monsters;
  dead_enemies = sightings.dead_enemies;
}

const Hero* Perception::nearest_enemy(Fixed within) const {
  const Hero* nearest = nullptr;
  for (const Hero* enemy : enemies) {
    if (!is_near(*enemy, within)) continue;
    nearest = enemy;
    within = distance_to(*enemy);
  }
  return nearest;
}

const Creature* Perception::tower_over(Vec2 place) const {
  // It plans with a wider berth than it insists on, so that one step too far does not turn it back.
  const Fixed berth = millimetres(place == self.position() ? 800 : 2300);
  const auto found = std::ranges::find_if(enemy_structures, [&](const Creature* tower) {
    return is_within(tower->position(), place, attack_range(*tower, rules) + berth);
  });
  return found != enemy_structures.end() ? *found : nullptr;
}

const Creature* Perception::tower_to_fear(Vec2 place) const {
  const Creature* tower = tower_over(place);
  if (tower == nullptr) return nullptr;
  std::int64_t escort_health = 0;
  for (const Creature* minion : own_minions) {
    if (is_within(minion->position(), tower->position(), attack_range(*tower, rules)))
      escort_health += minion->health;
  }
  const bool is_about_to_fall = tower->health < 4 * self.stats[Stat::attack] && health_pct(self) > 50;
  const bool is_aiming_here =
      tower->mover.cast.target == self.id && now < tower->mover.ready_at[protocol::attack_slot];
  return !is_about_to_fall && (is_aiming_here || escort_health <= tower->stats[Stat::attack]) ? tower
                                                                                              : nullptr;
}

int Perception::odds_pct(Vec2 place) const {
  const auto force_of = [&](const auto& heroes, const auto& minions, const auto& structures) {
    Force force;
    for (const Hero* hero : heroes) {
      if (is_within(hero->position(), place, fight_radius) || hero == &self) force.add(*hero);
    }
    for (const Creature* minion : minions) {
      if (is_within(minion->position(), place, metres(6)))
        force.damage_per_second += minion->stats[Stat::attack] / 3;
    }
    for (const Creature* tower : structures) {
      if (is_within(tower->position(), place, attack_range(*tower, rules))) force.add_blows(*tower);
    }
    return force.strength();
  };
  const std::int64_t ours = force_of(allies, own_minions, own_structures);
  const std::int64_t theirs = force_of(enemies, enemy_minions, enemy_structures);
  return static_cast<int>(std::min<std::int64_t>(ours * 100 / (theirs + 1), 10'000));
}

}  // namespace forestep::ai
