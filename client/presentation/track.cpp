#include "track.hpp"

#include <algorithm>

namespace forestep::presentation {

void Track::add(const Sample& sample, Seconds arrived) {
  ++revision_;
  const bool is_newest = sample.time > newest().time;
  if (is_newest) newest_arrived_ = arrived;
  const auto place =
      is_newest ? samples_.end() : std::ranges::lower_bound(samples_, sample.time, {}, &Sample::time);
  if (place != samples_.end() && place->time == sample.time) {
    *place = sample;
  } else {
    samples_.insert(place, sample);
  }
  while (samples_.size() > 2 && newest().time - samples_[1].time > kept) samples_.pop_front();
}

std::pair<const Sample&, const Sample&> Track::around(Seconds time) const {
  const auto after = std::ranges::upper_bound(samples_, time, {}, &Sample::time);
  return {after == samples_.begin() ? *after : *(after - 1), after == samples_.end() ? newest() : *after};
}

Pose Track::interpolated(Seconds time) const {
  const auto [before, after] = around(time);
  Pose pose = before.pose;
  if (&before == &after || after.teleported) return pose;
  const auto share = static_cast<float>((time - before.time) / (after.time - before.time));
  pose.velocity = (after.pose.position - before.pose.position) / in_seconds(after.time - before.time);
  pose.position += (after.pose.position - before.pose.position) * share;
  pose.rotation = glm::slerp(before.pose.rotation, after.pose.rotation, share);
  if (share > 0.5F) pose.footing = after.pose.footing;
  return pose;
}

}  // namespace forestep::presentation
