#pragma once

#include <optional>
#include <vector>

#include "pose.hpp"

namespace forestep::presentation {

double distance_to_segment(glm::dvec2 point, glm::dvec2 a, glm::dvec2 b);

/// Measures how a hero feels, from what is drawn. Drag is the movement that the stick did not ask for, as a
/// share of what it did ask for. Slide is how far the hero moves after a release. Offline, both are 0.
class FeelMeter {
 public:
  static constexpr std::size_t max_slides = 100'000;

  /// From one picture to the next.
  struct Step {
    glm::dvec2 moved{0};
    glm::dvec2 asked_before{0};  ///< the step that the earlier picture's stick allows
    glm::dvec2 asked_after{0};   ///< and the later one's
    bool held_before = false;
    bool held_after = false;
    bool locked = false;    ///< in either picture
    double by_game_m = 0;   ///< how far the game itself may have moved the hero
    glm::dvec2 coasted{0};  ///< with the stick released, the step that is no slide

    /// Of the steps that the player may have asked for, the nearest to the one taken.
    [[nodiscard]] glm::dvec2 asked() const;
  };

  /// Call it for each picture, with the stick as last sent. What the stick asks for is the step of an offline
  /// hero on that ground, which is put where yours is drawn but keeps its own velocity.
  void add_picture(const Pose& drawn, glm::vec2 stick, float speed, Seconds dt, const Ground& ground,
                   bool locked = false);

  /// For a game that works that out itself.
  void add(const Step& step);

  /// Pools another run with this one.
  void add(const FeelMeter& other);

  [[nodiscard]] double drag_pct() const { return walked_m_ > 0 ? 100 * drag_m_ / walked_m_ : 0; }
  [[nodiscard]] double walked_m() const { return walked_m_; }
  /// In one picture, locks included.
  [[nodiscard]] double largest_unasked_m() const { return largest_unasked_m_; }
  [[nodiscard]] double slide_p95_cm() const;

  /// Since the stick was last released.
  [[nodiscard]] double last_slide_cm() const { return 100 * sliding_m_.value_or(last_slide_m_); }

 private:
  struct Picture {
    Pose offline;
    glm::vec2 stick{0};
    bool locked = false;
  };

  void end_slide();

  std::optional<Picture> last_;
  double drag_m_ = 0;
  double walked_m_ = 0;
  double largest_unasked_m_ = 0;
  std::vector<double> slides_m_;  ///< that have ended, sorted, since every picture asks for a percentile
  double last_slide_m_ = 0;
  std::optional<double> sliding_m_;  ///< the slide under way
};

}  // namespace forestep::presentation
