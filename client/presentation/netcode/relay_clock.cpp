#include "relay_clock.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace forestep::presentation {
namespace {

using namespace std::chrono_literals;

/// Short, so that a spike is soon forgotten; the median ignores one that lasts less than half of it.
constexpr Seconds sample_window = 3s;
constexpr std::size_t max_samples = 256;

/// So many outlive the window. After a long stall, the first to come have waited in it, and must be outvoted.
constexpr std::size_t least_samples = 15;
/// No margin covers a longer delay, so it is left to back-dating.
constexpr Seconds shortest_stall = 150ms;

constexpr Seconds least_margin = 1ms;
constexpr Seconds most_margin = 60ms;

constexpr Seconds tolerated_error = 12ms;
constexpr Seconds intolerable_error = 45ms;
constexpr Seconds least_jump = 250ms;
constexpr Seconds hurry_time = 600ms;
constexpr double least_hurry = 0.04;
constexpr double slew_at_rest = 0.5;
constexpr double slew_unnoticed = 0.002;  // twice the worst drift between two clocks

}  // namespace

void RelayClock::observe(Seconds departed, Seconds arrived_in_match, Seconds now) {
  check_for_jump({arrived_in_match - now, arrived_in_match - departed}, now);
  samples_.push_back({now, arrived_in_match - departed});
  while (samples_.size() > (now - samples_.front().taken > sample_window ? least_samples : max_samples))
    samples_.pop_front();
  std::vector<Seconds> offsets(samples_.size());
  std::ranges::transform(samples_, offsets.begin(), &Sample::offset);
  std::ranges::sort(offsets);
  median_ = offsets[offsets.size() / 2];
  const auto unstalled = std::ranges::upper_bound(offsets, median_ + shortest_stall) - offsets.begin();
  spread_ = offsets[unstalled * 9 / 10] - median_;
}

Seconds RelayClock::advance(Seconds now, bool at_rest, float uplink_loss, const ClockTuning& tuning) {
  const Seconds error = wanted_offset(uplink_loss, tuning) - offset_;
  const Seconds size = std::chrono::abs(error);
  if (advanced_at_) {
    hurrying_ = size > (hurrying_ ? tolerated_error : intolerable_error);
    double slew = size > tolerated_error ? slew_unnoticed : 0;
    if (hurrying_) slew = std::clamp(size / hurry_time, least_hurry, slew_at_rest);
    if (at_rest) slew = slew_at_rest;
    const Seconds most = (now - *advanced_at_) * slew;
    offset_ += std::clamp(error, -most, most);
  } else {
    offset_ += error;
  }
  advanced_at_ = now;
  return now + offset_;
}

void RelayClock::check_for_jump(Bounds latest, Seconds now) {
  const Bounds before = std::exchange(bounds_, latest);
  if (samples_.empty()) return;
  const Seconds drift = (now - samples_.back().taken) * slew_unnoticed;
  const Bounds both{std::max(latest.least, before.least - drift), std::min(latest.most, before.most + drift)};
  if (both.least - both.most < least_jump) {
    bounds_ = both;
    return;
  }
  samples_.clear();
  advanced_at_.reset();
  has_jumped_ = true;
}

Seconds RelayClock::wanted_offset(float uplink_loss, const ClockTuning& tuning) const {
  if (!tuning.adaptive_margin) return median_;
  // It need not cover every delay: a command is on time until its frame is sealed, on average 33 ms later.
  const Seconds margin = least_margin + spread_ * tuning.margin_jitter_share +
                         Milliseconds{100.0 * uplink_loss * tuning.margin_per_loss_ms};
  return median_ + std::min(margin, most_margin);
}

}  // namespace forestep::presentation
