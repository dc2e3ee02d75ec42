#pragma once

#include "shared/sim/world.hpp"

namespace forestep::sim {

/// The world whose canonical snapshot, `to_bytes(world)`, these bytes are. They may come from anybody: a
/// world that is returned can be run and drawn by these rules, and for any other this throws BadInput. It has
/// a hero for each of the first `seats` seats, which on a map without teams the rules alone cannot promise.
World read_snapshot(ByteView bytes, const Rules& rules, std::size_t seats = 0);

}  // namespace forestep::sim
