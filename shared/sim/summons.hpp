#pragma once

#include "shared/sim/frame_end.hpp"

// A summon is a minion that belongs to a hero, who is credited with what it does.
namespace forestep::sim {

/// For one hero at a time. The oldest makes way for a new one.
inline constexpr int max_summons = 3;

/// Spawns those that effects have called in this frame.
void spawn_summons(FrameEnd& end);
/// Takes the health of those whose time is up, or whose hero has fallen.
void dismiss_summons(World& world);

}  // namespace forestep::sim
