#include "shared/ai/perception.hpp"

#include <algorithm>

namespace forestep::ai {
namespace {

constexpr Fixed fight_radius = metres(11);

constexpr std::array<Difficulty, 3> difficulties{{
    {9, 40, 0, 130, 18, false, false, false, false, lasting_ms(600'000), lasting_ms(600'000)},
    {6, 70, 60, 60, 28, true, true, true, false, lasting_ms(420'000), lasting_ms(360'000)},
    {4, 100, 60, 15, 30, true, true, true, true, lasting_ms(240'000), lasting_ms(300'000)},
}};

constexpr std::array<Difficulty, 3> first_difficulties{{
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

const Difficulty& difficulty_of(BotType type) {
  const auto& levels =
      has_change(type.version, Change::bots_play_as_a_team) ? difficulties : first_difficulties;
  return levels[std::clamp(type.level, 1, 3) - 1];
}

bool is_nearer(const Unit& unit, const Unit& than, Vec2 place) {
  const auto key = [&](const Unit& of) {
    return std::pair(wide_dot(of.position() - place, of.position() - place), of.id);
  };
  return key(unit) < key(than);
}

Perception::Perception(const World& current, const Rules& played_by, const Census& census, const Hero& hero,
                       BotType type, const EnemyGroup& remembered)
    : world(current),
      rules(played_by),
      grid(census.grid),
      self(hero),
      version(type.version),
      difficulty(difficulty_of(type)),
      now(current.now()),
      reaction(has(Change::bots_play_as_a_team)
                   ? frame_length * static_cast<int>(difficulty.frames_per_thought)
                   : Ticks{0}),
      group(remembered),
      range(attack_range(hero, played_by)) {
  const Sightings& sightings = census.seen_by[index_of(hero.team)];
  allies = sightings.allies;
  enemies = sightings.enemies;
  own_minions = sightings.own_minions;
  enemy_minions = sightings.enemy_minions;
  own_structures = sightings.own_structures;
  enemy_structures = sightings.enemy_structures;
  monsters = sightings.monsters;
  own_summons = sightings.own_summons;
  enemy_summons = sightings.enemy_summons;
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

std::ptrdiff_t Perception::enemies_near(Vec2 place, Fixed distance) const {
  return std::max<std::ptrdiff_t>(count_near(enemies, place, distance),
                                  is_within(group.place, place, distance) ? group.size : 0);
}

EnemyGroup Perception::group_now() const {
  constexpr Fixed together = metres(14);
  const Ticks memory_time = lasting_ms(14'000);
  // It is no larger than the living who are not seen elsewhere.
  const std::ptrdiff_t elsewhere = std::ssize(enemies) - count_near(enemies, group.place, together);
  const std::ptrdiff_t left =
      now - group.seen_at > memory_time
          ? 0
          : std::min<std::ptrdiff_t>(group.size,
                                     static_cast<std::ptrdiff_t>(rules.team_size) - dead_enemies - elsewhere);
  EnemyGroup largest{static_cast<std::uint8_t>(left >= 3 ? left : 0), group.place, group.seen_at};
  for (const Hero* enemy : enemies) {
    const std::ptrdiff_t size = count_near(enemies, enemy->position(), together);
    if (size >= 3 && (size > largest.size || (size == largest.size && largest.seen_at < now)))
      largest = {static_cast<std::uint8_t>(size), enemy->position(), now};
  }
  return largest;
}

Vec2 Perception::ahead(const Unit& unit, Ticks time) const {
  constexpr Ticks longest_guess = lasting_ms(1500);
  const Mover& mover = unit.mover;
  const Vec2 from =
      now < mover.push.end ? mover.push.at(std::min(now + time, mover.push.end)) : unit.position();
  const Ticks walks = std::min(now + time - std::max(now, mover.locked_until()), longest_guess);
  if (!mover.stick || walks <= Ticks{0}) return from;
  return from + unit_vector(*mover.stick) * mover.speed_now().scaled(walks.count(), ticks_per_second);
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
  // It takes a reaction time to leave, in which the tower shoots once more.
  const int shots = has(Change::bots_play_as_a_team) ? 2 : 1;
  return !is_about_to_fall && (is_aiming_here || escort_health <= shots * tower->stats[Stat::attack])
             ? tower
             : nullptr;
}

int Perception::odds_pct(Vec2 place) const {
  const auto force_of = [&](const auto& heroes, const auto& minions, const auto& structures,
                            const auto& summons) {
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
    if (!has(Change::bots_play_as_a_team)) return force.strength();
    for (const Creature* summon : summons) {
      if (is_within(summon->position(), place, metres(6))) force.add_blows(*summon);
    }
    if (!heroes.empty() && now < heroes.front()->empowered_until)
      force.damage_per_second += force.damage_per_second / 4;
    return force.strength();
  };
  const std::int64_t ours = force_of(allies, own_minions, own_structures, own_summons);
  const std::int64_t theirs = force_of(enemies, enemy_minions, enemy_structures, enemy_summons);
  return static_cast<int>(std::min<std::int64_t>(ours * 100 / (theirs + 1), 10'000));
}

}  // namespace forestep::ai
