#pragma once

#include "client/view/picture.hpp"

namespace forestep::view {

/// What the player has chosen to see. It may change between any two pictures.
struct Choices {
  tuning::Mode mode = tuning::Mode::exact;
  tuning::Strategy strategy = tuning::Strategy::hybrid;
  std::optional<sim::UnitId> compared_unit;  ///< this unit is shown by every strategy
  tuning::Tuning tuning;

  /// Off, only `mode` runs, and it must not change; that spares experiments work. Read when a match begins.
  bool all_modes = true;

  /// Off, minions, monsters and structures are left out, for the same reason. Read when the match begins.
  bool all_units = true;

  Viewpoint viewpoint;                             ///< counts only for a SpectatorView
  std::optional<net::LinkSettings> recorded_link;  ///< from a file; kept, so that it can be chosen again
};

}  // namespace forestep::view
