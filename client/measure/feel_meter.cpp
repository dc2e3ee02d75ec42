#include "client/measure/feel_meter.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace forestep::measure {

double distance_to_segment(glm::dvec2 point, glm::dvec2 a, glm::dvec2 b) {
  const glm::dvec2 span = b - a;
  const double along = a == b ? 0 : std::clamp(glm::dot(point - a, span) / glm::dot(span, span), 0.0, 1.0);
  return glm::length(point - a - span * along);
}

void FeelMeter::add(const Step& step) {
  if (step.locked) {
    // A slide that a lock cuts short says nothing.
    sliding_m_.reset();
    return;
  }
  // The stick may have changed at any moment between the two pictures.
  drag_m_ += distance_to_segment(step.moved, step.asked_before, step.asked_after);
  walked_m_ += glm::length(step.asked_after);
  if (step.held_after || step.held_before) {
    end_slide();
    if (!step.held_after && slides_m_.size() < max_slides) sliding_m_ = 0;
  } else if (sliding_m_) {
    *sliding_m_ += glm::length(step.moved);
  }
}

void FeelMeter::add(const FeelMeter& other) {
  drag_m_ += other.drag_m_;
  walked_m_ += other.walked_m_;
  end_slide();
  const auto added = slides_m_.insert(slides_m_.end(), other.slides_m_.begin(), other.slides_m_.end());
  std::inplace_merge(slides_m_.begin(), added, slides_m_.end());
  sliding_m_ = other.sliding_m_;
  end_slide();
}

double FeelMeter::slide_p95_cm() const {
  const std::size_t count = slides_m_.size() + (sliding_m_ ? 1 : 0);
  if (count == 0) return 0;
  const std::size_t rank = presentation::percentile_rank(count, 0.95);
  if (!sliding_m_) return 100 * slides_m_[rank];
  // Sorted in among the others, the slide under way has that rank itself or gives it to a neighbour.
  const double below = rank > 0 ? slides_m_[rank - 1] : 0;
  const double above = rank < slides_m_.size() ? slides_m_[rank] : *sliding_m_;
  return 100 * std::max(below, std::min(*sliding_m_, above));
}

void FeelMeter::end_slide() {
  if (!sliding_m_) return;
  last_slide_m_ = *sliding_m_;
  slides_m_.insert(std::ranges::upper_bound(slides_m_, last_slide_m_), last_slide_m_);
  sliding_m_.reset();
}

}  // namespace forestep::measure
