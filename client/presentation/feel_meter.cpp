#include "feel_meter.hpp"

#include <algorithm>

#include "percentile.hpp"

namespace forestep::presentation {

namespace {

glm::dvec2 nearest_on_segment(glm::dvec2 point, glm::dvec2 a, glm::dvec2 b) {
  const glm::dvec2 span = b - a;
  const double along = a == b ? 0 : std::clamp(glm::dot(point - a, span) / glm::dot(span, span), 0.0, 1.0);
  return a + span * along;
}

}  // namespace

double distance_to_segment(glm::dvec2 point, glm::dvec2 a, glm::dvec2 b) {
  return glm::distance(point, nearest_on_segment(point, a, b));
}

glm::dvec2 FeelMeter::Step::asked() const {
  return nearest_on_segment(moved, locked ? glm::dvec2(0) : asked_before, asked_after);
}

void FeelMeter::add_picture(const Pose& drawn, glm::vec2 stick, float speed, Seconds dt, const Ground& ground,
                            bool locked) {
  Pose offline = drawn;
  if (last_) {
    const auto step_to = [&](const Pose& pose) {
      return glm::dvec2(pose.position - last_->offline.position);
    };
    const Pose walked = ground.walk(last_->offline, last_->stick, speed, dt);
    add(Step{.moved = step_to(drawn),
             .asked_before = step_to(walked),
             .asked_after = step_to(ground.walk(last_->offline, stick, speed, dt)),
             .held_before = !is_zero(last_->stick),
             .held_after = !is_zero(stick),
             .locked = locked || last_->locked,
             .coasted = step_to(walked)});
    if (!locked) offline = walked;
    offline.position = drawn.position;
  }
  last_ = {offline, stick, locked};
}

void FeelMeter::add(const Step& step) {
  largest_unasked_m_ = std::max(largest_unasked_m_, glm::distance(step.moved, step.asked()) - step.by_game_m);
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
    *sliding_m_ += glm::length(step.moved - step.coasted);
  }
}

void FeelMeter::add(const FeelMeter& other) {
  drag_m_ += other.drag_m_;
  walked_m_ += other.walked_m_;
  largest_unasked_m_ = std::max(largest_unasked_m_, other.largest_unasked_m_);
  end_slide();
  const auto added = slides_m_.insert(slides_m_.end(), other.slides_m_.begin(), other.slides_m_.end());
  std::inplace_merge(slides_m_.begin(), added, slides_m_.end());
  sliding_m_ = other.sliding_m_;
  end_slide();
}

double FeelMeter::slide_p95_cm() const {
  const std::size_t count = slides_m_.size() + (sliding_m_ ? 1 : 0);
  if (count == 0) return 0;
  const std::size_t rank = percentile_rank(count, 0.95);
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

}  // namespace forestep::presentation
