#include "client/presentation/jitter_buffer.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <vector>

namespace forestep::presentation {
namespace {

struct Played {
  double now = 0;
  double delay = 0;
  double speed = 0;
  bool dry = false;
};

/// Samples every 1/15 s, each late by `delay_at` its time, played at 100 pictures a second.
std::vector<Played> play(double seconds, const BufferTuning& tuning,
                         const std::function<double(double)>& delay_at) {
  const Seconds interval{1.0 / 15};
  JitterBuffer buffer(interval);
  std::vector<Played> played;
  Seconds next{0};
  Seconds last{0};
  for (int picture = 1; picture < seconds * 100; ++picture) {
    const Seconds now{picture / 100.0};
    for (; next + Seconds{delay_at(next.count())} <= now; next += interval) buffer.observe(next, now, tuning);
    const Playout playout = buffer.advance(now);
    if (now > Seconds{1}) {
      played.push_back({now.count(), (now - playout.time).count(), (playout.time - last).count() * 100,
                        playout.depth < Seconds{0}});
    }
    last = playout.time;
  }
  return played;
}

double delay_at(const std::vector<Played>& played, double time) {
  return std::ranges::lower_bound(played, time, {}, &Played::now)->delay;
}

TEST(JitterBuffer, GrowsQuicklyAndShrinksWithoutAVisibleChangeOfSpeed) {
  const auto played =
      play(25, {.percentile = 95}, [](double time) { return time > 5 && time < 12 ? 0.15 : 0.05; });
  const double usual = delay_at(played, 4);
  EXPECT_GT(delay_at(played, 6.5), usual + 0.09);
  EXPECT_NEAR(delay_at(played, 20), usual, 0.005);
  EXPECT_LE(std::ranges::max(played, {}, &Played::speed).speed, 1.0801);
  EXPECT_GE(std::ranges::min(played, {}, &Played::speed).speed, 0.7499);
}

TEST(JitterBuffer, TheForecastCoversPeriodicSpikesThatThePercentileForgets) {
  const auto spiky = [](double time) { return 0.02 + std::max(0.0, 0.15 - std::fmod(time + 0.01, 4)); };
  const auto dry_pictures = [&](bool forecast) {
    const auto played = play(60, {.percentile = 90, .forecast = forecast}, spiky);
    return std::ranges::count_if(played,
                                 [](const Played& picture) { return picture.now > 20 && picture.dry; });
  };
  EXPECT_LT(dry_pictures(true), dry_pictures(false) * 2 / 3);
}

}  // namespace
}  // namespace forestep::presentation
