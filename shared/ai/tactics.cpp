#include "shared/ai/tactics.hpp"

#include <algorithm>

#include "shared/sim/effects.hpp"
#include "shared/sim/targeting.hpp"

namespace forestep::ai {

Thought::Thought(const Perception& perception, BotMemory& remembered)
    : seen(perception),
      memory(remembered),
      self(seen.self),
      threat(seen.nearest_enemy(metres(9))),
      odds_pct(threat != nullptr ? seen.odds_pct((self.position() + threat->position()).scaled(1, 2))
                                 : 10'000) {
  std::int64_t least = 0;
  for (const Hero* enemy : seen.enemies) {
    if (!seen.is_near(*enemy, metres(11))) continue;
    const Fixed walk = std::max(Fixed{}, seen.distance_to(*enemy) - seen.range);
    const std::int64_t blows = (enemy->health + enemy->shield) / blow_on(*enemy);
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
  // It walks a little further than it must, so that a step of the target's does not set it off again.
  const Fixed near_enough = memory.stick ? seen.range - millimetres(400) : seen.range;
  const bool is_there = is_in_range(self, target, near_enough, seen.rules);
  return {stance, &target, is_there ? std::nullopt : std::optional(target.position())};
}

}  // namespace forestep::ai
