#pragma once

#include "shared/sim/world.hpp"

namespace forestep::sim {

/// What the rules work on while one frame ends.
struct FrameEnd {
  World& world;
  const Rules& rules;
  FrameReport& report;

  [[nodiscard]] UnitGrid& grid() const { return report.scratch.census.grid; }
};

}  // namespace forestep::sim
