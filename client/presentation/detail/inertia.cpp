#include "inertia.hpp"

#include <algorithm>
#include <glm/common.hpp>

namespace forestep::presentation::detail {

void Inertia::probe(const Ground& ground, Pose pose, glm::vec2 stick, float speed) {
  if (is_zero(stick)) return;
  const auto end_of = [&](glm::vec2 way, glm::vec2 velocity) {
    pose.rotation = facing(way);
    pose.velocity = {velocity, pose.velocity.z};
    return glm::vec2(ground.walk(pose, stick, speed, Milliseconds{20}).position);
  };
  const glm::vec2 across(-stick.y, stick.x);
  const glm::vec2 usual = end_of(stick, stick * speed);
  coasts_ = coasts_ || end_of(stick, across * speed) != usual;
  steers_ = steers_ || end_of(across, stick * speed) != usual;
}

void Inertia::add_step(glm::vec2 step, Seconds dt) {
  constexpr Seconds remembered{4};
  if (dt > Seconds{0})
    travelled_.push_back({travelled_.back().at + dt, travelled_.back().way + glm::dvec2(step)});
  while (travelled_.back().at - travelled_.front().at > remembered) travelled_.pop_front();
}

void Inertia::add_gap(Seconds gap) {
  // Each command's own gap has its jitter in it, which would shake Q.
  constexpr int remembered = 16;
  gaps_ = std::min(gaps_ + 1, remembered);
  usual_gap_ += (gap - usual_gap_) / gaps_;
}

void Inertia::restart() {
  travelled_.erase(travelled_.begin(), travelled_.end() - 1);
}

std::optional<glm::vec2> Inertia::lead_over(Seconds logic_time) const {
  const Seconds time = logic_time + usual_gap_;
  const auto after = std::ranges::upper_bound(travelled_, time, {}, &Travelled::at);
  if (gaps_ == 0 || after == travelled_.begin()) return std::nullopt;
  if (after == travelled_.end()) return glm::vec2(0);
  const Travelled& before = *std::prev(after);
  return travelled_.back().way -
         glm::mix(before.way, after->way, (time - before.at) / (after->at - before.at));
}

}  // namespace forestep::presentation::detail
