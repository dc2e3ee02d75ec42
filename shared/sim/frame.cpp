// The order of the rules within a frame.

#include "shared/sim/areas.hpp"
#include "shared/sim/bodies.hpp"
#include "shared/sim/deaths.hpp"
#include "shared/sim/missiles.hpp"
#include "shared/sim/orders.hpp"
#include "shared/sim/release.hpp"
#include "shared/sim/spawning.hpp"
#include "shared/sim/upkeep.hpp"
#include "shared/sim/vision.hpp"

namespace forestep::sim {

void run_frame(World& world, const Rules& rules, const protocol::Frame& frame, FrameReport& report) {
  report.commands.clear();
  report.launches.clear();
  report.impacts.clear();
  report.blasts.clear();
  report.events.clear();
  report.travel = {};
  FrameEnd end{world, rules, report};

  move_units(frame, end);
  const bool flies_at_once = rules.has(Change::compensated_hits);
  if (!flies_at_once) resolve_missiles(end);
  if (!world.winner) release_casts(end);
  if (flies_at_once) resolve_missiles(end);
  pulse_areas(end);
  if (!world.winner) run_upkeep(end);
  if (rules.team_size == 0) return;

  resolve_deaths(end);
  // The grid is good until a rule moves, adds or removes a unit.
  end.grid().fill(world, rules);
  resolve_bodies(end);
  if (!world.winner) spawn_waves_and_camps(end);
  end.grid().fill(world, rules);
  update_vision(end);
  if (!world.winner) rules.run_ai(end);
}

}  // namespace forestep::sim
