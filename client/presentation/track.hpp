#pragma once

#include <deque>
#include <optional>
#include <utility>

#include "path.hpp"

namespace forestep::presentation {

/// Another unit at one moment: position, velocity, rotation and time, and what else is known of its future.
struct Sample {
  Seconds time{0};  ///< on the match's clock
  Pose pose{};
  glm::vec2 stick{0};  ///< its last command
  float speed = 0;     ///< that it walks at
  Seconds locked_until{0};
  std::optional<Path> path{};
  bool teleported = false;  ///< since the sample before
};

/// One unit's recent samples, in order of time. Every strategy reads the same track.
class Track {
 public:
  static constexpr Seconds kept{3};

  Track(const Sample& first, Seconds arrived) : samples_{first}, newest_arrived_(arrived) {}

  /// Samples may come in any order. One for the same moment replaces the earlier.
  void add(const Sample& sample, Seconds arrived);

  [[nodiscard]] const Sample& newest() const { return samples_.back(); }

  /// On the viewer's clock.
  [[nodiscard]] Seconds newest_arrived() const { return newest_arrived_; }

  /// The samples on either side of a moment. Beyond either end of the track, both are that end.
  [[nodiscard]] std::pair<const Sample&, const Sample&> around(Seconds time) const;

  /// Position in a straight line, rotation by the shortest arc.
  [[nodiscard]] Pose interpolated(Seconds time) const;

  /// Changes with every sample added.
  [[nodiscard]] std::size_t revision() const { return revision_; }

 private:
  std::deque<Sample> samples_;
  Seconds newest_arrived_;
  std::size_t revision_ = 0;
};

}  // namespace forestep::presentation
