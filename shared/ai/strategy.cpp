#include "shared/ai/strategy.hpp"

#include <algorithm>

#include "shared/sim/targeting.hpp"

namespace forestep::ai {
namespace {

/// How far its minions have come, or the enemy's if they have come further.
Fixed progress_of_front(std::size_t lane, const LaneView& view, const Perception& seen) {
  const auto progress = [&](const Creature* creature) { return view.locate(creature->position()).progress; };
  Fixed front = metres(6);
  for (const Creature* tower : seen.own_structures) {
    if (lane_of(*tower, seen.rules) == lane) front = std::max(front, progress(tower) + metres(4));
  }
  for (const Creature* minion : seen.own_minions) {
    if (minion->place == lane) front = std::max(front, progress(minion));
  }
  for (const Creature* minion : seen.enemy_minions) {
    if (minion->place == lane) front = std::min(front, progress(minion) - metres(1));
  }
  return front;
}

/// Behind the front.
Objective hold_lane(std::size_t lane, bool is_pushing, const Perception& seen) {
  const LaneView view(seen.rules.battle.lanes[lane], seen.self.team);
  const Fixed front = progress_of_front(lane, view, seen);
  const Vec2 post = view.at(front - std::max(metres(2), seen.range.scaled(2, 3)));
  // Allies stand side by side, each at its own distance from the middle of the lane.
  const auto rank = std::ranges::find(seen.allies, &seen.self) - seen.allies.begin();
  const Vec2 along = normalised(view.at(front + metres(1)) - post);
  const Fixed aside = millimetres(static_cast<int>((rank * 2 + 1) % 5 - 2) * 900);
  return {post + across(along, seen.self.team) * aside, lane, std::nullopt, is_pushing};
}

/// Behind it while heroes are at it, and else among the minions that beset it, or before it.
Vec2 post_to_defend(const Creature& structure, const Perception& seen) {
  const Vec2 site = structure.position();
  if (count_near(seen.enemies, site, siege_radius) == 0) {
    for (const Creature* minion : seen.enemy_minions) {
      if (is_within(minion->position(), site, siege_radius)) return minion->position();
    }
    // A siege is broken by killing its minions before they arrive.
    if (seen.has(Change::bots_play_as_a_team) && seen.group.size > 0)
      return site + normalised(seen.group.place - site) * metres(4);
  }
  return site + normalised(seen.fountain() - site) * metres(3);
}

/// The nearest in its own half that it has no reason to think empty.
std::optional<std::size_t> camp_to_clear(const Perception& seen, BotMemory& memory) {
  const Battle& battle = seen.rules.battle;
  const Vec2 enemy_fountain = battle.fountains[index_of(opponent_of(seen.self.team))];
  memory.camps_expected_at.resize(battle.camps.size());
  std::optional<std::size_t> nearest;
  Fixed least = metres(1000);
  for (std::size_t index = 0; index < battle.camps.size(); ++index) {
    const Camp& camp = battle.camps[index];
    Ticks& expected_at = memory.camps_expected_at[index];
    const Fixed distance = length(camp.position - seen.self.position());
    if (std::ranges::any_of(seen.monsters,
                            [&](const Creature* monster) { return monster->place == index; })) {
      expected_at = {};
    } else if (distance < metres(5) && seen.now > std::max(expected_at, camp.first + lasting_ms(1500))) {
      expected_at = seen.now + camp.respawn;
    }
    const bool is_ours = is_within(camp.position, seen.fountain(), length(camp.position - enemy_fountain));
    const bool is_due = seen.now >= std::max(expected_at, camp.first - lasting_ms(15'000));
    if (!is_ours || !is_due || is_large(camp, seen.rules) || distance >= least) continue;
    nearest = index;
    least = distance;
  }
  return nearest;
}

Objective go_to_camp(std::size_t camp, bool may_attack, std::size_t lane, const Perception& seen) {
  const Vec2 den = seen.rules.battle.camps[camp].position;
  const Vec2 post = den + normalised(seen.self.position() - den) * metres(3);
  return {is_within(den, seen.self.position(), metres(6)) ? post : den, lane,
          may_attack ? std::optional(camp) : std::nullopt, true};
}

}  // namespace

std::optional<std::uint8_t> lane_of(const Creature& structure, const Rules& rules) {
  return rules.battle.sites[structure.place].lane;
}

std::optional<std::size_t> own_lane(const Perception& seen) {
  const Rules& rules = seen.rules;
  const std::size_t lanes = rules.battle.lanes.size();
  const Hero* jungler = nullptr;
  for (const Hero& hero : seen.world.heroes) {
    if (hero.team != seen.self.team || rules.team_size <= lanes + 1 || rules.battle.camps.empty()) continue;
    if (jungler == nullptr || rules_of(hero, rules).speed >= rules_of(*jungler, rules).speed) jungler = &hero;
  }
  if (jungler == &seen.self) return std::nullopt;
  const auto before = std::ranges::count_if(seen.world.heroes, [&](const Hero& hero) {
    return hero.team == seen.self.team && hero.id < seen.self.id && &hero != jungler;
  });
  return (static_cast<std::size_t>(before) + lanes - 1) % lanes;
}

std::size_t weakest_lane(const Perception& seen) {
  const std::size_t lanes = seen.rules.battle.lanes.size();
  const auto health_of = [&](std::size_t lane) {
    std::int64_t health = lane == lanes / 2 ? -50 : 0;
    for (const Creature* tower : seen.enemy_structures) {
      if (lane_of(*tower, seen.rules) == lane) health += health_pct(*tower);
    }
    return health;
  };
  std::size_t weakest = 0;
  for (std::size_t lane = 1; lane < lanes; ++lane) {
    if (health_of(lane) < health_of(weakest)) weakest = lane;
  }
  return weakest;
}

bool is_large(const Camp& camp, const Rules& rules) {
  return rules.creatures[camp.types.front()].empowers > Ticks{0};
}

std::size_t lane_nearest_to(Vec2 place, const Perception& seen) {
  const std::vector<Lane>& lanes = seen.rules.battle.lanes;
  const auto aside = [&](const Lane& lane) { return LaneView(lane, seen.self.team).locate(place).aside; };
  return static_cast<std::size_t>(std::ranges::min_element(lanes, {}, aside) - lanes.begin());
}

bool plays_grouped(const Perception& seen) {
  return seen.now >= seen.difficulty.groups_from || seen.rules.battle.lanes.size() == 1;
}

BotPlan plan_for(BotPlan::Task task, std::size_t place) {
  return {task, static_cast<std::uint8_t>(place)};
}

Vec2 front_of(std::size_t lane, const Perception& seen) {
  const LaneView view(seen.rules.battle.lanes[lane], seen.self.team);
  return view.at(progress_of_front(lane, view, seen));
}

Fixed way_by_recall(Vec2 place, const Hero& hero, const Rules& rules) {
  const Ticks wait = rules.battle.recall + lasting_ms(1500);
  return hero.mover.speed.scaled(wait.count(), ticks_per_second) +
         length(place - rules.battle.fountains[index_of(hero.team)]);
}

Fixed way_to(Vec2 place, const Hero& hero, const Rules& rules) {
  return std::min(length(place - hero.position()), way_by_recall(place, hero, rules));
}

Objective objective_of(const Perception& seen, BotMemory& memory) {
  const std::size_t place = memory.plan.place;
  switch (memory.plan.task) {
    case BotPlan::Task::push: return hold_lane(place, true, seen);
    case BotPlan::Task::defend: {
      const Creature& structure = seen.world.creatures[place];
      return {post_to_defend(structure, seen), lane_nearest_to(structure.position(), seen), std::nullopt,
              true, seen.has(Change::bots_play_as_a_team)};
    }
    case BotPlan::Task::large_camp: {
      const bool are_enough =
          count_near(seen.allies, seen.rules.battle.camps[place].position, metres(12)) >= 3;
      return go_to_camp(place, are_enough, weakest_lane(seen), seen);
    }
    case BotPlan::Task::own_lane: break;
  }
  if (const std::optional<std::size_t> lane = own_lane(seen)) {
    return hold_lane(*lane, seen.nearest_enemy(metres(14)) == nullptr, seen);
  }
  const std::size_t middle = seen.rules.battle.lanes.size() / 2;
  const std::optional<std::size_t> camp = camp_to_clear(seen, memory);
  if (camp) return go_to_camp(*camp, true, middle, seen);
  const bool joins_the_push = seen.has(Change::bots_play_as_a_team) && plays_grouped(seen);
  return hold_lane(joins_the_push ? main_lane(seen) : middle, joins_the_push, seen);
}

Vec2 short_of(const Creature& structure, std::size_t lane, const Perception& seen) {
  const Rules& rules = seen.rules;
  const LaneView view(rules.battle.lanes[lane_of(structure, rules).value_or(lane)], seen.self.team);
  return view.at(view.locate(structure.position()).progress - attack_range(structure, rules) - metres(3));
}

}  // namespace forestep::ai
