#pragma once

#include <optional>

#include "pose.hpp"

namespace forestep::presentation {

/// The own hero is drawn ahead of the logic and the others behind it, so a missile's true path joins neither.
/// This bends it, so that it leaves the hand that is drawn and reaches the body that is drawn. It suits one
/// that homes in, and a game without shots.hpp.
class MissileFlight {
 public:
  struct Hit {
    glm::vec3 body{0};  ///< where the victim is drawn in this picture
    Seconds in{0};      ///< until the missile's own picture reaches the moment of the hit
  };

  /// From where the hand is drawn, and where the missile's path is, in the picture that first shows it.
  MissileFlight(glm::vec3 hand, glm::vec3 on_path) : offset_(hand - on_path), position_(hand) {}

  /// Call it for each later picture.
  void advance(glm::vec3 on_path, const std::optional<Hit>& hit, Seconds dt);

  [[nodiscard]] glm::vec3 position() const { return position_; }

  /// From this picture on, the hit's effect belongs on the screen.
  [[nodiscard]] bool has_landed() const { return time_to_land_ && *time_to_land_ <= Seconds{0}; }

 private:
  glm::vec3 offset_;
  glm::vec3 position_;
  std::optional<Seconds> time_to_land_;
};

}  // namespace forestep::presentation
