#include "shared/sim/minds/strategy.hpp"

#include <algorithm>

#include "shared/sim/targeting.hpp"

namespace forestep::sim {
namespace {

constexpr Fixed siege_radius = metres(12);

/// Without this a bot would turn to and fro where two plans meet.
constexpr Ticks plan_time = lasting_ms(3000);

/// A team gathers at the large monster for the first part of each period, and then gives up for a while.
constexpr Ticks hunt_period = lasting_ms(150'000);
constexpr Ticks hunt_patience = lasting_ms(40'000);

std::optional<std::uint8_t> lane_of(const Creature& structure, const Rules& rules) {
  return rules.battle.sites[structure.place].lane;
}

std::ptrdiff_t count_near(const auto& units, Vec2 place, Fixed distance) {
  return std::ranges::count_if(
      units, [&](const Unit* unit) { return is_within(unit->position(), place, distance); });
}

/// A team with heroes to spare sends its fastest to the jungle. The others share the lanes in the order of
/// their seats, so that a person, who comes first, has a partner.
std::optional<std::size_t> own_lane(const Outlook& outlook) {
  const Rules& rules = outlook.rules;
  const std::size_t lanes = rules.battle.lanes.size();
  const Hero* jungler = nullptr;
  for (const Hero& hero : outlook.world.heroes) {
    if (hero.team != outlook.self.team || rules.team_size <= lanes + 1 || rules.battle.camps.empty())
      continue;
    if (jungler == nullptr || rules_of(hero, rules).speed >= rules_of(*jungler, rules).speed) jungler = &hero;
  }
  if (jungler == &outlook.self) return std::nullopt;
  const auto before = std::ranges::count_if(outlook.world.heroes, [&](const Hero& hero) {
    return hero.team == outlook.self.team && hero.id < outlook.self.id && &hero != jungler;
  });
  return (static_cast<std::size_t>(before) + lanes - 1) % lanes;
}

/// The one whose towers have the least health left; the middle has a head start, being shortest.
std::size_t weakest_lane(const Outlook& outlook) {
  const std::size_t lanes = outlook.rules.battle.lanes.size();
  const auto health_of = [&](std::size_t lane) {
    std::int64_t health = lane == lanes / 2 ? -50 : 0;
    for (const Creature* tower : outlook.enemy_structures) {
      if (lane_of(*tower, outlook.rules) == lane) health += health_pct(*tower);
    }
    return health;
  };
  std::size_t weakest = 0;
  for (std::size_t lane = 1; lane < lanes; ++lane) {
    if (health_of(lane) < health_of(weakest)) weakest = lane;
  }
  return weakest;
}

/// Behind the front of its minions, or before the enemy's if they have come further.
Errand hold_lane(std::size_t lane, bool is_pushing, const Outlook& outlook) {
  const LaneView view(outlook.rules.battle.lanes[lane], outlook.self.team);
  const auto progress = [&](const Creature* creature) { return view.locate(creature->position()).progress; };
  Fixed front = metres(6);
  for (const Creature* tower : outlook.own_structures) {
    if (lane_of(*tower, outlook.rules) == lane) front = std::max(front, progress(tower) + metres(4));
  }
  for (const Creature* minion : outlook.own_minions) {
    if (minion->place == lane) front = std::max(front, progress(minion));
  }
  for (const Creature* minion : outlook.enemy_minions) {
    if (minion->place == lane) front = std::min(front, progress(minion) - metres(1));
  }
  const Vec2 post = view.at(front - std::max(metres(2), outlook.range.scaled(2, 3)));
  // Allies stand side by side, each at its own distance from the middle of the lane.
  const auto rank = std::ranges::find(outlook.allies, &outlook.self) - outlook.allies.begin();
  const Vec2 along = normalised(view.at(front + metres(1)) - post);
  const Fixed aside = millimetres(static_cast<int>((rank * 2 + 1) % 5 - 2) * 900);
  return {post + across(along, outlook.self.team) * aside, lane, std::nullopt, is_pushing};
}

/// The core if it is beset; else a tower that the bot can reach in time, or the last of a lane.
const Creature* structure_to_defend(const Outlook& outlook, bool is_grouped, bool has_lane) {
  const Creature* chosen = nullptr;
  for (const Creature* structure : outlook.own_structures) {
    if (is_guarded(*structure, outlook.world, outlook.rules)) continue;
    const auto heroes = count_near(outlook.enemies, structure->position(), siege_radius);
    const auto minions = count_near(outlook.enemy_minions, structure->position(), siege_radius);
    const bool is_core = structure->kind == Kind::core;
    const bool is_beset = minions > 0 && heroes >= (has_lane || is_grouped ? 2 : 1);
    if (!is_beset && !(is_core && heroes + minions > 0)) continue;
    const auto nearer = std::ranges::count_if(outlook.allies, [&](const Hero* ally) {
      return ally != &outlook.self &&
             is_within(ally->position(), structure->position(), outlook.distance_to(*structure));
    });
    if (nearer > heroes) continue;
    if (is_core) return structure;
    const bool is_last = is_within(structure->position(), outlook.fountain(), metres(30));
    if (is_last || outlook.is_near(*structure, metres(is_grouped ? 45 : 30))) chosen = structure;
  }
  return chosen;
}

/// Behind it while heroes are about, and else among the minions that beset it.
Vec2 post_to_defend(const Creature& structure, const Outlook& outlook) {
  const Vec2 site = structure.position();
  if (count_near(outlook.enemies, site, siege_radius) == 0) {
    for (const Creature* minion : outlook.enemy_minions) {
      if (is_within(minion->position(), site, siege_radius)) return minion->position();
    }
  }
  return site + normalised(outlook.fountain() - site) * metres(3);
}

bool is_large(const Camp& camp, const Rules& rules) {
  return rules.creatures[camp.types.front()].empowers > Ticks{0};
}

/// Everybody is told when the large monster comes and goes.
std::optional<std::size_t> large_camp_to_take(const Outlook& outlook) {
  const std::vector<Camp>& camps = outlook.rules.battle.camps;
  if (outlook.now < outlook.talent.groups_from || outlook.allies.size() < 3) return std::nullopt;
  for (std::size_t camp = 0; camp < camps.size(); ++camp) {
    if (!is_large(camps[camp], outlook.rules) || outlook.world.camps_return_at[camp] != never) continue;
    const bool is_engaged = std::ranges::any_of(outlook.monsters, [&](const Creature* monster) {
      return monster->place == camp && outlook.now - monster->hurt_at < lasting_ms(3000);
    });
    if (is_engaged || (outlook.now - outlook.talent.groups_from) % hunt_period < hunt_patience) return camp;
  }
  return std::nullopt;
}

/// The nearest in its own half that it has no reason to think empty.
std::optional<std::size_t> camp_to_clear(const Outlook& outlook, BotMemory& memory) {
  const Battle& battle = outlook.rules.battle;
  const Vec2 enemy_fountain = battle.fountains[index_of(opponent_of(outlook.self.team))];
  memory.camps_expected_at.resize(battle.camps.size());
  std::optional<std::size_t> nearest;
  Fixed least = metres(1000);
  for (std::size_t index = 0; index < battle.camps.size(); ++index) {
    const Camp& camp = battle.camps[index];
    Ticks& expected_at = memory.camps_expected_at[index];
    const Fixed distance = length(camp.position - outlook.self.position());
    if (std::ranges::any_of(outlook.monsters,
                            [&](const Creature* monster) { return monster->place == index; })) {
      expected_at = {};
    } else if (distance < metres(5) && outlook.now > std::max(expected_at, camp.first + lasting_ms(1500))) {
      expected_at = outlook.now + camp.respawn;
    }
    const bool is_ours = is_within(camp.position, outlook.fountain(), length(camp.position - enemy_fountain));
    const bool is_due = outlook.now >= std::max(expected_at, camp.first - lasting_ms(15'000));
    if (!is_ours || !is_due || is_large(camp, outlook.rules) || distance >= least) continue;
    nearest = index;
    least = distance;
  }
  return nearest;
}

std::size_t lane_nearest_to(Vec2 place, const Outlook& outlook) {
  const std::vector<Lane>& lanes = outlook.rules.battle.lanes;
  const auto aside = [&](const Lane& lane) { return LaneView(lane, outlook.self.team).locate(place).aside; };
  return static_cast<std::size_t>(std::ranges::min_element(lanes, {}, aside) - lanes.begin());
}

Errand visit_camp(std::size_t camp, bool may_attack, std::size_t lane, const Outlook& outlook) {
  const Vec2 den = outlook.rules.battle.camps[camp].position;
  const Vec2 post = den + normalised(outlook.self.position() - den) * metres(3);
  return {is_within(den, outlook.self.position(), metres(6)) ? post : den, lane,
          may_attack ? std::optional(camp) : std::nullopt, true};
}

/// The enemy structure that is too near to falling to walk away from.
const Creature* structure_to_finish(const Outlook& outlook, bool is_grouped) {
  const auto found = std::ranges::find_if(outlook.enemy_structures, [&](const Creature* structure) {
    return outlook.is_near(*structure, metres(20)) && !is_guarded(*structure, outlook.world, outlook.rules) &&
           (structure->kind == Kind::core || (is_grouped && outlook.dead_enemies >= 2));
  });
  return found != outlook.enemy_structures.end() ? *found : nullptr;
}

BotPlan make_plan(const Outlook& outlook) {
  using Task = BotPlan::Task;
  const auto plan = [&](Task task, std::size_t place) {
    return BotPlan{task, static_cast<std::uint8_t>(place), outlook.now + plan_time};
  };
  const bool is_grouped = outlook.now >= outlook.talent.groups_from || outlook.rules.battle.lanes.size() == 1;
  if (const Creature* structure = structure_to_finish(outlook, is_grouped)) {
    return plan(Task::push, lane_of(*structure, outlook.rules).value_or(weakest_lane(outlook)));
  }
  if (const Creature* structure = structure_to_defend(outlook, is_grouped, own_lane(outlook).has_value())) {
    return plan(Task::defend, structure->place);
  }
  if (const std::optional<std::size_t> camp = large_camp_to_take(outlook))
    return plan(Task::large_camp, *camp);
  return is_grouped ? plan(Task::push, weakest_lane(outlook)) : plan(Task::own_lane, 0);
}

}  // namespace

Errand choose_errand(const Outlook& outlook, BotMemory& memory) {
  if (outlook.now >= memory.plan.until) memory.plan = make_plan(outlook);
  const std::size_t place = memory.plan.place;
  switch (memory.plan.task) {
    case BotPlan::Task::push: return hold_lane(place, true, outlook);
    case BotPlan::Task::defend: {
      const Creature& structure = outlook.world.creatures[place];
      return {post_to_defend(structure, outlook), lane_nearest_to(structure.position(), outlook),
              std::nullopt, true};
    }
    case BotPlan::Task::large_camp: {
      const bool are_enough =
          count_near(outlook.allies, outlook.rules.battle.camps[place].position, metres(12)) >= 3;
      return visit_camp(place, are_enough, weakest_lane(outlook), outlook);
    }
    case BotPlan::Task::own_lane: break;
  }
  if (const std::optional<std::size_t> lane = own_lane(outlook)) {
    return hold_lane(*lane, outlook.nearest_enemy(metres(14)) == nullptr, outlook);
  }
  const std::size_t middle = outlook.rules.battle.lanes.size() / 2;
  const std::optional<std::size_t> camp = camp_to_clear(outlook, memory);
  return camp ? visit_camp(*camp, true, middle, outlook) : hold_lane(middle, false, outlook);
}

Vec2 short_of(const Creature& structure, std::size_t lane, const Outlook& outlook) {
  const Rules& rules = outlook.rules;
  const LaneView view(rules.battle.lanes[lane_of(structure, rules).value_or(lane)], outlook.self.team);
  return view.at(view.locate(structure.position()).progress - attack_range(structure, rules) - metres(3));
}

}  // namespace forestep::sim
