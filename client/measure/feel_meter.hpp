#pragma once

#include <glm/vec2.hpp>
#include <optional>
#include <vector>

#include "client/presentation/percentile.hpp"

namespace forestep::measure {

double distance_to_segment(glm::dvec2 point, glm::dvec2 a, glm::dvec2 b);

/// Measures drag and slide from what is drawn, picture by picture. docs/borrow/scorecard.md defines them.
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
    bool locked = false;  ///< in either picture
  };

  void add(const Step& step);

  /// Pools another run with this one.
  void add(const FeelMeter& other);

  [[nodiscard]] double drag_pct() const { return walked_m_ > 0 ? 100 * drag_m_ / walked_m_ : 0; }
  [[nodiscard]] double walked_m() const { return walked_m_; }
  [[nodiscard]] double slide_p95_cm() const;

  /// Since the stick was last released.
  [[nodiscard]] double last_slide_cm() const { return 100 * sliding_m_.value_or(last_slide_m_); }

 private:
  void end_slide();

  double drag_m_ = 0;
  double walked_m_ = 0;
  std::vector<double> slides_m_;  ///< that have ended, sorted, since every picture asks for a percentile
  double last_slide_m_ = 0;
  std::optional<double> sliding_m_;  ///< the slide under way
};

}  // namespace forestep::measure
