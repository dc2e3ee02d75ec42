#pragma once

#include "shared/sim/world.hpp"

namespace forestep::sim {

/// The world whose canonical snapshot, `to_bytes(world)`, these bytes are. They may come from anybody: a
/// world that is returned can be run and drawn by these rules, and for any other this throws BadInput.
World read_snapshot(ByteView bytes, const Rules& rules);

}  // namespace forestep::sim
