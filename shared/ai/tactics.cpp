#include "shared/ai/tactics.hpp"

#include <algorithm>

#include "shared/sim/effects.hpp"
#include "shared/sim/targeting.hpp"

namespace forestep::ai {
namespace {

/// It goes on as its hands are told to, until that is done.
Vec2 own_place_soon(const Perception& seen, const BotIntent& intent) {
  const Vec2 here = seen.self.position();
  const Vec2 ahead = seen.ahead(seen.self, seen.reaction);
  const bool stops = !intent.goal || is_within(here, *intent.goal, intent.stops_within + metres(1));
  return stops && seen.now >= seen.self.mover.push.end ? here : ahead;
}

std::ptrdiff_t allies_hitting(const Hero& enemy, const Perception& seen) {
  return std::ranges::count_if(seen.allies, [&](const Hero* ally) {
    return ally != &seen.self && has_just_hurt(*ally, enemy, seen.world);
  });
}

}  // namespace

Thought::Thought(const Perception& perception, BotMemory& remembered)
    : seen(perception),
      memory(remembered),
      self(seen.self),
      soon(own_place_soon(seen, memory.intent)),
      threat(seen.nearest_enemy(metres(seen.has(Change::bots_play_as_a_team) ? 10 : 9))),
      odds_pct(threat != nullptr ? seen.odds_pct((self.position() + threat->position()).scaled(1, 2))
                                 : 10'000) {
  std::int64_t least = 0;
  for (const Hero* enemy : seen.enemies) {
    if (!seen.is_near(*enemy, metres(11))) continue;
    const Fixed walk = std::max(Fixed{}, seen.distance_to(*enemy) - seen.range);
    std::int64_t blows = (enemy->health + enemy->shield) / blow_on(*enemy);
    if (seen.has(Change::bots_play_as_a_team)) blows = blows * 2 / (2 + allies_hitting(*enemy, seen));
    const std::int64_t cost = blows + 4 * (walk.raw / Fixed::one) - (memory.quarry == enemy->id ? 4 : 0);
    if (quarry != nullptr && cost >= least) continue;
    quarry = enemy;
    least = cost;
  }
  memory.quarry = quarry != nullptr ? std::optional(quarry->id) : std::nullopt;
}

bool Thought::reaches(const Unit& unit) const {
  return is_in_range(self, unit, seen.range, seen.rules);
}

std::int32_t Thought::blow_on(const Unit& unit) const {
  return damage_after_defence(self.stats[Stat::attack], DamageType::physical, unit);
}

Vec2 Thought::stand_for(const Unit& unit) const {
  if (reaches(unit)) return self.position();
  return unit.position() + normalised(self.position() - unit.position()) * seen.range;
}

Decision Thought::attack(const Unit& target, Stance stance) const {
  if (seen.has(Change::bots_play_as_a_team)) {
    // Between blows it gains on a hero who runs, or the next one would be out of reach.
    const Vec2 goal = seen.ahead(target, 2 * seen.reaction);
    const bool runs =
        stance == Stance::fight && wide_dot(goal - target.position(), target.position() - soon) > 0;
    return {.stance = stance,
            .target = &target,
            .goal = goal,
            .stops_within = runs ? seen.range.scaled(1, 2) : seen.range - millimetres(400)};
  }
  // It walks a little further than it must, so that a step of the target's does not set it off again.
  const Fixed near_enough = memory.stick ? seen.range - millimetres(400) : seen.range;
  const bool is_there = is_in_range(self, target, near_enough, seen.rules);
  return {stance, &target, is_there ? std::nullopt : std::optional(target.position())};
}

bool Thought::defends_core() const {
  return memory.plan.task == BotPlan::Task::defend &&
         seen.world.creatures[memory.plan.place].kind == Kind::core;
}

bool Thought::is_pressed_by(const Hero& enemy) const {
  const Fixed their_range = attack_range(enemy, seen.rules);
  if (their_range + metres(2) >= seen.range) return false;
  const Vec2 there = seen.ahead(enemy, 2 * seen.reaction);
  const bool comes =
      enemy.mover.cast.target == self.id || wide_dot(there - enemy.position(), soon - enemy.position()) > 0;
  return comes && is_within(there, soon, their_range + millimetres(1500));
}

}  // namespace forestep::ai
