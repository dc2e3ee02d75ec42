#include "client/view/feel_meter.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <utility>

namespace forestep::view {

double percentile(std::vector<double> values, double share) {
  if (values.empty()) return 0;
  const auto rank =
      std::min(static_cast<std::size_t>(static_cast<double>(values.size()) * share), values.size() - 1);
  const auto place = values.begin() + static_cast<std::ptrdiff_t>(rank);
  std::nth_element(values.begin(), place, values.end());
  return *place;
}

double distance_to_segment(glm::dvec2 point, glm::dvec2 a, glm::dvec2 b) {
  const glm::dvec2 span = b - a;
  const double along = a == b ? 0 : std::clamp(glm::dot(point - a, span) / glm::dot(span, span), 0.0, 1.0);
  return glm::length(point - a - span * along);
}

void FeelMeter::add(const Step& step) {
  if (step.locked) {
    // A slide that a lock cuts short says nothing.
    if (std::exchange(sliding_, false)) slides_m_.pop_back();
    return;
  }
  // The stick may have changed at any moment between the two pictures.
  drag_m_ += distance_to_segment(step.moved, step.asked_before, step.asked_after);
  walked_m_ += glm::length(step.asked_after);
  if (step.held_after) {
    sliding_ = false;
  } else if (step.held_before) {
    sliding_ = slides_m_.size() < max_slides;
    if (sliding_) slides_m_.push_back(0);
  } else if (sliding_) {
    slides_m_.back() += glm::length(step.moved);
  }
}

void FeelMeter::add(const FeelMeter& other) {
  drag_m_ += other.drag_m_;
  walked_m_ += other.walked_m_;
  slides_m_.insert(slides_m_.end(), other.slides_m_.begin(), other.slides_m_.end());
  sliding_ = false;
}

double FeelMeter::slide_p95_cm() const {
  return 100 * percentile(slides_m_, 0.95);
}

}  // namespace forestep::view
