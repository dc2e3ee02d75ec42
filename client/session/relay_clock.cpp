#include "client/session/relay_clock.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace forestep::session {
namespace {

using namespace std::chrono_literals;

/// Short, so that a spike is soon forgotten; the median ignores one that lasts less than half of it.
constexpr Duration sample_window = 3s;
constexpr std::size_t max_samples = 256;
constexpr Duration least_margin = 1ms;
constexpr Duration most_margin = 60ms;

constexpr Duration tolerated_error = 12ms;
constexpr Duration intolerable_error = 45ms;
constexpr Duration least_jump = 250ms;
constexpr Duration hurry_time = 600ms;
constexpr double least_hurry = 0.04;
constexpr double slew_at_rest = 0.5;
constexpr double slew_unnoticed = 0.002;  // twice the worst drift between two clocks

Duration share_of(Duration duration, double share) {
  return std::chrono::round<Duration>(duration * share);
}

}  // namespace

void RelayClock::observe(Time departed, Time arrived_in_match, Time now) {
  check_for_jump({arrived_in_match - now, arrived_in_match - departed}, now);
  samples_.push_back({now, arrived_in_match - departed});
  while (now - samples_.front().taken > sample_window || samples_.size() > max_samples) samples_.pop_front();
  std::vector<Duration> offsets(samples_.size());
  std::ranges::transform(samples_, offsets.begin(), &Sample::offset);
  std::ranges::sort(offsets);
  median_ = offsets[offsets.size() / 2];
  spread_ = offsets[offsets.size() * 9 / 10] - median_;
}

Time RelayClock::advance(Time now, bool at_rest, float uplink_loss, const ClockTuning& tuning) {
  const Duration error = wanted_offset(uplink_loss, tuning) - offset_;
  const Duration size = std::chrono::abs(error);
  if (advanced_at_) {
    hurrying_ = size > (hurrying_ ? tolerated_error : intolerable_error);
    double slew = size > tolerated_error ? slew_unnoticed : 0;
    if (hurrying_)
      slew = std::clamp(std::chrono::duration<double>(size) / hurry_time, least_hurry, slew_at_rest);
    if (at_rest) slew = slew_at_rest;
    const Duration most = share_of(now - *advanced_at_, slew);
    offset_ += std::clamp(error, -most, most);
  } else {
    offset_ += error;
  }
  advanced_at_ = now;
  return now + offset_;
}

void RelayClock::check_for_jump(Bounds latest, Time now) {
  const Bounds before = std::exchange(bounds_, latest);
  if (samples_.empty()) return;
  const Duration drift = std::chrono::ceil<Duration>((now - samples_.back().taken) * slew_unnoticed);
  const Bounds both{std::max(latest.least, before.least - drift), std::min(latest.most, before.most + drift)};
  if (both.least - both.most < least_jump) {
    bounds_ = both;
    return;
  }
  samples_.clear();
  advanced_at_.reset();
  has_jumped_ = true;
}

Duration RelayClock::wanted_offset(float uplink_loss, const ClockTuning& tuning) const {
  if (!tuning.adaptive_margin) return median_;
  // It need not cover every delay: a command is on time until its frame is sealed, on average 33 ms later.
  const Duration margin = least_margin + share_of(spread_, tuning.margin_jitter_share) +
                          share_of(1ms, 100.0 * uplink_loss * tuning.margin_per_loss_ms);
  return median_ + std::min(margin, most_margin);
}

}  // namespace forestep::session
