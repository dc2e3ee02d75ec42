#pragma once

#include <deque>
#include <optional>
#include <utility>

#include "units.hpp"

namespace forestep::presentation {

struct ClockTuning {
  bool adaptive_margin = true;
  float margin_jitter_share = 0.25F;  ///< of the way up's 90th percentile over its median
  float margin_per_loss_ms = 0.1F;    ///< for each per cent lost on the way up

  bool operator==(const ClockTuning&) const = default;
};

/// Tells at which moment of the match a command that leaves now can act: now + the way up + a margin.
///
/// A sample is (arrival on the relay's clock) − (departure on ours). That is the way up and the difference
/// between the clocks in one number, so nothing is assumed about the way down.
class RelayClock {
 public:
  /// A packet that left at `departed` reached the relay at that moment of the match, as we learn `now`.
  void observe(Seconds departed, Seconds arrived_in_match, Seconds now);

  /// True once after one of the clocks has stood still, as while its machine slept. All is then learnt anew.
  bool take_jump() { return std::exchange(has_jumped_, false); }

  /// The moment for this picture. But for a jump, it never runs backward. Slewing it by 1 % drags a walking
  /// hero by 1 %, so it is adjusted while the hero is `at_rest`, and otherwise only very slowly or when it is
  /// far off.
  Seconds advance(Seconds now, bool at_rest, float uplink_loss, const ClockTuning& tuning = {});

  [[nodiscard]] bool has_samples() const { return !samples_.empty(); }

  /// By how much the last `advance` was later than a typical arrival.
  [[nodiscard]] Seconds margin() const { return offset_ - median_; }

  /// When, on our clock, a command had to leave to arrive at this moment of the match.
  [[nodiscard]] Seconds departure_for(Seconds match_time) const { return match_time - median_; }

 private:
  struct Sample {
    Seconds taken{0};
    Seconds offset{0};
  };

  /// On the difference between the clocks. They hold whatever the delays are.
  struct Bounds {
    Seconds least{0};
    Seconds most{0};
  };

  void check_for_jump(Bounds latest, Seconds now);
  [[nodiscard]] Seconds wanted_offset(float uplink_loss, const ClockTuning& tuning) const;

  std::deque<Sample> samples_;
  Bounds bounds_;
  bool has_jumped_ = false;
  Seconds median_{0};
  Seconds spread_{0};
  Seconds offset_{0};
  std::optional<Seconds> advanced_at_;
  bool hurrying_ = false;
};

}  // namespace forestep::presentation
