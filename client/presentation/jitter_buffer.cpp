#include "jitter_buffer.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "percentile.hpp"

namespace forestep::presentation {
namespace {

constexpr Seconds remembered{16};
constexpr std::size_t max_delays = 512;

/// Waiting for longer than this over the fastest delay is watching a replay.
constexpr double most_jitter_s = 0.3;

constexpr double most_slowing = 0.25;
constexpr double most_hastening = 0.08;
constexpr Seconds grows_within{0.4};
constexpr Seconds shrinks_within{0.8};

/// Further off than this, the clock skips: no unseen change of speed would do.
constexpr Seconds most_excess{0.15};
constexpr Seconds most_shortfall{0.5};

}  // namespace

void JitterBuffer::observe(Seconds match_time, Seconds arrived, const BufferTuning& tuning) {
  if (!delays_.empty() && match_time <= delays_.back().match_time) return;
  // A sample that never came was made up for by this one, so that is how long it was waited for.
  Seconds due =
      delays_.empty() ? match_time : std::max(delays_.back().match_time + interval_, match_time - remembered);
  for (; due < match_time - interval_ / 2; due += interval_)
    delays_.push_back({due, (arrived - due).count()});
  delays_.push_back({match_time, (arrived - match_time).count()});
  while (delays_.size() > max_delays || match_time - delays_.front().match_time > remembered)
    delays_.pop_front();

  // To interpolate, the next sample must be here one interval before its moment is shown.
  const double delay = tuning.forecast ? by_forecast(tuning) : by_percentile(tuning);
  wanted_delay_ = Seconds{delay} + interval_ - Milliseconds{tuning.dry_ms};
}

Playout JitterBuffer::advance(Seconds now) {
  if (delays_.empty()) return {};
  const Seconds dt = now - advanced_at_.value_or(now);
  if (!advanced_at_) delay_ = wanted_delay_;
  advanced_at_ = now;

  delay_ = std::clamp(delay_, wanted_delay_ - most_shortfall, wanted_delay_ + most_excess);
  const Seconds shortfall = wanted_delay_ - delay_;
  const Seconds within = std::max(dt, shortfall > Seconds{0} ? grows_within : shrinks_within);
  const Seconds change = dt * std::clamp(shortfall / within, -most_hastening, most_slowing);
  delay_ += change;
  return {now - delay_, dt - change, delays_.back().match_time - (now - delay_)};
}

double JitterBuffer::by_percentile(const BufferTuning& tuning) const {
  std::vector<double> recent;
  for (const Delay& delay : delays_) {
    if (delays_.back().match_time - delay.match_time <= Seconds{tuning.window_s})
      recent.push_back(delay.seconds);
  }
  return std::min(percentile(recent, tuning.percentile / 100.0), std::ranges::min(recent) + most_jitter_s);
}

/// Finds the lag at which the delays best repeat, expects the same again in proportion to that correlation,
/// and waits for the worst that is expected while the buffer can still grow, plus a percentile of past
/// misses.
double JitterBuffer::by_forecast(const BufferTuning& tuning) const {
  constexpr std::size_t least_history = 30;
  const std::size_t count = delays_.size();
  if (count < least_history) return by_percentile(tuning);

  std::vector<double> swing(count);
  std::ranges::transform(delays_, swing.begin(), &Delay::seconds);
  const double usual = percentile(swing, 0.5);
  for (double& delay : swing) delay = std::clamp(delay - usual, -most_jitter_s, most_jitter_s);
  const double power = std::inner_product(swing.begin(), swing.end(), swing.begin(), 1e-12);

  std::size_t period = 1;
  double correlation = 0;
  for (std::size_t lag = 1; lag < count / 2; ++lag) {
    const auto later = swing.begin() + static_cast<std::ptrdiff_t>(lag);
    const double found = std::inner_product(later, swing.end(), swing.begin(), 0.0) / power;
    if (found <= correlation) continue;
    correlation = found;
    period = lag;
  }

  std::vector<double> misses;
  for (std::size_t at = period; at < count; ++at)
    misses.push_back(swing[at] - correlation * swing[at - period]);
  const auto ahead = std::min(period, static_cast<std::size_t>(2 * grows_within / interval_) + 1);
  const auto one_period_ago = swing.end() - static_cast<std::ptrdiff_t>(period);
  const double worst = *std::max_element(one_period_ago, one_period_ago + static_cast<std::ptrdiff_t>(ahead));
  return usual + std::min(correlation * worst + percentile(misses, tuning.percentile / 100.0), most_jitter_s);
}

}  // namespace forestep::presentation
