#pragma once

#include <array>

#include "client/tuning/tuning.hpp"
#include "tools/lab/remote/score.hpp"

namespace forestep::lab {

enum class LossRepair { none, resend, redundant };
inline constexpr std::array<std::string_view, 3> repair_names{"none", "resend", "redundant"};

/// The other way to play online: the owner sends its hero's state, and the server forwards it at once.
struct StateFeed {
  /// An id, a time, and ten floats of position, velocity and rotation.
  static constexpr std::size_t sample_bytes = 2 + 4 + 10 * 4;
  static constexpr std::size_t redundant_copies = 3;

  double samples_per_second = 15;
  LossRepair repair = LossRepair::none;
};

/// What a viewer with this strategy sees of the owner's hero. Both have the link in `tuning`.
DrawnPoses watch_state_feed(const DrawnPoses& owner, const StateFeed& feed, tuning::Strategy strategy,
                            const tuning::Tuning& tuning, const sim::Terrain& terrain, std::uint64_t seed);

}  // namespace forestep::lab
