#pragma once

#include <optional>

#include "shared/core/time.hpp"

namespace forestep::platform {

/// Finds the most pixels with which a device still draws 30 pictures a second. A dense screen's extra pixels
/// go first, then those of the 3D view, and only last those of the text.
class AdaptiveResolution {
 public:
  static constexpr float least = 0.3F;
  static constexpr float most = 2;

  /// For each picture that is shown.
  void note_picture(Time now, float pixels_per_point, float height_points);

  /// The framebuffer's pixels for each point, in quarters, so that the fonts are seldom made again.
  [[nodiscard]] float density() const;

  /// The share of those that the 3D view is drawn with, each way.
  [[nodiscard]] float world_share() const;

 private:
  float resolution_ = 1;    ///< the 3D view's pixels for each point
  float too_much_ = 0;      ///< what was last too slow...
  Time too_much_until_{0};  ///< ...and is not tried again before this
  float legible_density_ = 1;
  std::optional<Time> last_;
  Duration counted_{0};
  int pictures_ = 0;
};

}  // namespace forestep::platform
