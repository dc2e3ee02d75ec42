#pragma once

// How a hero looks on another player's screen. docs/borrow/scorecard.md defines each measure.

#include <vector>

#include "client/presentation/percentile.hpp"
#include "client/presentation/pose.hpp"
#include "shared/sim/terrain.hpp"

namespace forestep::lab {

/// A hero in one picture, on a clock that all screens share.
struct DrawnPose {
  double time_ms = 0;
  presentation::Pose pose;
  double speed = 0;    ///< that it walks at there
  glm::vec2 stick{0};  ///< known to its owner alone
};

using DrawnPoses = std::vector<DrawnPose>;

struct RemoteScore {
  std::vector<double> lags_ms;
  std::vector<double> off_path_m;
  std::vector<double> rotation_errors_deg;
  std::size_t walking = 0;  ///< this and the next are counts of pictures
  std::size_t stalled = 0;
  std::size_t pictures = 0;
  std::size_t in_wall = 0;
  std::size_t in_wrong_state = 0;
  std::size_t run_backs = 0;
  double seconds = 0;

  void add(const RemoteScore& other);

  [[nodiscard]] double lag_ms() const { return presentation::percentile(lags_ms, 0.5); }
  [[nodiscard]] double stall_pct() const { return percent(stalled, walking); }
  [[nodiscard]] double off_path_p99_cm() const { return 100 * presentation::percentile(off_path_m, 0.99); }
  [[nodiscard]] double rotation_p95_deg() const {
    return presentation::percentile(rotation_errors_deg, 0.95);
  }
  [[nodiscard]] double run_backs_per_minute() const {
    return seconds > 0 ? static_cast<double>(run_backs) * 60 / seconds : 0;
  }
  [[nodiscard]] double in_wall_pct() const { return percent(in_wall, pictures); }
  [[nodiscard]] double wrong_state_pct() const { return percent(in_wrong_state, pictures); }

  static double percent(std::size_t part, std::size_t whole) {
    return whole == 0 ? 0 : 100.0 * static_cast<double>(part) / static_cast<double>(whole);
  }
};

/// Whether the body is more than 5 cm inside a wall or a ledge's face.
bool is_in_wall(const presentation::Pose& pose, const sim::Terrain& terrain);

/// Whether it walks on water or air, swims on land, or is under the ground, by more than 5 cm.
bool is_in_wrong_state(const presentation::Pose& pose, const sim::Terrain& terrain);

RemoteScore score_poses(const DrawnPoses& owner, const DrawnPoses& viewer, const sim::Terrain& terrain);

}  // namespace forestep::lab
