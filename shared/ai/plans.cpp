// Where on the map a bot should be. Each takes a task only if too few allies are nearer to it.

#include <algorithm>

#include "shared/ai/strategy.hpp"
#include "shared/sim/targeting.hpp"

namespace forestep::ai {
namespace {

/// A team tries the large monster for the first part of each period, and then gives up for a while.
constexpr Ticks camp_period = lasting_ms(100'000);
constexpr Ticks camp_patience = lasting_ms(35'000);

/// From then on a side lane is kept only while it is being lost, so that a match comes to an end.
constexpr Ticks all_in_from = lasting_ms(900'000);

/// A person cannot be sent anywhere, and so counts only when already there.
bool can_be_counted_on(const Hero& ally, Vec2 place, const Perception& seen) {
  return &ally == &seen.self ||
         (is_fit(ally) && (ally.bot_level > 0 || is_within(ally.position(), place, metres(15))));
}

std::ptrdiff_t allies_nearer_to(Vec2 place, const Perception& seen) {
  return std::ranges::count_if(seen.allies, [&](const Hero* ally) {
    return can_be_counted_on(*ally, place, seen) && is_nearer(*ally, seen.self, place);
  });
}

/// It is among its minions at that structure, and is not about to be driven off.
bool is_besieging(const Creature& structure, const Perception& seen) {
  const Vec2 site = structure.position();
  return seen.is_near(structure, metres(14)) && !is_guarded(structure, seen.world, seen.rules) &&
         count_near(seen.own_minions, site, metres(10)) > 0 &&
         count_near(seen.enemies, site, metres(14)) < count_near(seen.allies, site, metres(14));
}

BotPlan push_at(const Creature& structure, const Perception& seen) {
  const std::optional<std::uint8_t> lane = lane_of(structure, seen.rules);
  return plan_for(BotPlan::Task::push, lane ? *lane : lane_nearest_to(seen.self.position(), seen));
}

/// Its own, once it can be hurt.
const Creature* open_core(const Perception& seen) {
  const auto found = std::ranges::find(seen.own_structures, Kind::core, &Creature::kind);
  return found != seen.own_structures.end() && !is_guarded(**found, seen.world, seen.rules) ? *found
                                                                                            : nullptr;
}

/// How many more heroes its team has alive.
std::ptrdiff_t lead_in_heroes(const Perception& seen) {
  return std::ssize(seen.allies) - static_cast<std::ptrdiff_t>(seen.rules.team_size) + seen.dead_enemies;
}

}  // namespace

const Creature* core_under_siege(const Perception& seen) {
  const Creature* core = open_core(seen);
  return core != nullptr && count_near(seen.enemies, core->position(), metres(18)) > 0 ? core : nullptr;
}

std::size_t main_lane(const Perception& seen) {
  if (!seen.has(Change::bots_play_as_a_team)) return weakest_lane(seen);
  const std::vector<Lane>& lanes = seen.rules.battle.lanes;
  if (seen.group.size > 0) {
    const std::size_t lane = lane_nearest_to(seen.group.place, seen);
    if (LaneView(lanes[lane], seen.self.team).passes_within(metres(10), seen.group.place)) return lane;
  }
  for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
    const auto is_in_it = [&](const Creature* tower) { return lane_of(*tower, seen.rules) == lane; };
    if (std::ranges::none_of(seen.own_structures, is_in_it)) return lane;
  }
  return weakest_lane(seen);
}

std::optional<BotPlan> win_the_race(const Perception& seen) {
  for (const Creature* core : seen.enemy_structures) {
    if (core->kind != Kind::core || !is_besieging(*core, seen)) continue;
    const Creature* own = core_under_siege(seen);
    const auto attackers = count_near(seen.allies, core->position(), metres(14));
    if (own == nullptr ||
        core->health * count_near(seen.enemies, own->position(), metres(18)) <= own->health * attackers) {
      return push_at(*core, seen);
    }
  }
  return std::nullopt;
}

std::optional<BotPlan> defend_core(const Perception& seen) {
  const Creature* core = open_core(seen);
  if (core == nullptr) return std::nullopt;
  const auto heroes = seen.enemies_near(core->position(), metres(32));
  const auto minions = count_near(seen.enemy_minions, core->position(), metres(16));
  if (allies_nearer_to(core->position(), seen) >= (heroes > 0 ? 2 * heroes : (minions + 5) / 6))
    return std::nullopt;
  return plan_for(BotPlan::Task::defend, core->place);
}

std::optional<BotPlan> finish_tower(const Perception& seen) {
  for (const Creature* tower : seen.enemy_structures) {
    if (is_besieging(*tower, seen) && plays_grouped(seen)) return push_at(*tower, seen);
  }
  return std::nullopt;
}

std::optional<BotPlan> defend_tower(const Perception& seen) {
  const Creature* chosen = nullptr;
  std::int64_t most_urgent = 0;
  for (const Creature* tower : seen.own_structures) {
    if (tower->kind != Kind::tower || is_guarded(*tower, seen.world, seen.rules)) continue;
    const Vec2 site = tower->position();
    // Three together are a siege before they arrive.
    const auto crowd = seen.enemies_near(site, metres(26));
    const auto heroes = crowd >= 3 ? crowd : count_near(seen.enemies, site, metres(11));
    const auto minions = count_near(seen.enemy_minions, site, metres(9));
    if (heroes < 2 && minions < (heroes > 0 ? 1 : 3)) continue;
    const bool is_last = is_within(site, seen.fountain(), metres(30));
    const Fixed way = way_to(site, seen.self, seen.rules);
    if (!is_last && way > metres(plays_grouped(seen) ? 60 : 35)) continue;
    if (allies_nearer_to(site, seen) >= (heroes >= 2 ? heroes + 1 : 1)) continue;
    const std::int64_t urgency =
        20 * heroes + 3 * minions + (is_last ? 40 : 0) -
        (crowd >= 3 ? length(site - seen.group.place).scaled(3, 1) : way).raw / Fixed::one;
    if (chosen != nullptr && urgency <= most_urgent) continue;
    chosen = tower;
    most_urgent = urgency;
  }
  if (chosen == nullptr) return std::nullopt;
  return plan_for(BotPlan::Task::defend, chosen->place);
}

/// Everybody is told when the large monster comes and goes.
std::optional<BotPlan> hunt_large_camp(const Perception& seen) {
  const std::vector<Camp>& camps = seen.rules.battle.camps;
  if (seen.now < seen.difficulty.hunts_from || lead_in_heroes(seen) < (open_core(seen) != nullptr ? 2 : 0))
    return std::nullopt;
  for (std::size_t camp = 0; camp < camps.size(); ++camp) {
    if (!is_large(camps[camp], seen.rules) || seen.world.camps_return_at[camp] != never) continue;
    const Vec2 den = camps[camp].position;
    if (seen.enemies_near(den, metres(30)) > count_near(seen.allies, seen.self.position(), metres(20)) + 1)
      continue;
    const bool is_engaged = std::ranges::any_of(seen.monsters, [&](const Creature* monster) {
      return monster->place == camp && seen.now - monster->hurt_at < lasting_ms(3000);
    });
    const auto hunters = std::ranges::count_if(
        seen.allies, [&](const Hero* ally) { return can_be_counted_on(*ally, den, seen); });
    const bool is_time = (seen.now - seen.difficulty.hunts_from) % camp_period < camp_patience;
    if ((is_engaged || (is_time && hunters >= 3)) && way_to(den, seen.self, seen.rules) < metres(55) &&
        allies_nearer_to(den, seen) < 4)
      return plan_for(BotPlan::Task::large_camp, camp);
  }
  return std::nullopt;
}

std::optional<BotPlan> press_advantage(const Perception& seen) {
  if (!plays_grouped(seen) || lead_in_heroes(seen) < 2) return std::nullopt;
  // The open structure that it and its minions can be at soonest; the nearer to the core, the better.
  const Vec2 their_fountain = seen.rules.battle.fountains[index_of(opponent_of(seen.self.team))];
  const Creature* best = nullptr;
  Fixed least;
  for (const Creature* structure : seen.enemy_structures) {
    if (is_guarded(*structure, seen.world, seen.rules)) continue;
    Fixed march = metres(60);
    for (const Creature* minion : seen.own_minions) {
      if (is_within(minion->position(), structure->position(), march))
        march = length(minion->position() - structure->position());
    }
    const Fixed cost = std::max(march.scaled(4, 3), seen.distance_to(*structure)) +
                       length(structure->position() - their_fountain).scaled(1, 3);
    if (best != nullptr && cost >= least) continue;
    best = structure;
    least = cost;
  }
  if (best == nullptr) return std::nullopt;
  return best->kind == Kind::core ? plan_for(BotPlan::Task::push, weakest_lane(seen)) : push_at(*best, seen);
}

std::optional<BotPlan> keep_side_lane(const Perception& seen) {
  if (!plays_grouped(seen)) return std::nullopt;
  const Battle& battle = seen.rules.battle;
  const Vec2 their_fountain = battle.fountains[index_of(opponent_of(seen.self.team))];
  const bool is_all_in = seen.now >= all_in_from || open_core(seen) != nullptr;
  const std::size_t main = main_lane(seen);
  std::bitset<max_seats> sent;
  for (std::size_t lane = 0; lane < battle.lanes.size(); ++lane) {
    if (lane == main) continue;
    const Vec2 front = front_of(lane, seen);
    const bool is_being_lost = is_within(front, seen.fountain(), length(front - their_fountain).scaled(4, 5));
    // Against a group, it spares only one hero for a lane that is not being lost.
    if (!is_being_lost && (is_all_in || (seen.group.size > 0 && sent.any()))) continue;
    const Hero* keeper = nullptr;
    for (const Hero* ally : seen.allies) {
      if (sent[index_of(ally->seat)] || !can_be_counted_on(*ally, front, seen)) continue;
      if (keeper == nullptr || is_nearer(*ally, *keeper, front)) keeper = ally;
    }
    if (keeper == &seen.self) return plan_for(BotPlan::Task::push, lane);
    if (keeper != nullptr) sent.set(index_of(keeper->seat));
  }
  return std::nullopt;
}

std::optional<BotPlan> keep_jungle(const Perception& seen) {
  if (own_lane(seen) || seen.now >= all_in_from || seen.group.size > 0 || open_core(seen) != nullptr)
    return std::nullopt;
  return BotPlan{};
}

std::optional<BotPlan> push_together(const Perception& seen) {
  if (!plays_grouped(seen)) return std::nullopt;
  return plan_for(BotPlan::Task::push, main_lane(seen));
}

}  // namespace forestep::ai
