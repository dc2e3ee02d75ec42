// The table of rules versions. A replay plays by the row that it was recorded with, so a row that has been
// released never changes, and neither does what its functions do. To change a rule:
//
// 1. Write the new function beside the old one. If the rows do not name that rule or number yet, first give
//    RulesVersion a field for it, and have its callers go through `end.version`.
// 2. Add a row that copies the last and differs in that, and raise `current_rules_version`:
//
//      constexpr RulesVersion version_2 = [] {
//        RulesVersion row = version_1;
//        row.reward_range = metres(14);
//        row.steps = steps_2;
//        return row;
//      }();
//
// 3. Add golden hashes and a golden replay for it. Those of the older versions must still pass.

#include "shared/sim/versions.hpp"

#include "shared/sim/areas.hpp"
#include "shared/sim/bodies.hpp"
#include "shared/sim/deaths.hpp"
#include "shared/sim/minds/minds.hpp"
#include "shared/sim/missiles.hpp"
#include "shared/sim/orders.hpp"
#include "shared/sim/release.hpp"
#include "shared/sim/setup.hpp"
#include "shared/sim/spawning.hpp"
#include "shared/sim/upkeep.hpp"
#include "shared/sim/vision.hpp"

namespace forestep::sim {
namespace {

/// For the steps after it, until one moves, adds or removes a unit.
void fill_grid(FrameEnd& end) {
  end.grid().fill(end.world, end.rules);
}

constexpr auto steps_1 = std::to_array<Step>({
    {.run = resolve_missiles},
    {.run = release_casts, .ends_with_match = true},
    {.run = pulse_areas},
    {.run = run_upkeep, .ends_with_match = true},
    {.run = resolve_deaths, .needs_teams = true},
    {.run = fill_grid, .needs_teams = true},
    {.run = resolve_bodies, .needs_teams = true},
    {.run = spawn_waves_and_camps, .needs_teams = true, .ends_with_match = true},
    {.run = fill_grid, .needs_teams = true},
    {.run = update_vision, .needs_teams = true},
    {.run = let_minds_decide, .needs_teams = true, .ends_with_match = true},
});

constexpr RulesVersion version_1{
    .set_up = set_up,
    .move_units = move_units,
    .steps = steps_1,
    .range_leniency = millimetres(1500),
    .flying_height = metres(1),
    .empowered_damage_pct = 25,
    .backdoor_damage_pct = 30,
    .escort_range = metres(10),
    .reward_range = metres(12),
    .bystander_gold_pct = 40,
    .assist_time = std::chrono::seconds{10},
    .corpse_time = std::chrono::seconds{2},
    .fountain_heal_pct = 20,
    .fountain_damage_pct = 40,
    .monster_calm_time = std::chrono::seconds{5},
    .settling_time = Ticks{ticks_per_second / 2},
    .longest_nudge = millimetres(90),
    .brush_sight = metres(2),
    .reveal_time = std::chrono::seconds{1},
    .surrender_vote_time = std::chrono::seconds{30},
    .ping_interval = std::chrono::seconds{1},
};

constexpr auto versions = std::to_array<RulesVersion>({version_1});
static_assert(versions.size() == current_rules_version);

}  // namespace

const RulesVersion& version_of(const Rules& rules) {
  return versions.at(rules.version - 1);
}

}  // namespace forestep::sim
