#pragma once

#include <deque>
#include <optional>

#include "pose.hpp"

namespace forestep::presentation {

struct BufferTuning {
  float percentile = 80;  ///< of recent delays, that the buffer waits for
  float window_s = 3;     ///< how recent
  float dry_ms = 0;       ///< it is this much shorter than it would have to be never to run dry
  bool forecast = false;  ///< take the percentile around a forecast from the delays' autocorrelation

  bool operator==(const BufferTuning&) const = default;
};

/// The moment of the match that a picture shows.
struct Playout {
  Seconds time{0};
  Seconds step{0};   ///< since the last picture, leaving out any skip
  Seconds depth{0};  ///< the newest sample is this far ahead; below 0 the buffer is dry
};

/// Decides how far in the past other units are shown. One serves all units, so that they stay in step.
class JitterBuffer {
 public:
  /// `interval` is the time between two samples of a unit.
  explicit JitterBuffer(Seconds interval) : interval_(interval) {}

  /// The samples for this moment of the match reached us at `arrived`, on our clock.
  void observe(Seconds match_time, Seconds arrived, const BufferTuning& tuning);

  /// The buffer grows by playing up to a quarter slower, and shrinks by playing at most 8 % faster.
  Playout advance(Seconds now);

 private:
  struct Delay {
    Seconds match_time{0};
    double seconds = 0;  ///< includes the difference between the two clocks
  };

  [[nodiscard]] double by_percentile(const BufferTuning& tuning) const;
  [[nodiscard]] double by_forecast(const BufferTuning& tuning) const;

  Seconds interval_;
  std::deque<Delay> delays_;
  Seconds wanted_delay_{0};
  Seconds delay_{0};
  std::optional<Seconds> advanced_at_;
};

}  // namespace forestep::presentation
