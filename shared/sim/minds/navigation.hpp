#pragma once

#include "shared/sim/terrain.hpp"

namespace forestep::sim {

/// What minds work out once about a map with teams, to find their way on it.
class Navigation {
 public:
  Navigation() = default;
  explicit Navigation(const Terrain& /*terrain*/) {}
};

}  // namespace forestep::sim
