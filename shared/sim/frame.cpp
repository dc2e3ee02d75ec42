// The order of the rules within a frame.

#include "shared/sim/areas.hpp"
#include "shared/sim/backdating.hpp"
#include "shared/sim/bodies.hpp"
#include "shared/sim/deaths.hpp"
#include "shared/sim/missiles.hpp"
#include "shared/sim/orders.hpp"
#include "shared/sim/progress.hpp"
#include "shared/sim/release.hpp"
#include "shared/sim/spawning.hpp"
#include "shared/sim/summons.hpp"
#include "shared/sim/triggers.hpp"
#include "shared/sim/upkeep.hpp"
#include "shared/sim/vision.hpp"

namespace forestep::sim {

namespace {

/// For moments that come after the deaths. A death that these triggers cause sets off no more of them.
void answer_moments(FrameEnd& end) {
  if (end.report.scratch.moments.empty()) return;
  run_triggers(end);
  resolve_deaths(end);
  end.report.scratch.moments.clear();
}

void resolve_frame_end(FrameEnd& end) {
  World& world = end.world;
  const Rules& rules = end.rules;
  const bool flies_at_once = rules.has(Change::compensated_hits);
  if (!flies_at_once) resolve_missiles(end);
  if (!world.winner) release_casts(end);
  if (flies_at_once) resolve_missiles(end);
  pulse_areas(end);
  run_triggers(end);
  run_statuses(end);
  if (!world.winner) run_upkeep(end);
  if (rules.team_size == 0) return;

  dismiss_summons(world);
  resolve_deaths(end);
  answer_moments(end);
  spawn_summons(end);
  // The grid is good until a rule moves, adds or removes a unit.
  end.grid().fill(world, rules);
  resolve_bodies(end);
  if (!world.winner) spawn_waves_and_camps(end);
  end.grid().fill(world, rules);
  update_vision(end);
  if (!world.winner) rules.run_ai(end);
  answer_moments(end);  // of the bots' casts
}

}  // namespace

void run_frame(World& world, const Rules& rules, const protocol::Frame& frame, FrameReport& report) {
  report.commands.clear();
  report.launches.clear();
  report.impacts.clear();
  report.blasts.clear();
  report.events.clear();
  report.travel = {};
  FrameEnd end{world, rules, report};

  move_units(frame, end);
  note_undisturbed(end);
  resolve_frame_end(end);
  for (Hero& hero : world.heroes) follow_statuses(hero, rules);
  renew_anchors(end);
}

}  // namespace forestep::sim
