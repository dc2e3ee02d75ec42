#pragma once

#include "shared/sim/frame_end.hpp"

// A trigger releases a skill when something happens to the bearer of its status. Whoever gave the status is
// that skill's caster. What a trigger does sets off no `attack`, `skill_hit` or `hurt`, so none can loop.
namespace forestep::sim {

/// The bearer's triggers answer it in `run_triggers`, so that no list of the world changes under a rule.
void note_moment(Moment moment, const Unit& bearer, UnitId other, FrameEnd& end);
/// Fires the triggers for the moments that have been noted.
void run_triggers(FrameEnd& end);

/// Whether a trigger that goes by time or stacks has its moment in the frame that ends `now`.
bool has_come(const Trigger& trigger, const Status& status, const StatusRules& type, Ticks now);

/// Fires the triggers that go by time and stacks, and removes the statuses that have ended.
void run_statuses(FrameEnd& end);

}  // namespace forestep::sim
